import { requirePerson, type Scope } from "@/lib/auth/scope";
import { announce } from "@/lib/decisions/announce";
import { changeEvent } from "@/lib/ledger/change-event";
import { parseInput } from "@/lib/platform/parse-input";
import { deleteMails } from "./drafts";
import { mailChanged, proposalIdsOf, readSelection, type Selection } from "./selection";
import { finishedSchema } from "./wording";

/** Rewords one draft, which from then on no longer follows its template. */
export async function editDraft(scope: Scope, id: string, input: unknown): Promise<void> {
  const { subject, body } = parseInput(finishedSchema, input);
  await changeEvent(scope, async (change) => {
    const [draft] = await readSelection(change, { ids: [id] }, ["draft"]);
    if (!draft || draft.sealed) throw mailChanged();
    await deleteMails(change, [draft]);
    await change.tx.mail.create({
      data: { ...draft, id: crypto.randomUUID(), subject, body: `${body}\n`, edited: true, neutral: false },
    });
    change.record({ kind: "mail", facts: { edited: 1 } });
  });
}

/** Gives up on drafts or failed mail. A decision's draft stays, since its speakers have yet to be told. */
export function discardMail(scope: Scope, selection: Selection): Promise<{ discarded: number; kept: number }> {
  return changeEvent(scope, async (change) => {
    const chosen = await readSelection(change, selection, ["draft", "failed", "capped"]);
    const going = chosen.filter(({ announces }) => !announces);
    await deleteMails(change, going);
    change.record({ kind: "mail", facts: { discarded: going.length } });
    return { discarded: going.length, kept: chosen.length - going.length };
  });
}

/** Announces the decisions behind the chosen drafts, and drops those drafts. Returns how many decisions. */
export async function announceWithoutMail(scope: Scope, selection: Selection): Promise<number> {
  requirePerson(scope);
  return changeEvent(scope, async (change) => {
    const chosen = await readSelection(change, selection, ["draft"]);
    return announce(change, proposalIdsOf(chosen.filter(({ announces }) => announces)), false);
  });
}
