import type { ReactNode } from "react";

/** A row's checkbox, under the name that `BulkDecision` counts and the action reads. */
export function SelectProposal({ id, number }: { id: string; number: number }): ReactNode {
  return (
    <input type="checkbox" name="id" value={id} aria-label={`Select proposal ${number}`} className="mt-0.5 size-4" />
  );
}
