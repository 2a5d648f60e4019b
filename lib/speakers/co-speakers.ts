import { z } from "zod";
import type { SpeakerScope } from "@/lib/auth/speaker-scope";
import { LIMITS } from "@/lib/gate/screening";
import type { Speaker } from "@/lib/platform/database/types";
import { invalidFields, parseInput, requiredLine } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { type Byline, bylinesOf } from "@/lib/proposals/content";
import { findProposal } from "@/lib/proposals/find-proposal";
import { endLinks } from "@/lib/proposals/private-links";
import { changeOwn } from "./change-own";
import { addInvitations, checkRoom, mailInvitations, OPEN_INVITATION, parseInvitees } from "./invite";
import { isOwn, speakerRows } from "./own-speakers";
import { reviseSpeakers } from "./revise-speakers";

export interface Person extends Byline {
  own: boolean;
  creditOnly: boolean;
  removable: boolean;
}

export interface People {
  people: Person[];
  invitations: { id: string; email: string; mailed: boolean }[];
}

/** Anyone may leave, or drop a named author, and the first speaker may remove the others. One speaker always stays. */
function peopleOf(scope: SpeakerScope, bylines: Byline[], rows: Speaker[]): Person[] {
  const people = bylines.map((byline) => {
    const row = rows.find(({ id }) => id === byline.id);
    return { ...byline, own: row !== undefined && isOwn(scope, row), creditOnly: row?.creditOnly ?? false };
  });
  const presenters = people.filter(({ creditOnly }) => !creditOnly);
  const leads = presenters[0]?.own ?? false;
  return people.map((person) => ({
    ...person,
    removable: person.creditOnly || (presenters.length > 1 && (leads || person.own)),
  }));
}

export async function readPeople(scope: SpeakerScope): Promise<People> {
  const { id: proposalId, revision } = await findProposal({ tx: db(), event: scope.event }, scope.proposalId);
  const invitations = await db().speakerInvitation.findMany({
    where: { proposalId, ...OPEN_INVITATION },
    orderBy: [{ createdAt: "asc" }, { email: "asc" }],
  });
  return {
    people: peopleOf(scope, bylinesOf(revision), await speakerRows(db(), proposalId)),
    invitations: invitations.map(({ id, email, mailedAt }) => ({ id, email: email!, mailed: mailedAt !== null })),
  };
}

export async function inviteCoSpeakers(scope: SpeakerScope, input: unknown): Promise<void> {
  const addresses = parseInvitees(input);
  if (addresses.length === 0) throw invalidFields([{ field: "invite", message: "Give a mail address." }]);
  await changeOwn(scope, async (change, { id }) => {
    await addInvitations(change, id, addresses);
    if (scope.userId) await mailInvitations(change, id, scope.userId);
  });
}

export function revokeInvitation(scope: SpeakerScope, id: string): Promise<void> {
  return changeOwn(scope, async ({ tx, record }, { id: proposalId }) => {
    const { count } = await tx.speakerInvitation.updateMany({
      where: { id, proposalId, ...OPEN_INVITATION },
      data: { email: null },
    });
    if (count === 0) throw new Refusal("stale", "This invitation has already been answered or taken back.");
    record({ kind: "speakers_changed", proposalId, facts: { step: "invitation_revoked" } });
  });
}

/** Names an author who does not present. Each is a speaker of their own, so none can cause a clash in the schedule. */
export async function creditAuthor(scope: SpeakerScope, input: unknown): Promise<void> {
  const { author: name } = parseInput(z.object({ author: requiredLine(LIMITS.name) }), input);
  await changeOwn(scope, async (change, proposal) => {
    if (bylinesOf(proposal.revision).some((byline) => byline.name === name)) return;
    await checkRoom(change, proposal.id, 1, "author");
    const { id } = await change.tx.speaker.create({ data: { eventId: change.event.id, name, creditOnly: true } });
    await reviseSpeakers(change, proposal, ({ speakers }) => ({
      speakers: [...speakers, { id, name, biography: "" }],
    }));
    change.record({ kind: "speakers_changed", proposalId: proposal.id, facts: { step: "credited", speakerId: id } });
  });
}

export function removePerson(scope: SpeakerScope, speakerId: string): Promise<void> {
  return changeOwn(scope, async (change, proposal) => {
    const rows = await speakerRows(change.tx, proposal.id);
    const person = peopleOf(scope, bylinesOf(proposal.revision), rows).find(({ id }) => id === speakerId);
    if (!person) throw new Refusal("stale", "This person is no longer on the proposal.");
    if (!person.removable)
      throw new Refusal("forbidden", "Only the first speaker can remove another, and one speaker must stay.");
    await reviseSpeakers(change, proposal, ({ speakers }) => ({
      speakers: speakers.filter(({ id }) => id !== speakerId),
    }));
    // Someone without an account holds the private link, and must not keep their access by it.
    if (!person.creditOnly && !rows.find(({ id }) => id === speakerId)?.userId) await endLinks(change, proposal.id);
    change.record({ kind: "speakers_changed", proposalId: proposal.id, facts: { step: "removed", speakerId } });
  });
}
