import type { ReactNode } from "react";
import type { Move } from "@/lib/releases/compare-snapshots";
import { describePlacement } from "@/lib/releases/describe-placement";

export function MoveList({
  moves,
  timeZones,
}: {
  moves: Move[];
  timeZones: { before: string; after: string };
}): ReactNode {
  return moves.map(({ from, to }, index) => (
    <div key={index} className="text-sm">
      {from && <p className="text-muted">Was {describePlacement(from, timeZones.before)}</p>}
      {to && (
        <p>
          {from && "Now "}
          {describePlacement(to, timeZones.after)}
        </p>
      )}
    </div>
  ));
}
