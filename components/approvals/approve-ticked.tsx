"use client";

import { type ReactNode, useState } from "react";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { counted } from "@/lib/platform/format";

/** Wraps requests that each have a ticked checkbox named `id`. The button comes last, after all that it approves. */
export function ApproveTicked({ eligible, children }: { eligible: number; children: ReactNode }): ReactNode {
  const [count, setCount] = useState(eligible);
  return (
    <div
      className="space-y-4"
      onChange={({ currentTarget }) => setCount(currentTarget.querySelectorAll("[name=id]:checked").length)}
    >
      {children}
      <ConfirmButton
        disabled={count === 0}
        question={`Approve ${counted(count, "request")}?`}
        consequence="Each is recorded as your approval of exactly what this page shows."
      >
        Approve {counted(count, "request")}
      </ConfirmButton>
    </div>
  );
}
