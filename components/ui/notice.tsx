import type { ReactNode } from "react";
import { type Tone, TONES } from "./tone";

const ROLES: Partial<Record<Tone, string>> = { bad: "alert", good: "status" };

export function Notice({ tone = "accent", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <div
      role={ROLES[tone]}
      tabIndex={tone === "bad" ? -1 : undefined}
      className={`col-span-full w-full rounded-lg px-4 py-3 text-sm ${TONES[tone]}`}
    >
      {children}
    </div>
  );
}
