import type { User } from "@/lib/auth/scope";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import type { ProposalState } from "@/lib/platform/database/types";
import { Refusal } from "@/lib/platform/refusal";
import { db, runtime } from "@/lib/platform/runtime";
import { mailInvitations } from "@/lib/speakers/invite";
import { speakerRows } from "@/lib/speakers/own-speakers";
import { keepFirstProfile } from "@/lib/speakers/profile";
import { bylinesOf } from "./content";
import { changeState } from "./decide";
import { findProposal } from "./find-proposal";
import { endLinks } from "./private-links";

export interface OwnProposal {
  id: string;
  title: string;
  event: { slug: string; name: string };
  announcedState: ProposalState;
  confirmedAt: Date | null;
  claimed: boolean;
}

/** What has been sent in the name of the user's address, claimed or not. */
export async function listOwnProposals(user: User): Promise<OwnProposal[]> {
  const links = await db().proposalSpeaker.findMany({
    where: { speaker: { OR: [{ userId: user.id }, { email: user.email }] }, proposal: { stagedBy: null } },
    select: {
      speaker: { select: { userId: true } },
      proposal: {
        select: {
          id: true,
          announcedState: true,
          confirmedAt: true,
          revision: { select: { title: true } },
          event: { select: { slug: true, name: true } },
        },
      },
    },
    orderBy: { proposal: { createdAt: "desc" } },
  });
  return links.map(({ speaker, proposal: { revision, ...proposal } }) => ({
    ...proposal,
    ...revision,
    claimed: speaker.userId === user.id,
  }));
}

/** Ties the proposal to the account. Earlier private links end, since someone else may have sent it and kept one. */
export function claimProposal(user: User, proposalId: string): Promise<void> {
  return answerFor(user, proposalId, async (change, speakerId) => {
    await change.tx.speaker.update({ where: { id: speakerId }, data: { userId: user.id } });
    for (const link of await change.tx.proposalSpeaker.findMany({ where: { speakerId } }))
      await endLinks(change, link.proposalId);
    const byline = bylinesOf((await findProposal(change, proposalId)).revision).find(({ id }) => id === speakerId);
    if (byline) await keepFirstProfile(change.tx, user, byline);
    await mailInvitations(change, proposalId, user.id);
    change.record({ kind: "claim", proposalId, facts: { speakerId, claimed: true } });
  });
}

/** Takes the address off the proposal, and withdraws a proposal that named nobody else. */
export function disownProposal(user: User, proposalId: string): Promise<void> {
  return answerFor(user, proposalId, async (change, speakerId) => {
    await change.tx.speaker.update({ where: { id: speakerId }, data: { email: null } });
    if ((await speakerRows(change.tx, proposalId)).filter(({ creditOnly }) => !creditOnly).length === 1) {
      await changeState(change, [proposalId], "withdrawn");
      await endLinks(change, proposalId);
    }
    change.record({ kind: "claim", proposalId, facts: { speakerId, claimed: false } });
  });
}

async function answerFor(
  user: User,
  proposalId: string,
  answer: (change: Change, speakerId: string) => Promise<void>,
): Promise<void> {
  const speaker = await db().speaker.findFirst({
    where: { email: user.email, userId: null, proposals: { some: { proposalId } } },
  });
  if (!speaker) throw new Refusal("missing", "No unclaimed proposal like this carries your address.");
  await changeEvent({ event: { id: speaker.eventId }, actor: `user:${user.id}` }, (change) =>
    answer(change, speaker.id),
  );
  runtime().wakeWorker();
}
