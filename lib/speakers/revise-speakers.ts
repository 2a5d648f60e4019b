import { givenAnswers } from "@/lib/call/store-answers";
import type { Change } from "@/lib/ledger/change-event";
import type { Queries, Revision } from "@/lib/platform/database/types";
import { addRevision } from "@/lib/proposals/add-revision";
import { bylinesOf, type GivenAnswer, type ProposalContent } from "@/lib/proposals/content";
import type { ProposalWithRevision } from "@/lib/proposals/find-proposal";
import { prepareRevision } from "@/lib/proposals/prepare-revision";

export type WholeContent = Required<ProposalContent>;

/** A stored revision as the content that made it, with its speakers' addresses and its answers. */
export async function wholeContent(queries: Queries, revision: Revision): Promise<WholeContent> {
  const { title, abstract, notes, language, trackId, formatId } = revision;
  const bylines = bylinesOf(revision);
  const rows = await queries.speaker.findMany({ where: { id: { in: bylines.map(({ id }) => id) } } });
  const speakers = bylines.map((byline) => ({ ...byline, email: rows.find(({ id }) => id === byline.id)?.email }));
  const answers = await givenAnswers(queries, revision.id);
  return { title, abstract, notes, language, trackId, formatId, speakers, answers };
}

/** The answers about the talk and about these speakers. */
export function answersOfThose(speakers: { id: string }[], answers: GivenAnswer[]): GivenAnswer[] {
  return answers.filter(({ speakerId }) => speakerId === null || speakers.some(({ id }) => id === speakerId));
}

/** Changes who is on a proposal, or what it says of them, by a new revision: gated, and public only once released. */
export async function reviseSpeakers(
  change: Change,
  proposal: ProposalWithRevision,
  revise: (content: WholeContent) => Partial<Pick<WholeContent, "speakers" | "answers">>,
): Promise<void> {
  const { trackId, formatId } = proposal;
  const current = await wholeContent(change.tx, proposal.revision);
  const content = { ...current, trackId, formatId, ...revise(current) };
  const revised = prepareRevision(
    { ...content, answers: answersOfThose(content.speakers, content.answers) },
    "outsider",
  );
  await addRevision(change, proposal, revised, "applied");
}
