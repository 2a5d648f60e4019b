import { speakerScope } from "@/lib/auth/speaker-scope";
import { addQuestion } from "@/lib/call/questions";
import { db } from "@/lib/platform/runtime";
import { readOwnProposal } from "@/lib/proposals/read-proposal";
import { editOwnProposal } from "@/lib/proposals/edit-proposal";
import { submitProposal } from "@/lib/proposals/submit-proposal";
import { TALK } from "@/lib/testing/factories";
import { acceptInvitation, listInvitations } from "../answer-invitation";

export function asSpeaker({ event }, access, user = null) {
  return speakerScope(event.slug, access, user);
}

/** Sends the form as `user` (or nobody), and returns the intake with the sender's scope. */
export async function send(scope, { user = null, late, key = crypto.randomUUID(), ...fields } = {}) {
  const speakers = user ? [{ name: user.name, email: user.email }] : TALK.speakers;
  const input = { ...TALK, speakers, ...fields };
  const intake = await submitProposal(scope.event.slug, { key, client: key, input, user, late });
  return { ...intake, id: intake.proposalId, speaker: await asSpeaker(scope, intake.token, user) };
}

export async function edit(speaker, fields, baseId = undefined) {
  const { current } = await readOwnProposal(speaker);
  return editOwnProposal(speaker, baseId ?? current.id, { ...current, ...fields });
}

/** Accepts the user's newest invitation, and returns their scope on its proposal. */
export async function join(user, fields = {}) {
  const [{ id }] = await listInvitations(user);
  const { event, proposalId } = await acceptInvitation(user, id, { name: user.name, ...fields });
  return asSpeaker({ event }, proposalId, user);
}

/** Adds a question. `field` is its name in a form whose first speaker answers. */
export async function aQuestion(scope, fields = {}) {
  const question = await addQuestion(scope, {
    label: "Anything else?",
    kind: "text",
    audience: "organizer",
    ...fields,
  });
  return { ...question, field: `answers.${question.id}${question.perSpeaker ? ".0" : ""}` };
}

export function announce(id, announcedState = "accepted") {
  return db().proposal.update({ where: { id }, data: { announcedState } });
}

export async function namesOn(speaker) {
  return (await readOwnProposal(speaker)).current.speakers.map(({ name }) => name);
}
