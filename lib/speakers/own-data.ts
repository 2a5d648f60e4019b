// What a speaker can download. It tells no more than their pages do: no private decision, review or gate verdict.
import type { User } from "@/lib/auth/scope";
import type { SpeakerScope } from "@/lib/auth/speaker-scope";
import type { Speaker } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";
import { bylinesOf, speakersSeeNotes } from "@/lib/proposals/content";
import { listDrafts } from "./drafts";
import { approvedCard } from "./own-card";
import { ownSpeakers } from "./own-speakers";

export async function accountData(user: User): Promise<object> {
  const speakers = await db().speaker.findMany({
    where: { userId: user.id },
    include: { proposals: { where: { proposal: { stagedBy: null } } } },
  });
  const proposals = [];
  for (const speaker of speakers)
    for (const { proposalId } of speaker.proposals) proposals.push(await dataOf(proposalId, [speaker]));
  return {
    email: user.email,
    profile: await db().profile.findUnique({ where: { userId: user.id }, omit: { userId: true } }),
    drafts: await listDrafts({ user, browser: null }),
    proposals,
    mail: await db().mail.findMany({
      where: { recipient: user.email, state: { in: ["sent", "not_sent"] } },
      select: { subject: true, createdAt: true },
      orderBy: { createdAt: "asc" },
    }),
  };
}

export async function proposalData(scope: SpeakerScope): Promise<object> {
  return { proposals: [await dataOf(scope.proposalId, await ownSpeakers(db(), scope))] };
}

async function dataOf(proposalId: string, own: Speaker[]): Promise<object> {
  const speakerId = { in: own.map(({ id }) => id) };
  const named = { select: { name: true } };
  const { event, track, format, corrections, ...proposal } = await db().proposal.findUniqueOrThrow({
    where: { id: proposalId },
    include: { event: named, track: named, format: named, corrections: true },
  });
  const revisions = await db().revision.findMany({
    where: { proposalId, status: { not: "pending" } },
    include: { answers: { where: { OR: [{ speakerId: null }, { speakerId }] }, include: { question: true } } },
    orderBy: { createdAt: "asc" },
  });
  return {
    event: event.name,
    number: proposal.number,
    state: proposal.announcedState,
    confirmedAt: proposal.confirmedAt,
    declinedAt: proposal.declinedAt,
    track: track?.name ?? null,
    format: format?.name ?? null,
    you: own.map(({ name, email }) => ({ name, email })),
    availability: await db().availability.findMany({ where: { speakerId }, select: { start: true, end: true } }),
    card: await approvedCard(db(), proposalId),
    correction: corrections[0]?.text ?? null,
    versions: revisions.map((revision) => {
      const { createdAt, title, abstract, language } = revision;
      const notes = speakersSeeNotes(proposal) ? revision.notes : "";
      return {
        ...{ createdAt, current: revision.id === proposal.revisionId, title, abstract, notes, language },
        speakers: bylinesOf(revision).map(({ name, biography }) => ({ name, biography })),
        answers: revision.answers.map(({ question, value }) => ({ question: question.label, answer: value })),
      };
    }),
  };
}
