import { extractCard } from "@/lib/extract/extract-card";
import type { Desk, Writing } from "./types";

/** Completes a run that has no card from the model. The speaker's own sentences pass the same policy, or there is none. */
export function writeFromExtract({ source, policy, checkCard }: Desk, soFar: Writing): Writing {
  const draft = extractCard(source, policy);
  const checked = draft && checkCard(draft, { source, policy, writer: "extract" });
  if (checked?.ok) return { ...soFar, card: checked.card };

  const reason = "No sentence of the abstract can stand on a card.";
  return {
    ...soFar,
    outcome: "none",
    reason: soFar.reason ? `${soFar.reason} ${reason}` : reason,
    violations: [...soFar.violations, ...(checked?.violations ?? [])],
  };
}
