import { limitRate } from "@/lib/auth/rate-limit";
import type { Scope } from "@/lib/auth/scope";
import type { SpeakerScope } from "@/lib/auth/speaker-scope";
import { readCallForm } from "@/lib/call/call-rules";
import { ABOUT_THE_TALK, parseAnswers } from "@/lib/call/parse-answers";
import { readChoices } from "@/lib/events/read-event";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import type { Prisma, Proposal, Speaker } from "@/lib/platform/database/types";
import { isRefusal, Refusal } from "@/lib/platform/refusal";
import { db, runtime } from "@/lib/platform/runtime";
import { ownSpeakers, speakerRows } from "@/lib/speakers/own-speakers";
import { answersOfThose, type WholeContent, wholeContent } from "@/lib/speakers/revise-speakers";
import { addRevision, noteIntake } from "./add-revision";
import { type ProposalContent, speakersSeeNotes } from "./content";
import { findProposal } from "./find-proposal";
import { matchSpeakers } from "./match-speakers";
import { type PreparedRevision, prepareRevision } from "./prepare-revision";
import { endLinks } from "./private-links";
import { checkLanguage, parseProposal, type ProposalInput } from "./proposal-input";

export type EditOutcome = "saved" | "unchanged" | "conflict";

/** A decision that has not been announced makes no difference, or this would reveal it. */
export function speakerMayEdit({ state, announcedState }: Pick<Proposal, "state" | "announcedState">): boolean {
  return state !== "withdrawn" && announcedState !== "rejected";
}

/** `speakerMayEdit` as a filter. */
export const STILL_EDITABLE = {
  stagedBy: null,
  state: { not: "withdrawn" },
  announcedState: { not: "rejected" },
} satisfies Prisma.ProposalWhereInput;

/** `baseId` is the revision that the editor started from. If another edit came between, both are kept. */
export async function editOwnProposal(scope: SpeakerScope, baseId: string, input: unknown): Promise<EditOutcome> {
  await limitRate("editOfProposal", scope.proposalId);
  return edit(scope, scope.proposalId, baseId, input);
}

export function editProposal(scope: Scope, proposalId: string, baseId: string, input: unknown): Promise<EditOutcome> {
  return edit(scope, proposalId, baseId, input);
}

async function edit(
  scope: Scope | SpeakerScope,
  proposalId: string,
  baseId: string,
  input: unknown,
): Promise<EditOutcome> {
  const content = await readContent(scope, proposalId, baseId, input);
  const revision = await prepareOrCountRefusal(scope, proposalId, content);
  const outcome = await changeEvent(scope, async (change): Promise<EditOutcome> => {
    const proposal = await findProposal(change, proposalId);
    if (scope.role === "speaker" && !speakerMayEdit(proposal))
      throw new Refusal("forbidden", "This proposal can no longer be changed.");
    const fromCurrent = baseId === proposal.revisionId;
    // The committee can refile a talk without a revision.
    const filedAlike = proposal.trackId === content.trackId && proposal.formatId === content.formatId;
    const repeated =
      (proposal.revision.hash === revision.hash && (filedAlike || !fromCurrent)) ||
      (!fromCurrent && (await change.tx.revision.count({ where: { proposalId, baseId, hash: revision.hash } })) > 0);
    if (repeated) {
      noteIntake(change, proposalId, "retry_dropped");
      return "unchanged";
    }
    if (scope.role === "organizer") await followSpeakers(change, proposalId, content, fromCurrent);
    await addRevision(change, proposal, revision, fromCurrent ? "applied" : "conflict", baseId);
    return fromCurrent ? "saved" : "conflict";
  });
  runtime().wakeWorker();
  return outcome;
}

/** Stores a speaker's first address, and ends the private link that a speaker who is taken off may hold. */
async function followSpeakers(
  change: Change,
  proposalId: string,
  { speakers }: ProposalContent,
  applies: boolean,
): Promise<void> {
  const rows = await speakerRows(change.tx, proposalId);
  for (const row of rows) {
    const email = speakers.find(({ id }) => id === row.id)?.email;
    if (email && !row.email) await change.tx.speaker.update({ where: { id: row.id }, data: { email } });
  }
  const stays = (row: Speaker): boolean => speakers.some(({ id, name }) => id === row.id || name === row.name);
  if (applies && rows.some((row) => !row.userId && !row.creditOnly && !stays(row))) await endLinks(change, proposalId);
}

/** This form adds or removes one for organizers only. */
async function readContent(
  scope: Scope | SpeakerScope,
  proposalId: string,
  baseId: string,
  input: unknown,
): Promise<ProposalContent> {
  const base = await db().revision.findFirst({ where: { id: baseId, proposalId, eventId: scope.event.id } });
  if (!base) throw new Refusal("missing", "The version that you started from does not exist.");
  const parsed = parseProposal(scope.role, input, await readChoices(scope.event.id));
  const before = await wholeContent(db(), base);
  if (scope.role === "speaker") return asSpeakerEdited(scope, before, parsed, input);
  const speakers = matchSpeakers(parsed.speakers, before.speakers);
  return { ...parsed, speakers, answers: answersOfThose(speakers, before.answers) };
}

/** A speaker changes the talk and what is said of themselves. What their co-speakers said stays, whatever was sent. */
async function asSpeakerEdited(
  scope: SpeakerScope,
  before: WholeContent,
  parsed: ProposalInput,
  input: unknown,
): Promise<ProposalContent> {
  if (parsed.speakers.length !== before.speakers.length)
    throw new Refusal("invalid", "Speakers are added and removed on the proposal's page.");
  const { languages, questions } = await readCallForm(scope.event);
  checkLanguage(parsed.language, languages, before.language);
  const own = new Set((await ownSpeakers(db(), scope)).map(({ id }) => id));
  const speakers = before.speakers.map((speaker, index) => {
    const { name, biography } = own.has(speaker.id) ? parsed.speakers[index]! : speaker;
    return { ...speaker, name, biography };
  });
  const asked = speakers.flatMap(({ id }, index) => (own.has(id) ? [{ speakerId: id, index }] : []));
  const answers = parseAnswers(input, questions, [ABOUT_THE_TALK, ...asked], before.answers);
  const { notes } = speakersSeeNotes(await findProposal({ tx: db(), event: scope.event }, scope.proposalId))
    ? parsed
    : before;
  return { ...parsed, notes, speakers, answers };
}

async function prepareOrCountRefusal(
  scope: Scope | SpeakerScope,
  proposalId: string,
  content: ProposalContent,
): Promise<PreparedRevision> {
  try {
    return prepareRevision(
      content,
      scope.role === "organizer" && !scope.actor.startsWith("token:") ? "organizer" : "outsider",
    );
  } catch (error) {
    if (isRefusal(error)) {
      await changeEvent(scope, async (change) => {
        await change.tx.proposal.updateMany({ where: { id: proposalId }, data: { rejects: { increment: 1 } } });
        noteIntake(change, proposalId, "input_refused");
      });
    }
    throw error;
  }
}
