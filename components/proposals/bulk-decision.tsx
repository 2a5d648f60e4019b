"use client";

import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { counted } from "@/lib/platform/format";

const DECISIONS = { accepted: "Accept", waitlisted: "Waitlist", rejected: "Reject" };

/** Wraps a table whose rows have a checkbox named `id`, and offers a decision on the ticked rows or on every match. */
export function BulkDecision({ total, children }: { total: number; children: ReactNode }): ReactNode {
  const [count, setCount] = useState(0);

  function recount({ target }: { target: EventTarget }): void {
    const data = new FormData((target as HTMLInputElement).form ?? undefined);
    setCount(data.has("all") ? total : data.getAll("id").length);
  }

  return (
    <div onChange={recount} className="space-y-3">
      <div className={clsx("flex flex-wrap items-center gap-2", count > 0 && "sticky top-0 z-10 bg-page")}>
        <label className="me-auto flex items-center gap-2 px-3 py-2 text-sm">
          <input type="checkbox" name="all" value={total} className="size-4" />
          Select all {counted(total, "match", "matches")}
        </label>
        {Object.entries(DECISIONS).map(([state, verb]) => (
          <ConfirmButton
            key={state}
            tone="plain"
            name="state"
            value={state}
            className={count === 0 ? "hidden noscript:inline-flex" : undefined}
            question={`${verb} ${counted(count, "proposal")}?`}
            consequence="Speakers learn nothing until you announce the decisions."
          >
            {verb}
          </ConfirmButton>
        ))}
      </div>
      {children}
    </div>
  );
}
