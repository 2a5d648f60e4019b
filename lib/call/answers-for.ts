import type { Answer, Audience, Question } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";
import { snapshotOf } from "@/lib/releases/snapshot";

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

const READABLE: Record<Audience, Audience[]> = {
  public: ["public"],
  reviewer: ["public", "reviewer"],
  organizer: ["public", "reviewer", "organizer"],
};

interface Source {
  proposalId: string;
  /** Set for a release, which shows a held answer only if it was cleared by then. */
  releasedAt?: Date;
}

/**
 * Each proposal's answers in the form's order, in a fixed number of queries. The caller has checked that its reader
 * may see these proposals. The committee gets the current revision's; the public gets those that the live release pins.
 */
export async function answersFor(
  proposalIds: readonly string[],
  audience: Audience,
): Promise<Map<string, ShownAnswer[]>> {
  const sources = await (audience === "public" ? releasedRevisions : currentRevisions)([...proposalIds]);
  const answers = await db().answer.findMany({ where: { revisionId: { in: [...sources.keys()] } } });
  const questions = await db().question.findMany({
    where: { id: { in: [...new Set(answers.map(({ questionId }) => questionId))] } },
  });
  const readable = new Map(
    questions
      .filter((question) => READABLE[audience].includes(question.audience))
      .filter(({ retired }) => audience === "organizer" || !retired)
      .map((question) => [question.id, question]),
  );
  const position = ({ questionId }: Answer): number => readable.get(questionId)?.position ?? 0;

  const shown = new Map(proposalIds.map((id): [string, ShownAnswer[]] => [id, []]));
  for (const answer of answers.sort((a, b) => position(a) - position(b))) {
    const { id, questionId, speakerId, value, flagged, clearedAt } = answer;
    const { proposalId, releasedAt } = sources.get(answer.revisionId)!;
    const question = readable.get(questionId);
    const held = flagged && !(clearedAt && (!releasedAt || clearedAt <= releasedAt));
    if (!question || (held && audience === "public")) continue;
    const { label, kind } = question;
    shown.get(proposalId)?.push({ id, questionId, speakerId, value, held, label, kind, audience: question.audience });
  }
  return shown;
}

async function currentRevisions(ids: string[]): Promise<Map<string, Source>> {
  const proposals = await db().proposal.findMany({
    where: { id: { in: ids } },
    select: { id: true, revisionId: true },
  });
  return new Map(proposals.map(({ id, revisionId }) => [revisionId, { proposalId: id }]));
}

async function releasedRevisions(ids: string[]): Promise<Map<string, Source>> {
  const proposals = await db().proposal.findMany({
    where: { id: { in: ids } },
    select: { id: true, takenDown: true, event: { select: { liveReleaseId: true } } },
  });
  const standing = new Set(proposals.filter(({ takenDown }) => !takenDown).map(({ id }) => id));
  const releases = await db().release.findMany({
    where: { id: { in: [...new Set(proposals.flatMap(({ event }) => event.liveReleaseId ?? []))] } },
  });
  return new Map(
    releases.flatMap((release) =>
      snapshotOf(release)
        .sessions.filter(({ id }) => standing.has(id))
        .map(({ id, revisionId }) => [revisionId, { proposalId: id, releasedAt: release.createdAt }] as const),
    ),
  );
}
