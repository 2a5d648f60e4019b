import { requirePerson, type Scope } from "@/lib/auth/scope";
import { announce } from "@/lib/decisions/announce";
import { draftDecisionMail } from "@/lib/decisions/decision-mail";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import { inBatches } from "@/lib/platform/batches";
import type { Mail } from "@/lib/platform/database/types";
import { Refusal } from "@/lib/platform/refusal";
import { runtime } from "@/lib/platform/runtime";
import { updateMails } from "./drafts";
import { withoutOutdated } from "./outdated-mail";
import { withinMailCaps } from "./queue-mail";
import { proposalIdsOf, readSelection, type Selection } from "./selection";

export interface Sending {
  queued: number;
  /** Decisions that their speakers can now see. */
  announced: number;
  /** Decisions that stay in the outbox, because their mail had to be rewritten and nobody has seen it yet. */
  rewritten: number;
  withdrawn: number;
  capped: number;
  /** Mail whose private link is no longer stored. */
  lost: number;
}

/** Sends drafts, or tries again with mail that failed or was only saved. Sending a decision's draft announces it. */
export async function sendMail(scope: Scope, selection: Selection): Promise<Sending> {
  requirePerson(scope);
  const sending = await changeEvent(scope, async (change) => {
    const chosen = await readSelection(change, selection, ["draft", "failed", "capped", "not_sent"]);
    if (!runtime().settings.smtpUrl && chosen.some(({ state }) => state === "not_sent"))
      throw new Refusal("invalid", "No mail server is set yet. Set SMTP_URL and restart, then send this again.");
    const decisions = await currentDecisionMail(change, proposalIdsOf(chosen.filter(({ announces }) => announces)));
    const whole = chosen.filter(({ announces, body }) => !announces && body !== "");
    const wanted = await withoutOutdated(change, whole);
    const counts = {
      ...(await enqueue(change, [...decisions.mails, ...wanted])),
      announced: await announce(change, proposalIdsOf(decisions.mails), true),
      rewritten: decisions.rewritten,
      withdrawn: whole.length - wanted.length,
      lost: chosen.filter(({ body }) => body === "").length,
    };
    change.record({ kind: "mail", facts: counts });
    return counts;
  });
  runtime().wakeWorker();
  return sending;
}

/** All of a proposal's speakers hear of a decision together, whichever of their drafts was ticked. */
async function currentDecisionMail(
  change: Change,
  proposalIds: string[],
): Promise<{ mails: Mail[]; rewritten: number }> {
  const mails: Mail[] = [];
  let rewritten = 0;
  for (const batch of inBatches(proposalIds)) {
    const changed = await draftDecisionMail(change, batch);
    const proposalId = { in: batch.filter((id) => !changed.has(id)) };
    mails.push(...(await change.tx.mail.findMany({ where: { proposalId, announces: true } })));
    rewritten += changed.size;
  }
  return { mails, rewritten };
}

async function enqueue(change: Change, mails: Mail[]): Promise<{ queued: number; capped: number }> {
  const [queued, capped]: [Mail[], Mail[]] = [[], []];
  for (const mail of mails)
    ((await withinMailCaps(change.tx, "organizer", mail.recipient)) ? queued : capped).push(mail);
  const fresh = { announces: false, attempts: 0, dueAt: change.now, problem: null };
  await updateMails(change, queued, { ...fresh, state: "queued" });
  await updateMails(change, capped, { ...fresh, state: "capped" });
  return { queued: queued.length, capped: capped.length };
}
