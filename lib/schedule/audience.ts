import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import { changeEvent } from "@/lib/ledger/change-event";
import { parseInput } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { findProposal } from "@/lib/proposals/find-proposal";
import { headCountSchema } from "./rooms";

const inputSchema = z.object({ proposalId: z.guid(), before: z.int().nullable(), audience: headCountSchema });

/** How many people a talk is expected to draw, which the solver weighs against the rooms' seats. */
export async function saveAudience(scope: Scope, input: unknown): Promise<void> {
  const { proposalId, before, audience } = parseInput(inputSchema, input);
  await changeEvent(scope, async (change) => {
    if ((await findProposal(change, proposalId)).audience !== before) {
      throw new Refusal("stale", "Someone else has changed the expected audience, so yours was not saved.");
    }
    await change.tx.proposal.update({ where: { id: proposalId }, data: { audience } });
    change.record({ kind: "schedule_changed", proposalId, facts: { audience } });
  });
}
