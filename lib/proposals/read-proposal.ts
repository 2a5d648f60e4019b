import type { Scope } from "@/lib/auth/scope";
import type { SpeakerScope } from "@/lib/auth/speaker-scope";
import { givenAnswers } from "@/lib/call/store-answers";
import { contentOf, CURRENT_CARD } from "@/lib/cards/card-content";
import { type CardProgress, cardProgress } from "@/lib/cards/card-progress";
import { type CardView, cardView } from "@/lib/cards/card-view";
import type { Signal } from "@/lib/gate/screening";
import type { Proposal, ProposalState, Revision } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";
import type { CardContent } from "@/lib/policy/card";
import { ownSpeakers } from "@/lib/speakers/own-speakers";
import { answersOfThose } from "@/lib/speakers/revise-speakers";
import { splitTopics } from "./classification";
import { bylinesOf, type ProposalContent, signalsOf, speakersSeeNotes, standingSignalsOf } from "./content";
import { speakerMayEdit } from "./edit-proposal";
import { findProposal, proposalsOf } from "./find-proposal";

export interface RevisionView extends ProposalContent {
  id: string;
  createdAt: Date;
}

function revisionView(revision: Revision): RevisionView {
  const { id, createdAt, title, abstract, notes, language, trackId, formatId } = revision;
  return { id, createdAt, title, abstract, notes, language, trackId, formatId, speakers: bylinesOf(revision) };
}

/** A speaker's view. It is the same whatever the gate said, and whatever has been decided but not announced. */
export interface OwnProposalView {
  number: number;
  state: ProposalState;
  editable: boolean;
  confirmed: boolean;
  declined: boolean;
  /** Whether the notes are theirs to read and change. If not, they are left empty here. */
  ownNotes: boolean;
  /** The ids of the speakers whom the reader speaks for. */
  own: string[];
  current: RevisionView;
  conflicts: RevisionView[];
}

export async function readOwnProposal(scope: SpeakerScope): Promise<OwnProposalView> {
  const proposal = await findProposal({ tx: db(), event: scope.event }, scope.proposalId);
  const conflicts =
    proposal.conflicts > 0
      ? await db().revision.findMany({ where: { proposalId: proposal.id, status: "conflict" } })
      : [];
  const own = await ownSpeakers(db(), scope);
  const answers = answersOfThose(own, await givenAnswers(db(), proposal.revisionId));
  const ownNotes = speakersSeeNotes(proposal);
  const view = (revision: Revision): RevisionView => revisionView(ownNotes ? revision : { ...revision, notes: "" });
  return {
    number: proposal.number,
    state: proposal.announcedState,
    editable: speakerMayEdit(proposal),
    confirmed: proposal.announcedState === "accepted" && proposal.confirmedAt !== null,
    declined: proposal.declinedAt !== null,
    ownNotes,
    own: own.map(({ id }) => id),
    current: { ...view(proposal.revision), trackId: proposal.trackId, formatId: proposal.formatId, answers },
    conflicts: conflicts.map(view),
  };
}

export interface ProposalView extends Omit<Proposal, "key" | "topics"> {
  topics: string[];
  current: RevisionView;
  verifiedSpeakers: string[];
  standing: Signal[];
  clearedCount: number;
  card: CardView | null;
  progress: CardProgress;
  /** Why there is no card yet, or not the model's. */
  reason: string | null;
  /** What an organizer wrote for an earlier revision, if this one has no card of theirs. */
  earlierWording: CardContent | null;
  waiting: (RevisionView & { status: "conflict" | "pending"; standing: Signal[] })[];
}

export async function readProposal(scope: Scope, id: string): Promise<ProposalView | null> {
  const found = await db().proposal.findFirst({
    where: { ...proposalsOf(scope), id },
    omit: { key: true },
    include: { revision: { include: { job: true, cards: CURRENT_CARD } }, speakers: { include: { speaker: true } } },
  });
  if (!found) return null;
  const { revision, speakers, ...proposal } = found;
  const waiting = await db().revision.findMany({
    where: { proposalId: id, status: { in: ["conflict", "pending"] } },
    orderBy: { createdAt: "asc" },
  });
  const byOrganizer = await db().card.findFirst({
    where: { proposalId: id, writer: "organizer" },
    orderBy: { createdAt: "desc" },
  });
  const [card] = revision.cards;
  const standing = standingSignalsOf(revision);
  const emailOf = (speakerId: string): string | null =>
    speakers.find((link) => link.speakerId === speakerId)?.speaker.email ?? null;
  return {
    ...proposal,
    topics: splitTopics(proposal.topics),
    current: {
      ...revisionView(revision),
      trackId: proposal.trackId,
      formatId: proposal.formatId,
      speakers: bylinesOf(revision).map((byline) => ({ ...byline, email: emailOf(byline.id) })),
    },
    verifiedSpeakers: speakers.filter(({ speaker }) => speaker.userId).map(({ speakerId }) => speakerId),
    standing,
    clearedCount: signalsOf(revision).length - standing.length,
    card: card ? cardView(card, revision) : null,
    progress: cardProgress(card, revision.job),
    reason: revision.job?.reason ?? null,
    earlierWording: byOrganizer && byOrganizer.revisionId !== revision.id ? contentOf(byOrganizer) : null,
    waiting: waiting.map((other) => ({
      ...revisionView(other),
      status: other.status as "conflict" | "pending",
      standing: standingSignalsOf(other),
    })),
  };
}
