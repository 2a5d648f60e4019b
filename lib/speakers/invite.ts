import { z } from "zod";
import type { Change } from "@/lib/ledger/change-event";
import { queueMail } from "@/lib/mail/queue-mail";
import { take } from "@/lib/platform/counters";
import { emailSchema, invalidFields, parseInput } from "@/lib/platform/parse-input";
import { DAY } from "@/lib/platform/time";
import { coSpeakerMail } from "./messages";
import { speakerRows } from "./own-speakers";

/** Speakers, named authors and open invitations on one proposal. */
export const MAX_PEOPLE = 8;
/** Over a proposal's life, so that taking one back and inviting again runs out too. */
export const MAX_INVITATIONS = 15;
export const INVITATION_MAILS_A_DAY = 20;

export const OPEN_INVITATION = { email: { not: null } } as const;

const inviteesSchema = z.object({
  invite: z
    .string()
    .max(5_000, "That is too many addresses.")
    .default("")
    .transform((typed) => typed.split(/[\s,;]+/).filter(Boolean))
    .pipe(z.array(emailSchema)),
});

/** The addresses in a form's `invite` field. */
export function parseInvitees(input: unknown): string[] {
  return [...new Set(parseInput(inviteesSchema, input).invite)];
}

export async function checkRoom({ tx }: Change, proposalId: string, more: number, field: string): Promise<void> {
  const people =
    (await tx.proposalSpeaker.count({ where: { proposalId } })) +
    (await tx.speakerInvitation.count({ where: { proposalId, ...OPEN_INVITATION } }));
  if (people + more > MAX_PEOPLE)
    throw invalidFields([
      { field, message: `A proposal can name at most ${MAX_PEOPLE} people, invitations included.` },
    ]);
}

/** Someone already on the proposal or invited to it is passed over, so that a retry invites nobody twice. */
export async function addInvitations(change: Change, proposalId: string, addresses: string[]): Promise<void> {
  if (addresses.length === 0) return;
  const earlier = await change.tx.speakerInvitation.findMany({ where: { proposalId } });
  const known = new Set([...earlier, ...(await speakerRows(change.tx, proposalId))].map(({ email }) => email));
  const fresh = addresses.filter((email) => !known.has(email));
  if (fresh.length === 0) return;
  await checkRoom(change, proposalId, fresh.length, "invite");
  if (earlier.length + fresh.length > MAX_INVITATIONS)
    throw invalidFields([
      { field: "invite", message: "This proposal has used up its invitations. Ask the organizers." },
    ]);
  await change.tx.speakerInvitation.createMany({ data: fresh.map((email) => ({ proposalId, email })) });
  change.record({ kind: "speakers_changed", proposalId, facts: { step: "invited", count: fresh.length } });
}

/** Mails each open invitation once. It takes a user, since only someone who has proved an address may cause this mail. */
export async function mailInvitations({ tx, event, now }: Change, proposalId: string, userId: string): Promise<void> {
  const waiting = await tx.speakerInvitation.findMany({
    where: { proposalId, mailedAt: null, ...OPEN_INVITATION },
    include: { proposal: { select: { number: true } } },
  });
  for (const { id, email, proposal } of waiting) {
    if (!(await take(tx, { name: `invitations:${userId}`, limit: INVITATION_MAILS_A_DAY, windowMs: DAY }))) return;
    const message = coSpeakerMail(event, proposal.number);
    await queueMail(tx, { ...message, recipient: email!, cap: "stranger", eventId: event.id, proposalId });
    await tx.speakerInvitation.update({ where: { id }, data: { mailedAt: now } });
  }
}
