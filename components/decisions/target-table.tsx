"use client";

import type { ReactNode } from "react";
import { useForm } from "@/components/ui/form";
import { Table } from "@/components/ui/table";
import { formatNumber } from "@/lib/platform/format";

export interface TargetRow {
  name: string;
  proposed: number;
  cells: { field: string; measure: string; accepted: number; target: number | null }[];
}

export function TargetTable({ heading, rows }: { heading: string; rows: TargetRow[] }): ReactNode {
  const { typed, fields = {} } = useForm();
  return (
    <Table label={`Targets: ${heading}`}>
      <thead>
        <tr>
          <th>{heading}</th>
          <th className="w-24 text-end max-sm:hidden">Proposed</th>
          <th className="text-end sm:w-48">Talks accepted</th>
          <th className="text-end sm:w-48">Minutes accepted</th>
        </tr>
      </thead>
      <tbody className="tabular-nums">
        {rows.map(({ name, proposed, cells }) => (
          <tr key={cells[0]?.field} className="*:align-middle">
            <td dir="auto" className="font-medium wrap-anywhere">
              {name}
            </td>
            <td className="text-end text-muted max-sm:hidden">{formatNumber(proposed)}</td>
            {cells.map(({ field, measure, accepted, target }) => (
              <td key={field}>
                <div className="flex items-center justify-end gap-x-2 whitespace-nowrap max-sm:flex-col max-sm:items-end">
                  <span className={accepted > (target ?? Infinity) ? "font-semibold text-bad" : undefined}>
                    {formatNumber(accepted)} of
                  </span>
                  <input
                    type="number"
                    min={0}
                    name={field}
                    aria-label={`Target ${measure} for ${name}`}
                    aria-invalid={field in fields || undefined}
                    defaultValue={typed?.[field]?.[0] ?? target ?? ""}
                    placeholder="any"
                    className="control w-20 px-2"
                  />
                </div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
