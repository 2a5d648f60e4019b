import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Table } from "@/components/ui/table";
import { formatNumber } from "@/lib/platform/format";

interface NumbersTableProps {
  label: string;
  columns: string[];
  rows: { name: string; values: number[] }[];
}

/** A chart's text alternative. */
export function NumbersTable({ label, columns, rows }: NumbersTableProps): ReactNode {
  return (
    <Disclosure label="Show as a table">
      <Table label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} className="not-first:text-end">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="tabular-nums [&_td+td]:text-end">
          {rows.map(({ name, values }, row) => (
            <tr key={row}>
              <td dir="auto">{name}</td>
              {values.map((value, column) => (
                <td key={column}>{formatNumber(value)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Disclosure>
  );
}
