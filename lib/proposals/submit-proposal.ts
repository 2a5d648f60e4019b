import { createHmac } from "node:crypto";
import { limitRate } from "@/lib/auth/rate-limit";
import type { Scope, User } from "@/lib/auth/scope";
import { readCallForm } from "@/lib/call/call-rules";
import { enforceCap } from "@/lib/call/cap";
import { spendLateLink } from "@/lib/call/late-links";
import { ABOUT_THE_TALK, parseAnswers } from "@/lib/call/parse-answers";
import { isCallOpen } from "@/lib/events/event-details";
import { findPublicEvent, readChoices } from "@/lib/events/read-event";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import { queueMail } from "@/lib/mail/queue-mail";
import type { Origin } from "@/lib/platform/database/types";
import { sha256 } from "@/lib/platform/hash";
import { Refusal } from "@/lib/platform/refusal";
import { db, runtime } from "@/lib/platform/runtime";
import { addInvitations, mailInvitations, parseInvitees } from "@/lib/speakers/invite";
import { accountReceiptMail } from "@/lib/speakers/messages";
import { speakerRows } from "@/lib/speakers/own-speakers";
import { keepFirstProfile } from "@/lib/speakers/profile";
import { addRevision, noteIntake } from "./add-revision";
import type { Byline } from "./content";
import { insertProposals } from "./insert-proposals";
import { type PreparedRevision, prepareRevision } from "./prepare-revision";
import { issueLink } from "./private-links";
import { checkLanguage, parseProposal, type ProposalInput } from "./proposal-input";

export interface Intake {
  proposalId: string;
  number: number;
  outcome: "created" | "duplicate" | "conflict";
}

export interface Submission {
  /** The form's idempotency key. */
  key: string;
  /** The caller's network address. */
  client: string;
  input: unknown;
  /** Whoever is signed in. The proposal is theirs only if it carries their address. */
  user?: User | null;
  /** The token of a late-access link. */
  late?: string;
}

/**
 * The public form. The receipt is the same whether the gate passed or held the text. `token` opens the proposal: it is
 * a private link's, or the proposal's id if it belongs to an account. The caller wakes the worker once it has answered.
 */
export async function submitProposal(slug: string, submission: Submission): Promise<Intake & { token: string }> {
  const { key, input } = submission;
  const event = await findPublicEvent(slug);
  if (!event) throw new Refusal("missing", "This event does not exist.");
  // The key leads to the private link, so it must be too long to guess.
  if (!/^[\w-]{32,100}$/.test(key)) throw new Refusal("invalid", "This form is out of date. Send it once more.");
  const parsed = parseProposal("firstFromSpeaker", input, await readChoices(event.id));
  const user = submission.user?.email === parsed.speakers[0]!.email ? submission.user : null;
  const known = user && (await db().speaker.findFirst({ where: { eventId: event.id, userId: user.id } }));
  const speaker = { ...parsed.speakers[0]!, id: known?.id ?? crypto.randomUUID() };
  const { languages, questions } = await readCallForm(event);
  checkLanguage(parsed.language, languages);
  const answers = parseAnswers(input, questions, [ABOUT_THE_TALK, { speakerId: speaker.id }]);
  const invitees = parseInvitees(input);
  const revision = prepareRevision({ ...parsed, speakers: [speaker], answers }, "outsider");
  // Derived from the key, so that a retry gets the same link and cannot revive a revoked one.
  const token = createHmac("sha256", runtime().secret).update(`${event.id} ${key}`).digest("base64url").slice(0, 32);

  return changeEvent({ event, actor: user ? `user:${user.id}` : "speaker" }, async (change) => {
    await limitRate("submit", submission.client, change.tx);
    const intake = await takeIn(change, key, "form", revision);
    const proposal = { id: intake.proposalId, number: intake.number };
    if (intake.outcome !== "duplicate") await requireOpenCall(change, submission.late);
    if (intake.outcome === "created") {
      await addInvitations(change, proposal.id, invitees);
      if (user) await tieToAccount(change, proposal, speaker, user);
      else await issueLink(change, proposal, [speaker], "receipt", token);
    }
    const rows = submission.user ? await speakerRows(change.tx, proposal.id) : [];
    const owned = rows.some(({ userId }) => userId === submission.user?.id);
    return { ...intake, token: owned ? proposal.id : token };
  });
}

async function requireOpenCall(change: Change, late?: string): Promise<void> {
  if (isCallOpen(change.event) || (late && (await spendLateLink(change, late)))) return;
  const why = late ? "This late-access link has been used up or has run out." : "The call for proposals is closed.";
  throw new Refusal("forbidden", `${why} Copy your text and write to the organizers.`);
}

/** A proposal from someone who is signed in needs no private link. */
async function tieToAccount(
  change: Change,
  proposal: { id: string; number: number },
  speaker: Byline,
  user: User,
): Promise<void> {
  const { tx, event } = change;
  await tx.speaker.update({ where: { id: speaker.id }, data: { userId: user.id } });
  await enforceCap(change, user.id);
  await keepFirstProfile(tx, user, speaker);
  const receipt = accountReceiptMail(event, proposal.number);
  await queueMail(tx, {
    ...receipt,
    recipient: user.email,
    cap: "stranger",
    eventId: event.id,
    proposalId: proposal.id,
  });
  await mailInvitations(change, proposal.id, user.id);
}

/** A proposal that an organizer types in, or that a program sends with a token. */
export async function addProposal(scope: Scope, key: string, input: unknown): Promise<Intake> {
  const byProgram = scope.actor.startsWith("token:");
  const parsed = parseProposal("organizer", input, await readChoices(scope.event.id));
  const revision = prepare(parsed, byProgram ? "outsider" : "organizer");
  const intake = await changeEvent(scope, (change) => takeIn(change, key, byProgram ? "api" : "organizer", revision));
  runtime().wakeWorker();
  return intake;
}

function prepare(input: ProposalInput, typedBy: "organizer" | "outsider"): PreparedRevision {
  // Always a new speaker, since an address that nobody has verified must not attach this to another's proposals.
  const speakers = input.speakers.map((speaker) => ({
    ...speaker,
    id: crypto.randomUUID(),
    email: speaker.email || null,
  }));
  return prepareRevision({ ...input, speakers }, typedBy);
}

async function takeIn(change: Change, secretKey: string, origin: Origin, revision: PreparedRevision): Promise<Intake> {
  const { tx, event } = change;
  const key = `${origin}:${sha256(secretKey)}`;
  const earlier = await tx.proposal.findUnique({
    where: { eventId_key: { eventId: event.id, key } },
    include: { revision: true },
  });
  if (!earlier) {
    const [created] = await insertProposals(change, [{ key, origin, revision }]);
    return { proposalId: created!.id, number: created!.number, outcome: "created" };
  }
  const found = { proposalId: earlier.id, number: earlier.number };
  if (await tx.revision.count({ where: { proposalId: earlier.id, hash: revision.hash } })) {
    noteIntake(change, earlier.id, "retry_dropped");
    return { ...found, outcome: "duplicate" };
  }
  await addRevision(change, earlier, revision, "conflict");
  return { ...found, outcome: "conflict" };
}
