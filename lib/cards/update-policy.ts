import { z } from "zod";
import { renewAfterPolicyChange } from "@/lib/approvals/renew-approvals";
import { requestPublication } from "@/lib/approvals/request-publication";
import { requirePerson, type Scope } from "@/lib/auth/scope";
import { policyOf } from "@/lib/events/read-event";
import { changeEvent } from "@/lib/ledger/change-event";
import { linesSchema, parseInput, storableText, wholeNumber } from "@/lib/platform/parse-input";
import { cardPolicySchema } from "@/lib/policy/card-policy";

const termsSchema = linesSchema.pipe(z.array(storableText(60).regex(/^[^|]*$/, "Leave out the | sign.")));

const policyFormSchema = z
  .object({
    summaryLength: wholeNumber(80, 280),
    takeawayLength: wholeNumber(60, 200),
    maxTakeaways: wholeNumber(0, 3),
    topics: termsSchema,
    blockedTerms: termsSchema,
  })
  .pipe(cardPolicySchema);

/** An approval is bound to the policy that it was asked under, so those that wait are asked again under the new one. */
export async function updatePolicy(scope: Scope, input: unknown): Promise<void> {
  requirePerson(scope);
  const policy = parseInput(policyFormSchema, input);
  await changeEvent(scope, async (change) => {
    const event = await change.tx.event.update({
      where: { id: scope.event.id },
      data: { policy, policyVersion: { increment: 1 } },
    });
    change.record({ kind: "policy_changed", facts: { version: event.policyVersion }, record: policy });
    await renewAfterPolicyChange({ ...change, event });
    // While the rules could not be read, every request was refused.
    if (!policyOf(change.event)) await requestPublication({ ...change, event });
  });
}
