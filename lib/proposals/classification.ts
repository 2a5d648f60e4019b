import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import { readablePolicy, readChoices } from "@/lib/events/read-event";
import { changeEvent } from "@/lib/ledger/change-event";
import { parseInput } from "@/lib/platform/parse-input";
import { LEVELS } from "@/lib/policy/card";
import { findProposal } from "./find-proposal";

export function joinTopics(topics: readonly string[]): string {
  return topics.length > 0 ? `|${topics.join("|")}|` : "";
}

export function splitTopics(stored: string): string[] {
  return stored.split("|").filter(Boolean);
}

/**
 * Files a proposal under a track, format, level and topics, which is also how the agent's choice is undone.
 * It makes no revision, so the card stands.
 */
export async function classify(scope: Scope, proposalId: string, input: unknown): Promise<void> {
  const { tracks, formats } = await readChoices(scope.event.id);
  const oneOf = (choices: { id: string }[]) =>
    z.enum(["", ...choices.map(({ id }) => id)], "Choose from the list.").default("");
  const schema = z.object({
    trackId: oneOf(tracks),
    formatId: oneOf(formats),
    level: z.enum([...LEVELS, ""]).default(""),
    topics: z.array(z.enum(readablePolicy(scope.event).topics)).default([]),
  });
  const { trackId, formatId, level, topics } = parseInput(schema, input);
  await changeEvent(scope, async (change) => {
    const { id } = await findProposal(change, proposalId);
    const data = {
      trackId: trackId || null,
      formatId: formatId || null,
      level: level || null,
      topics: joinTopics(topics),
    };
    await change.tx.proposal.update({ where: { id }, data });
    change.record({ kind: "execution", proposalId, facts: { action: "classify", byHand: true }, record: data });
  });
}
