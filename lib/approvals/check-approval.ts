import { draftOf, sourceOf } from "@/lib/cards/card-content";
import type { Event, Prisma } from "@/lib/platform/database/types";
import { checkCard } from "@/lib/policy/check-card";
import { VIOLATIONS } from "@/lib/policy/violations";
import { hasOnlyListedValues, readRules } from "./action-gate";
import { type ProposedAction, proposedActionSchema } from "./actions";

export const WITH_SUBJECT = { card: true, proposal: { include: { revision: true } } } as const;

export type ApprovalWithSubject = Prisma.ApprovalGetPayload<{ include: typeof WITH_SUBJECT }>;

/** The stored action, if it may be carried out under the event's rules as they are now. Otherwise why not. */
export function checkApproval(
  event: Event,
  approval: ApprovalWithSubject,
): { proposed: ProposedAction } | { fault: string } {
  const { card, proposal } = approval;
  const rules = readRules(event.policy);
  const proposed = proposedActionSchema.safeParse(approval).data;
  if (!rules) return { fault: "The event's card rules cannot be read. Save them again on the Agent page." };
  if (!proposed) return { fault: "This request cannot be read." };
  if (proposal.revisionId !== approval.revisionId)
    return { fault: "The proposal has been edited since this was asked." };
  if (proposed.action === "classify" && !hasOnlyListedValues(rules, proposed))
    return { fault: "A topic is no longer on the event's list." };
  if (proposed.action === "publish_card") {
    if (proposal.state !== "accepted") return { fault: "The talk is not accepted." };
    const context = { source: sourceOf(proposal.revision), policy: rules.policy, writer: card.writer };
    const checked = checkCard({ ...draftOf(card), ...proposed.payload }, context);
    if (!checked.ok)
      return {
        fault: `The card breaks the current rules. ${checked.violations.map((code) => VIOLATIONS[code]).join(" ")}`,
      };
  }
  return { proposed };
}
