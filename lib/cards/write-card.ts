import { z } from "zod";
import { requirePerson, type Scope } from "@/lib/auth/scope";
import { readablePolicy } from "@/lib/events/read-event";
import { changeEvent } from "@/lib/ledger/change-event";
import { runConcerns } from "@/lib/pipeline/run-concerns";
import { parseInput } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { LEVELS, type Statement } from "@/lib/policy/card";
import { checkCard } from "@/lib/policy/check-card";
import { VIOLATIONS } from "@/lib/policy/violations";
import { standingSignalsOf } from "@/lib/proposals/content";
import { findByCurrentRevision } from "@/lib/proposals/find-proposal";
import { contentOf, CURRENT_CARD, sourceOf } from "./card-content";
import { cancelJob } from "./jobs";
import { storeCard } from "./store-card";

const line = z
  .string()
  .max(2_000)
  .transform((text) => text.replace(/\s+/g, " ").trim());

const wordingSchema = z.object({
  summary: line.refine(Boolean, "Write a summary."),
  takeaways: z.array(line).max(10).default([]),
  level: z.enum([...LEVELS, ""]).default(""),
  topics: z.array(z.string()).default([]),
});

/** An organizer's own card, or their edit of one. It passes the policy and waits for approval like any other. */
export async function writeCard(scope: Scope, revisionId: string, input: unknown): Promise<void> {
  requirePerson(scope);
  const wording = parseInput(wordingSchema, input);
  await changeEvent(scope, async (change) => {
    const proposal = await findByCurrentRevision(change, revisionId);
    const earlier = (await change.tx.card.findMany({ where: { revisionId }, ...CURRENT_CARD })).map(contentOf);
    const source = sourceOf(proposal.revision);
    const statements = earlier.flatMap(({ summary, takeaways }) => [summary, ...takeaways]);
    // A sentence left as it was keeps its citations.
    const statement = (text: string): Statement => statements.find((old) => old.text === text) ?? { text, cites: [] };
    const draft = {
      summary: statement(wording.summary),
      takeaways: wording.takeaways.filter(Boolean).map(statement),
      level: wording.level || null,
      topics: wording.topics,
      concerns: [],
      confidence: null,
      actions: [],
    };
    const checked = checkCard(draft, { source, policy: readablePolicy(change.event), writer: "organizer" });
    if (!checked.ok) throw new Refusal("invalid", checked.violations.map((code) => VIOLATIONS[code]).join(" "));
    await cancelJob(change, revisionId);
    const concerns = runConcerns(proposal.revision.abstract, standingSignalsOf(proposal.revision), proposal.conflicts);
    await storeCard(change, proposal, { draft: checked.card, writer: "organizer", concerns });
  });
}
