import { limitRate } from "@/lib/auth/rate-limit";
import type { Scope } from "@/lib/auth/scope";
import type { SpeakerScope } from "@/lib/auth/speaker-scope";
import { readChoices } from "@/lib/events/read-event";
import { changeEvent } from "@/lib/ledger/change-event";
import type { Proposal } from "@/lib/platform/database/types";
import { isRefusal, Refusal } from "@/lib/platform/refusal";
import { db, runtime } from "@/lib/platform/runtime";
import { addRevision, noteIntake } from "./add-revision";
import { bylinesOf, type ProposalContent } from "./content";
import { findProposal } from "./find-proposal";
import { type PreparedRevision, prepareRevision } from "./prepare-revision";
import { parseProposal } from "./proposal-input";

export type EditOutcome = "saved" | "unchanged" | "conflict";

/** A decision that has not been announced makes no difference, or this would reveal it. */
export function speakerMayEdit({ state, announcedState }: Pick<Proposal, "state" | "announcedState">): boolean {
  return state !== "withdrawn" && announcedState !== "rejected";
}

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
    const repeated =
      proposal.revision.hash === revision.hash ||
      (!fromCurrent && (await change.tx.revision.count({ where: { proposalId, baseId, hash: revision.hash } })) > 0);
    if (repeated) {
      noteIntake(change, proposalId, "retry_dropped");
      return "unchanged";
    }
    await addRevision(change, proposal, revision, fromCurrent ? "applied" : "conflict", baseId);
    return fromCurrent ? "saved" : "conflict";
  });
  runtime().wakeWorker();
  return outcome;
}

/** Speakers are matched to those of the base revision by position. Only organizers can add or remove one. */
async function readContent(
  scope: Scope | SpeakerScope,
  proposalId: string,
  baseId: string,
  input: unknown,
): Promise<ProposalContent> {
  const base = await db().revision.findFirst({ where: { id: baseId, proposalId, eventId: scope.event.id } });
  if (!base) throw new Refusal("missing", "The version that you started from does not exist.");
  const parsed = parseProposal(scope.role, input, await readChoices(scope.event.id));
  const bylines = bylinesOf(base);
  if (scope.role === "speaker" && parsed.speakers.length !== bylines.length) {
    throw new Refusal("invalid", "Ask the organizers to add or remove a speaker.");
  }
  const known = await db().speaker.findMany({ where: { id: { in: bylines.map(({ id }) => id) } } });
  const speakers = parsed.speakers.map(({ name, biography, email }, index) => {
    const same = known.find(({ id }) => id === bylines[index]?.id);
    const keepsAddress = scope.role === "speaker" || email === undefined || (email || null) === same?.email;
    // Another address is another person, who must not inherit this one's claim.
    return same && keepsAddress
      ? { id: same.id, email: same.email, name, biography }
      : { id: crypto.randomUUID(), email: scope.role === "speaker" ? null : email || null, name, biography };
  });
  return { ...parsed, speakers };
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
