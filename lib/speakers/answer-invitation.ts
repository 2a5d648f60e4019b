import type { User } from "@/lib/auth/scope";
import { enforceCap } from "@/lib/call/cap";
import { parseAnswers } from "@/lib/call/parse-answers";
import { questionsOf } from "@/lib/call/questions";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import type { Event, Prisma } from "@/lib/platform/database/types";
import { Refusal } from "@/lib/platform/refusal";
import { db, runtime } from "@/lib/platform/runtime";
import { bylinesOf } from "@/lib/proposals/content";
import { STILL_EDITABLE } from "@/lib/proposals/edit-proposal";
import { findProposal } from "@/lib/proposals/find-proposal";
import { speakerIdOf, speakerRows } from "./own-speakers";
import { keepFirstProfile, parseProfile } from "./profile";
import { reviseSpeakers } from "./revise-speakers";

export interface Invitation {
  id: string;
  proposalId: string;
  event: Pick<Event, "id" | "slug" | "name" | "languages">;
  title: string;
  abstract: string;
  speakers: string[];
}

/** An invitation outlasts the call, and ends with the proposal. */
function openTo({ email }: User): Prisma.SpeakerInvitationWhereInput {
  return { email, proposal: STILL_EDITABLE };
}

export async function listInvitations(user: User, id?: string): Promise<Invitation[]> {
  const invitations = await db().speakerInvitation.findMany({
    where: { ...openTo(user), id },
    select: {
      id: true,
      proposalId: true,
      proposal: {
        select: {
          event: { select: { id: true, slug: true, name: true, languages: true } },
          revision: { select: { title: true, abstract: true, speakers: true } },
        },
      },
    },
    orderBy: { createdAt: "desc" },
  });
  return invitations.map(({ proposal: { event, revision }, ...invitation }) => ({
    ...invitation,
    ...revision,
    event,
    speakers: bylinesOf(revision).map(({ name }) => name),
  }));
}

/** `input` has the user's name, biography and answers, as the only speaker of a form. */
export async function acceptInvitation(user: User, id: string, input: unknown): Promise<Invitation> {
  const profile = parseProfile(input);
  return answer(user, id, "accepted", async (change, proposalId) => {
    const proposal = await findProposal(change, proposalId);
    if ((await speakerRows(change.tx, proposalId)).some(({ userId }) => userId === user.id)) return;
    const speakerId = await speakerIdOf(change, user, profile.name);
    const own = parseAnswers(input, await questionsOf(change.event.id, change.tx), [{ speakerId }]);
    await reviseSpeakers(change, proposal, ({ speakers, answers }) => ({
      speakers: [...speakers, { ...profile, id: speakerId, email: user.email }],
      answers: [...answers, ...own],
    }));
    await enforceCap(change, user.id);
    await keepFirstProfile(change.tx, user, profile);
  });
}

export function declineInvitation(user: User, id: string): Promise<Invitation> {
  return answer(user, id, "declined");
}

async function answer(
  user: User,
  id: string,
  step: "accepted" | "declined",
  work?: (change: Change, proposalId: string) => Promise<void>,
): Promise<Invitation> {
  const gone = new Refusal("missing", "This invitation has already been answered or taken back.");
  const [invitation] = await listInvitations(user, id);
  if (!invitation) throw gone;
  const { event, proposalId } = invitation;
  await changeEvent({ event, actor: `user:${user.id}` }, async (change) => {
    const { count } = await change.tx.speakerInvitation.updateMany({
      where: { ...openTo(user), id },
      data: { email: null },
    });
    if (count === 0) throw gone;
    await work?.(change, proposalId);
    change.record({ kind: "speakers_changed", proposalId, facts: { step: `invitation_${step}` } });
  });
  runtime().wakeWorker();
  return invitation;
}
