// The three ways to ask for an erasure. They differ in what the caller has proved.
import { requirePerson, type Scope, type User } from "@/lib/auth/scope";
import type { SpeakerScope } from "@/lib/auth/speaker-scope";
import { changeEvent } from "@/lib/ledger/change-event";
import type { Queries, Speaker } from "@/lib/platform/database/types";
import { Refusal } from "@/lib/platform/refusal";
import { db, runtime } from "@/lib/platform/runtime";
import { ownSpeakers, samePerson } from "../own-speakers";
import { eraseMail, removeErasedFiles } from "./erase-mail";
import { eraseSpeakers } from "./erase-speakers";

/** For a form, whose user has to tick a box first. */
export function requireSure({ sure }: Record<string, string>): void {
  if (!sure) throw new Refusal("invalid", "Tick the box to say that you understand. Nothing was erased.");
}

/** An organizer erases a person from their event: every speaker with this one's address. An account is not theirs to erase. */
export async function erasePerson(scope: Scope, speakerId: string): Promise<void> {
  requirePerson(scope);
  await changeEvent(scope, async (change) => {
    const rows = await samePerson(change.tx, change.event.id, speakerId);
    if (rows.length === 0) throw new Refusal("missing", "This speaker has already been erased.");
    await eraseSpeakers(
      change,
      rows.map(({ id }) => id),
    );
    const email = rows[0]!.email;
    if (email) await eraseAddress(change.tx, email, change.event.id);
  });
  await finish();
}

/** The speaker whom a private link may erase. It proves no address, so it reaches nothing beyond its own proposal. */
export async function erasableByLink(queries: Queries, scope: SpeakerScope): Promise<Speaker | null> {
  const [speaker, ...others] = scope.userId ? [] : await ownSpeakers(queries, scope);
  if (!speaker || others.length > 0) return null;
  return (await queries.proposalSpeaker.count({ where: { speakerId: speaker.id } })) === 1 ? speaker : null;
}

export async function eraseByLink(scope: SpeakerScope): Promise<void> {
  await changeEvent(scope, async (change) => {
    const speaker = await erasableByLink(change.tx, scope);
    if (!speaker)
      throw new Refusal("forbidden", "Sign in with your address to erase your data, or ask the organizers.");
    await eraseSpeakers(change, [speaker.id]);
  });
  await finish();
}

/**
 * Erases all that carries the user's address, in every event, and then the account unless it is on a team.
 * Returns whether the account is gone. If it is cut short, it can be asked for again.
 */
export async function eraseAccount(user: User): Promise<boolean> {
  const theirs = { OR: [{ userId: user.id }, { email: user.email }] };
  for (const { eventId } of await db().speaker.groupBy({ by: ["eventId"], where: theirs })) {
    await changeEvent({ event: { id: eventId }, actor: `user:${user.id}` }, async (change) => {
      const rows = await change.tx.speaker.findMany({ where: { ...theirs, eventId } });
      await eraseSpeakers(
        change,
        rows.map(({ id }) => id),
      );
    });
  }
  const gone = await db().$transaction(async (tx) => {
    await eraseAddress(tx, user.email);
    await tx.profile.deleteMany({ where: { userId: user.id } });
    // A sign-in link that is still good holds the address in a JSON value.
    const links = await tx.verification.findMany({ where: { value: { contains: JSON.stringify(user.email) } } });
    for (const { id, value } of links)
      if (value.includes(`"${user.email}"`)) await tx.verification.delete({ where: { id } });
    const { count } = await tx.user.deleteMany({ where: { id: user.id, isAdmin: false, memberships: { none: {} } } });
    return count === 1;
  });
  await finish();
  return gone;
}

/** What is kept by address and not by speaker, in one event or in all. */
async function eraseAddress(tx: Queries, email: string, eventId?: string): Promise<void> {
  await eraseMail(tx, { recipient: email, eventId });
  await tx.proposalDraft.deleteMany({ where: { eventId, OR: [{ email }, { user: { email } }] } });
  await tx.speakerInvitation.updateMany({ where: { email, proposal: { eventId } }, data: { email: null } });
}

async function finish(): Promise<void> {
  await removeErasedFiles();
  runtime().wakeWorker();
}
