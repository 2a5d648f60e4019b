import { type ReactNode, useState } from "react";
import { counted, formatNumber } from "@/lib/platform/format";
import type { ShownDifference } from "@/lib/transfer/report";

interface DifferencesProps {
  differences: ShownDifference[];
  accept: string[];
  onAccept: (ids: string[]) => void;
}

const PAGE = 25;

export function Differences({ differences, accept, onAccept }: DifferencesProps): ReactNode {
  const [shown, setShown] = useState(PAGE);
  if (differences.length === 0) return null;
  const ticked = new Set(accept);
  const all = differences.every(({ id }) => ticked.has(id));
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3>{counted(differences.length, "entry has", "entries have")} changed</h3>
        <button className="button" onClick={() => onAccept(all ? [] : differences.map(({ id }) => id))}>
          {all ? "Tick none" : `Tick all ${formatNumber(differences.length)}`}
        </button>
      </div>
      <p className="text-sm text-muted">
        Tick those to apply. The others stay as they are, and their new text waits on the proposal&apos;s page.
      </p>
      <ul className="space-y-3">
        {differences.slice(0, shown).map(({ id, title, where, fields }) => (
          <li key={id} className="space-y-2 rounded-lg border border-line p-3 text-sm">
            <label className="flex items-start gap-2">
              <input
                type="checkbox"
                className="mt-0.5 size-4 shrink-0"
                checked={ticked.has(id)}
                onChange={() => onAccept(ticked.has(id) ? accept.filter((other) => other !== id) : [...accept, id])}
              />
              <span className="wrap-anywhere">
                <bdi className="font-medium">{title}</bdi> <span className="text-muted">({where})</span>
              </span>
            </label>
            {fields.map(({ label, before, after }) => (
              <div key={label} className="grid gap-1 sm:grid-cols-2 sm:gap-2">
                <Side label={`${label}, now`} text={before} look="bg-sunken" />
                <Side label={`${label}, in the file`} text={after} look="bg-accent-soft" />
              </div>
            ))}
          </li>
        ))}
      </ul>
      {shown < differences.length && (
        <button className="button" onClick={() => setShown(shown + PAGE)}>
          Show more
        </button>
      )}
    </div>
  );
}

function Side({ label, text, look }: { label: string; text: string; look: string }): ReactNode {
  return (
    <div className={`min-w-0 rounded-md px-3 py-2 ${look}`}>
      <p className="text-xs text-muted">{label}</p>
      <p dir="auto" className="wrap-anywhere whitespace-pre-wrap">
        {text || "(none)"}
      </p>
    </div>
  );
}
