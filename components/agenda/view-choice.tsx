import { Columns3, List } from "lucide-react";
import type { ReactNode } from "react";
import { useStored, writeStored } from "./use-stored";

const KEY = "stagedoor:view";

export function useWantsGrid(byDefault: boolean): boolean {
  const chosen = useStored(KEY);
  return chosen ? chosen === "grid" : byDefault;
}

/** Only a wide screen has the choice: on a phone the grid is always a list. */
export function ViewChoice({ grid }: { grid: boolean }): ReactNode {
  return (
    <div role="group" aria-label="View" className="view-choice">
      <button type="button" aria-pressed={grid} onClick={() => writeStored(KEY, "grid")}>
        <Columns3 aria-hidden size={16} /> Grid
      </button>
      <button type="button" aria-pressed={!grid} onClick={() => writeStored(KEY, "list")}>
        <List aria-hidden size={16} /> List
      </button>
    </div>
  );
}
