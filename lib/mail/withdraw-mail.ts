import type { Change } from "@/lib/ledger/change-event";
import type { MailState, ProposalState } from "@/lib/platform/database/types";

const UNDELIVERED: MailState[] = ["draft", "queued", "failed", "capped", "not_sent"];

/** Follows a change of state: what is no longer true is withdrawn, and what is true again returns as a draft. */
export async function followState({ tx, now }: Change, proposalIds: string[], state: ProposalState): Promise<void> {
  const proposalId = { in: proposalIds };
  await tx.mail.deleteMany({ where: { proposalId, announces: true } });
  // A draft about a moved slot stays for the next release to drop or replace, and is checked when it is sent.
  const moves = { kind: "slot_moved", state: { not: "draft" } } as const;
  const untrue = [{ assumes: { not: state } }, ...(state === "accepted" ? [] : [moves])];
  await tx.mail.updateMany({
    where: { proposalId, state: { in: UNDELIVERED }, OR: untrue },
    data: { state: "withdrawn", dueAt: now, problem: "The decision changed before it was delivered." },
  });
  await tx.mail.updateMany({
    where: { proposalId, state: "withdrawn", assumes: state },
    data: { state: "draft", problem: "It was withdrawn for a change of decision, which has been undone." },
  });
}

/** Once speakers have been told something newer, nothing brings their withdrawn mail back. */
export async function settleWithdrawn({ tx }: Change, proposalIds: string[]): Promise<void> {
  await tx.mail.updateMany({ where: { proposalId: { in: proposalIds }, state: "withdrawn" }, data: { assumes: null } });
}
