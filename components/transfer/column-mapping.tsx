import type { ReactNode } from "react";
import { type Field, FIELD_NAMES, FIELDS } from "@/lib/transfer/tables/fields";
import type { Columns } from "@/lib/transfer/tables/read-tables";
import type { Upload } from "./send-upload";

interface ColumnMappingProps {
  table: Columns;
  /** What the organizer has set, which the preview may not have caught up with. */
  chosen: Upload["choices"]["columns"];
  onChoice: (choices: Upload["choices"]) => void;
}

export function ColumnMapping({ table, chosen, onChoice }: ColumnMappingProps): ReactNode {
  const mapping = chosen ?? table.columns.map(({ field }, index) => ({ column: index + 1, field }));
  const change = (index: number, field: Field | null): void =>
    onChoice({ columns: mapping.with(index, { column: index + 1, field }) });
  return (
    <div className="space-y-2">
      <h3>Columns</h3>
      <p className="text-sm text-muted">This is a guess. Correct it, and the preview follows.</p>
      <ul className="grid gap-x-8 lg:grid-cols-2">
        {table.columns.map(({ header, example }, index) =>
          header || example ? (
            <li key={index} className="flex min-w-0 items-center gap-3 border-t border-line py-2 text-sm">
              <div className="min-w-0 flex-1">
                <label htmlFor={`column-${index}`} dir="auto" className="line-clamp-2 font-medium">
                  {header || `Column ${index + 1}`}
                </label>
                <p dir="auto" className="truncate text-muted">
                  {example || "(empty)"}
                </p>
              </div>
              <select
                id={`column-${index}`}
                className="control w-44 shrink-0"
                value={mapping[index]?.field ?? ""}
                onChange={({ target }) => change(index, (target.value as Field) || null)}
              >
                <option value="">Leave out</option>
                {FIELD_NAMES.map((field) => (
                  <option key={field} value={field}>
                    {FIELDS[field]}
                  </option>
                ))}
              </select>
            </li>
          ) : null,
        )}
      </ul>
    </div>
  );
}
