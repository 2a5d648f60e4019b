import type { Answer, Audience, Question } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";

/** Show `value` as text, whatever its kind: a link is never made clickable. */
export interface ShownAnswer extends Pick<Question, "label" | "kind" | "audience"> {
  id: string;
  questionId: string;
  /** Set if the answer is about one speaker. Blind review must leave these out. */
  speakerId: string | null;
  value: string;
  /** The gate found something in a public answer, and no organizer has cleared it. */
  held: boolean;
}

const READABLE = {
  reviewer: ["public", "reviewer"],
  organizer: ["public", "reviewer", "organizer"],
} satisfies Record<string, Audience[]>;

/**
 * The answers of each proposal's current revision, in the form's order and a fixed number of queries. The caller has
 * checked that its reader may see these proposals. The public gets answers from a release's programme instead.
 */
export async function answersFor(
  proposalIds: readonly string[],
  reader: keyof typeof READABLE,
): Promise<Map<string, ShownAnswer[]>> {
  const proposals = await db().proposal.findMany({
    where: { id: { in: [...proposalIds] } },
    select: { id: true, revisionId: true },
  });
  const proposalOf = new Map(proposals.map(({ id, revisionId }) => [revisionId, id]));
  const answers = await db().answer.findMany({ where: { revisionId: { in: [...proposalOf.keys()] } } });
  const questions = await db().question.findMany({
    where: {
      id: { in: [...new Set(answers.map(({ questionId }) => questionId))] },
      audience: { in: READABLE[reader] },
    },
  });
  const readable = new Map(
    questions.filter(({ retired }) => reader === "organizer" || !retired).map((question) => [question.id, question]),
  );
  const position = ({ questionId }: Answer): number => readable.get(questionId)?.position ?? 0;

  const shown = new Map(proposalIds.map((id): [string, ShownAnswer[]] => [id, []]));
  for (const { revisionId, flagged, clearedAt, ...answer } of answers.sort((a, b) => position(a) - position(b))) {
    const question = readable.get(answer.questionId);
    if (!question) continue;
    const { label, kind, audience } = question;
    shown
      .get(proposalOf.get(revisionId) ?? "")
      ?.push({ ...answer, held: flagged && !clearedAt, label, kind, audience });
  }
  return shown;
}
