import { answersFor, type ShownAnswer } from "@/lib/call/answers-for";
import { db } from "@/lib/platform/runtime";
import { bylinesOf } from "@/lib/proposals/content";
import type { Person, Talk } from "./list-speakers";

export interface DetailedPerson extends Person {
  biography: string;
  talks: (Talk & { title: string; answers: ShownAnswer[] })[];
  /** About the person: for each question, the answer on the first of their talks that has one. */
  answers: ShownAnswer[];
}

/** Adds the text to people whom an organizer has listed, in a fixed number of queries. */
export async function withDetails(people: Person[]): Promise<DetailedPerson[]> {
  const ids = [...new Set(people.flatMap(({ talks }) => talks.map(({ id }) => id)))];
  const current = await db().proposal.findMany({ where: { id: { in: ids } }, select: { revisionId: true } });
  const revisions = await db().revision.findMany({
    where: { id: { in: current.map(({ revisionId }) => revisionId) } },
    select: { proposalId: true, title: true, speakers: true },
  });
  const revisionOf = new Map(revisions.map((revision) => [revision.proposalId, revision]));
  const answersOf = await answersFor(ids, "organizer");
  const about = (speakerId: string | null, proposalId: string): ShownAnswer[] =>
    (answersOf.get(proposalId) ?? []).filter((answer) => answer.speakerId === speakerId);

  return people.map((person) => {
    const biographies = person.talks.map(({ id, speakerId }) =>
      bylinesOf(revisionOf.get(id) ?? { speakers: [] }).find((byline) => byline.id === speakerId),
    );
    const own = person.talks.flatMap(({ id, speakerId }) => about(speakerId, id));
    return {
      ...person,
      biography: biographies.find((byline) => byline?.biography)?.biography ?? "",
      talks: person.talks.map((talk) => ({
        ...talk,
        title: revisionOf.get(talk.id)?.title ?? "",
        answers: about(null, talk.id),
      })),
      answers: own.filter((answer) => own.find(({ questionId }) => questionId === answer.questionId) === answer),
    };
  });
}
