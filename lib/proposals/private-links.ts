import type { Scope } from "@/lib/auth/scope";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import { privateLinkMail } from "@/lib/mail/messages";
import { queueMail } from "@/lib/mail/queue-mail";
import { randomToken, sha256 } from "@/lib/platform/hash";
import { runtime } from "@/lib/platform/runtime";
import { speakerRows } from "@/lib/speakers/own-speakers";
import { findProposal } from "./find-proposal";

export function proposalPath(slug: string, access: string): string {
  return `/${slug}/proposal/${access}`;
}

/** Makes a private link, mails it to the recipients that have an address, and returns its token. */
export async function issueLink(
  { tx, event }: Change,
  proposal: { id: string; number: number },
  recipients: { email?: string | null }[],
  reason: "receipt" | "new_link",
  token = randomToken(),
): Promise<string> {
  await tx.privateLink.createMany({ data: { proposalId: proposal.id, tokenHash: sha256(token) } });
  const message = privateLinkMail(
    event,
    proposal.number,
    runtime().settings.url + proposalPath(event.slug, token),
    reason,
  );
  const cap = reason === "receipt" ? "stranger" : "organizer";
  for (const { email } of recipients) {
    if (email) await queueMail(tx, { ...message, recipient: email, cap, eventId: event.id, proposalId: proposal.id });
  }
  return token;
}

export async function endLinks({ tx, now, record }: Change, proposalId: string): Promise<void> {
  const { count } = await tx.privateLink.updateMany({
    where: { proposalId, revokedAt: null },
    data: { revokedAt: now },
  });
  record({ kind: "link_changed", proposalId, facts: { revoked: count } });
}

export async function revokeLinks(scope: Scope, proposalId: string): Promise<void> {
  await changeEvent(scope, async (change) => endLinks(change, (await findProposal(change, proposalId)).id));
}

/** Replaces the proposal's private links with a new one, which is mailed to its speakers and returned. */
export async function reissueLink(scope: Scope, proposalId: string): Promise<string> {
  const token = await changeEvent(scope, async (change) => {
    const proposal = await findProposal(change, proposalId);
    await endLinks(change, proposal.id);
    return issueLink(change, proposal, await speakerRows(change.tx, proposal.id), "new_link");
  });
  runtime().wakeWorker();
  return runtime().settings.url + proposalPath(scope.event.slug, token);
}
