import { screen } from "@/lib/gate/screen";
import type { Change } from "@/lib/ledger/change-event";
import type { Answer, Queries } from "@/lib/platform/database/types";
import type { GivenAnswer } from "@/lib/proposals/content";

export type ScreenedAnswer = Pick<Answer, "questionId" | "speakerId" | "value" | "flagged">;

/**
 * Puts the public answers through the gate, as the public-only text that biographies are. They are screened apart
 * from the abstract, since the model never reads them and so a held answer need not hold up the card.
 */
export function screenAnswers(answers: GivenAnswer[], gate = screen): ScreenedAnswer[] {
  const open = answers.filter((answer) => answer.public);
  const speakers = open.map(({ value }) => ({ name: "", biography: value }));
  const screening = open.length > 0 ? gate({ title: "", abstract: "", speakers }) : null;
  const hit = open.filter((_, index) => screening?.signals.some(({ field }) => field.startsWith(`speakers.${index}.`)));
  // A verdict that names no answer, such as "not checked", holds them all.
  const flagged = new Set(screening?.verdict === "pass" || hit.length > 0 ? hit : open);
  return answers.map((answer) => {
    const { questionId, speakerId, value } = answer;
    return { questionId, speakerId, value, flagged: flagged.has(answer) };
  });
}

export async function givenAnswers(queries: Queries, revisionId: string): Promise<GivenAnswer[]> {
  const answers = await queries.answer.findMany({
    where: { revisionId },
    select: { questionId: true, speakerId: true, value: true, question: { select: { audience: true } } },
  });
  return answers.map(({ question, ...answer }) => ({ ...answer, public: question.audience === "public" }));
}

interface AnsweredRevision {
  id: string;
  answers?: ScreenedAnswer[];
  content: { speakers: { id: string }[] };
}

export async function storeFirstAnswers({ tx }: Change, revisions: AnsweredRevision[]): Promise<void> {
  const data = revisions.flatMap(({ id, answers = [] }) => answers.map((answer) => ({ ...answer, revisionId: id })));
  if (data.length > 0) await tx.answer.createMany({ data });
}

/** A revision that says nothing of answers, such as an import's, keeps those of the one before it. */
export async function storeNextAnswers({ tx }: Change, revision: AnsweredRevision, beforeId: string): Promise<void> {
  const before = await tx.answer.findMany({ where: { revisionId: beforeId }, omit: { id: true } });
  const data = (revision.answers ?? before)
    .filter(({ speakerId }) => speakerId === null || revision.content.speakers.some(({ id }) => id === speakerId))
    .map((answer) => {
      const same = before.find(({ questionId, value }) => questionId === answer.questionId && value === answer.value);
      return { ...answer, revisionId: revision.id, clearedAt: same?.clearedAt ?? null };
    });
  if (data.length > 0) await tx.answer.createMany({ data });
}
