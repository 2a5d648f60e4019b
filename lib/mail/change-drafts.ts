import { requirePerson, type Scope } from "@/lib/auth/scope";
import { announce } from "@/lib/decisions/announce";
import { changeEvent } from "@/lib/ledger/change-event";
import { parseInput } from "@/lib/platform/parse-input";
import { deleteMails, updateMails } from "./drafts";
import { mailChanged, proposalIdsOf, readSelection, type Selection } from "./selection";
import { finishedSchema } from "./wording";

/** Rewords one draft, which from then on no longer follows its template. */
export async function editDraft(scope: Scope, id: string, input: unknown): Promise<void> {
  const { subject, body } = parseInput(finishedSchema, input);
  await changeEvent(scope, async ({ tx, event, record }) => {
    const { count } = await tx.mail.updateMany({
      where: { id, eventId: event.id, state: "draft", sealed: false },
      data: { id: crypto.randomUUID(), subject, body: `${body}\n`, edited: true, neutral: false },
    });
    if (count === 0) throw mailChanged();
    record({ kind: "mail", facts: { edited: 1 } });
  });
}

/** Gives up on drafts or failed mail. A decision's draft stays, since its speakers have yet to be told. */
export function discardMail(scope: Scope, selection: Selection): Promise<{ discarded: number; kept: number }> {
  return changeEvent(scope, async (change) => {
    const chosen = await readSelection(change, selection, ["draft", "failed", "capped"]);
    const going = chosen.filter(({ announces }) => !announces);
    // A mail that was tried may have left a file, which an erasure finds by its row.
    const untried = ({ state, problem }: (typeof going)[number]): boolean => state === "draft" && problem === null;
    await deleteMails(change, going.filter(untried));
    await updateMails(
      change,
      going.filter((mail) => !untried(mail)),
      { state: "withdrawn", assumes: null, dueAt: change.now, problem: "An organizer discarded it." },
    );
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
