import { createHmac } from "node:crypto";
import { limitRate } from "@/lib/auth/rate-limit";
import type { Scope } from "@/lib/auth/scope";
import { isCallOpen } from "@/lib/events/event-details";
import { findPublicEvent, readChoices } from "@/lib/events/read-event";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import type { Origin } from "@/lib/platform/database/types";
import { sha256 } from "@/lib/platform/hash";
import { Refusal } from "@/lib/platform/refusal";
import { runtime } from "@/lib/platform/runtime";
import { addRevision, noteIntake } from "./add-revision";
import { insertProposals } from "./insert-proposals";
import { type PreparedRevision, prepareRevision } from "./prepare-revision";
import { issueLink } from "./private-links";
import { parseProposal, type ProposalInput } from "./proposal-input";

export interface Intake {
  proposalId: string;
  number: number;
  outcome: "created" | "duplicate" | "conflict";
}

/**
 * The public form. `key` is the form's idempotency key and `client` the caller's network address. The receipt is the
 * same whether the gate passed or held the text. The caller wakes the worker once it has answered.
 */
export async function submitProposal(
  slug: string,
  submission: { key: string; client: string; input: unknown },
): Promise<Intake & { token: string }> {
  const event = await findPublicEvent(slug);
  if (!event) throw new Refusal("missing", "This event does not exist.");
  // The key leads to the private link, so it must be too long to guess.
  if (!/^[\w-]{32,100}$/.test(submission.key))
    throw new Refusal("invalid", "This form is out of date. Send it once more.");
  const revision = prepare(
    parseProposal("firstFromSpeaker", submission.input, await readChoices(event.id)),
    "outsider",
  );
  // Derived from the key, so that a retry gets the same link and cannot revive a revoked one.
  const token = createHmac("sha256", runtime().secret)
    .update(`${event.id} ${submission.key}`)
    .digest("base64url")
    .slice(0, 32);

  return changeEvent({ event, actor: "speaker" }, async (change) => {
    await limitRate("submit", submission.client, change.tx);
    const intake = await takeIn(change, submission.key, "form", revision);
    if (intake.outcome !== "duplicate" && !isCallOpen(change.event)) {
      throw new Refusal("forbidden", "The call for proposals is closed. Copy your text and write to the organizers.");
    }
    if (intake.outcome === "created") {
      await issueLink(
        change,
        { id: intake.proposalId, number: intake.number },
        revision.content.speakers,
        "receipt",
        token,
      );
    }
    return { ...intake, token };
  });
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
