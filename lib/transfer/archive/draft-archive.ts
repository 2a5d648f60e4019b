import type { Scope } from "@/lib/auth/scope";
import { contentOf } from "@/lib/cards/card-content";
import { policyOf, readChoices } from "@/lib/events/read-event";
import type { Queries } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";
import { LEVELS } from "@/lib/policy/card";
import { bylinesOf } from "@/lib/proposals/content";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { groupBy } from "@/lib/solver/group-by";
import { fileKeyOf } from "../store/keys";
import { isoWriter } from "../write/local-time";
import type { WrittenArchive } from "./schema";

/** Every proposal in any state, with its addresses, notes and held text. */
export async function draftArchive(scope: Scope): Promise<WrittenArchive> {
  const {
    event,
    proposals,
    currentCards,
    choices,
    questions,
    answers,
    rooms,
    openings,
    speakers,
    availability,
    slots,
  } = await db().$transaction((tx) => readAll(tx, scope));
  const iso = isoWriter(event.timeZone);
  const span = ({ start, end }: { start: Date; end: Date }) => ({ start: iso(+start), end: iso(+end) });
  const names = new Map([...rooms, ...choices.tracks, ...choices.formats].map(({ id, name }) => [id, name]));
  const nameOf = (id: string | null): string | null => names.get(id ?? "") ?? null;
  const speakerById = new Map(speakers.map((speaker) => [speaker.id, speaker]));
  const fileIdOf = (speakerId: string): string => speakerById.get(speakerId)?.importKey ?? speakerId;
  const placed = slots.flatMap(({ id, proposalId, title, roomId, start, end, pinned, plenary }) =>
    start && end
      ? [{ proposalId, title, slot: { id, room: nameOf(roomId), ...span({ start, end }), pinned, plenary } }]
      : [],
  );
  const byProposal = groupBy(placed, ({ proposalId }) => [proposalId]);
  const { name, timeZone, startsOn, endsOn, description, languages, proposalCap, changeoverMinutes } = event;
  const moment = (date: Date | null): string | null => date && iso(+date);
  const unplaced = groupBy(slots, ({ proposalId, start }) => (start ? [] : [proposalId]));

  return {
    stagedoor: 1,
    event: {
      ...{ name, timeZone, startsOn, endsOn },
      settings: {
        description,
        opensAt: moment(event.opensAt),
        deadline: moment(event.deadline),
        languages,
        proposalCap,
        changeoverMinutes,
        policy: policyOf(event),
      },
    },
    questions: questions.map(({ label, hint, kind, options, audience, required, perSpeaker, retired }) => ({
      label,
      hint,
      kind,
      options,
      audience,
      required,
      perSpeaker,
      retired,
    })),
    tracks: choices.tracks.map((track) => track.name),
    formats: choices.formats.map((format) => ({ name: format.name, minutes: format.minutes })),
    rooms: rooms.map((room) => ({
      name: room.name,
      capacity: room.capacity,
      openings: (openings.get(room.id) ?? []).map(span),
    })),
    availability: [...availability].map(([id, times]) => ({
      speaker: fileIdOf(id),
      times: times.map(span),
    })),
    sessions: proposals.map(({ revision, ...proposal }) => {
      const card = currentCards.get(proposal.revisionId);
      const { state, announcedState, minutes, audience, takenDown, cardTakenDown } = proposal;
      return {
        id: fileKeyOf(proposal),
        ...{ title: revision.title, abstract: revision.abstract, notes: revision.notes, language: revision.language },
        ...{ track: nameOf(proposal.trackId), format: nameOf(proposal.formatId) },
        ...{ state, announcedState, minutes, audience, takenDown, cardTakenDown },
        ...{ confirmedAt: moment(proposal.confirmedAt), declinedAt: moment(proposal.declinedAt) },
        unplaced: (unplaced.get(proposal.id) ?? []).map((slot) => ({ minutes: slot.minutes, plenary: slot.plenary })),
        answers: (answers.get(proposal.revisionId) ?? []).map(({ questionId, speakerId, value }) => ({
          question: questions.findIndex(({ id }) => id === questionId),
          speaker: speakerId && fileIdOf(speakerId),
          value,
        })),
        level: LEVELS.find((level) => level === proposal.level) ?? null,
        topics: proposal.topics.split("|").filter(Boolean),
        speakers: bylinesOf(revision).map((byline) => {
          const speaker = speakerById.get(byline.id);
          return {
            id: fileIdOf(byline.id),
            name: byline.name,
            biography: byline.biography,
            email: speaker?.email ?? null,
            creditOnly: speaker?.creditOnly,
          };
        }),
        slots: (byProposal.get(proposal.id) ?? []).map(({ slot }) => slot),
        card: card ? { ...contentOf(card), writer: card.writer, confidence: card.confidence } : null,
      };
    }),
    breaks: (byProposal.get(null) ?? []).map(({ title, slot }) => ({ title: title ?? "", ...slot })),
  };
}

/** Flat queries, since a sorted `include` over thousands of rows passes SQLite's limit on values. */
async function readAll(tx: Queries, scope: Scope) {
  const where = { eventId: scope.event.id };
  const orderBy = { start: "asc" } as const;
  const text = { title: true, abstract: true, notes: true, language: true, speakers: true } as const;
  const cards = await tx.card.findMany({ where: { revision: where }, orderBy: { number: "asc" } });
  return {
    event: await tx.event.findUniqueOrThrow({ where: { id: scope.event.id } }),
    choices: await readChoices(scope.event.id, tx),
    proposals: await tx.proposal.findMany({
      where: proposalsOf(scope),
      include: { revision: { select: text } },
      orderBy: { number: "asc" },
    }),
    currentCards: new Map(cards.map((card) => [card.revisionId, card])),
    questions: await tx.question.findMany({ where, orderBy: { position: "asc" } }),
    answers: groupBy(
      await tx.answer.findMany({
        where: { revision: { proposal: proposalsOf(scope) } },
        orderBy: [{ question: { position: "asc" } }, { value: "asc" }],
      }),
      ({ revisionId }) => [revisionId],
    ),
    rooms: await tx.room.findMany({ where, orderBy: [{ position: "asc" }, { name: "asc" }] }),
    openings: groupBy(await tx.opening.findMany({ where: { room: where }, orderBy }), ({ roomId }) => [roomId]),
    speakers: await tx.speaker.findMany({ where }),
    availability: groupBy(await tx.availability.findMany({ where: { speaker: where }, orderBy }), ({ speakerId }) => [
      speakerId,
    ]),
    slots: await tx.slot.findMany({ where, orderBy: [orderBy, { room: { position: "asc" } }, { id: "asc" }] }),
  };
}
