import type { ReactNode } from "react";
import { type Tone, TONES } from "./tone";

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge ${TONES[tone]}`}>{children}</span>;
}
