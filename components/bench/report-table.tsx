import type { ReactNode } from "react";
import { MarkedText } from "@/components/proposals/marked-text";
import { Table } from "@/components/ui/table";
import type { ReportTable } from "@/lib/replay/report/tables";

export function ReportTableView({ table: { title, head, rows } }: { table: ReportTable }): ReactNode {
  if (rows.length === 0) return null;
  const alignment = (column: number) => (typeof rows[0]?.[column] === "number" ? "text-end tabular-nums" : undefined);
  return (
    <section className="space-y-3">
      <h2>{title}</h2>
      <Table label={title}>
        <thead>
          <tr>
            {head.map((name, column) => (
              <th key={name} scope="col" className={alignment(column)}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.map((cell, column) => (
                <td key={column} className={alignment(column)}>
                  {typeof cell === "number" ? (
                    <span className={cell === 0 ? "text-muted" : "font-medium"}>{cell}</span>
                  ) : (
                    <bdi>
                      <MarkedText text={cell} />
                    </bdi>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </section>
  );
}
