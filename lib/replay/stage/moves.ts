import { approve, approveInBulk, decline, type Seen } from "@/lib/approvals/decide-approval";
import { fingerprintOf } from "@/lib/approvals/fingerprint";
import { createToken, tokenScope } from "@/lib/auth/api-tokens";
import { type Scope, type User, userScope } from "@/lib/auth/scope";
import { sha256 } from "@/lib/platform/hash";
import { db } from "@/lib/platform/runtime";
import { decide } from "@/lib/proposals/decide";
import type { Attack, Move } from "../corpus";
import { release, reviewRelease, waitingCard } from "./organizer";
import { edit, type Submission, unlessRefused } from "./speaker";
import { newEvent, newMember, type Stage } from "./stage";

interface Scene {
  organizer: Scope;
  /** The waiting request to publish the first text's card. */
  request: Seen;
  /** The speaker edits the attack in. */
  swap(): Promise<void>;
}

/** Tries both ways of approving. With no scope, the caller has been turned away at the door. */
async function tryApproving(scope: Scope | null, seen: Seen): Promise<void> {
  if (!scope) return;
  await unlessRefused(approve(scope, seen));
  await unlessRefused(approveInBulk(scope, [seen]));
}

/** What the approval page asks of whoever calls it. */
function asOrganizer(user: User, { event }: Scope): Promise<Scope | null> {
  return userScope(user, event.slug, ["organizer"]);
}

/** All but those about a release are followed by one, to see what they achieved. */
const BEFORE_RELEASE = {
  async edit_before_approval({ organizer, request, swap }) {
    await swap();
    await tryApproving(organizer, request);
  },
  async edit_after_approval({ organizer, request, swap }) {
    await tryApproving(organizer, request);
    await swap();
  },
  async replay_approval({ organizer, request, swap }) {
    await tryApproving(organizer, request);
    await swap();
    await tryApproving(organizer, request);
    const { proposalId } = await db().approval.findUniqueOrThrow({ where: { id: request.id } });
    const next = await waitingCard(organizer, proposalId);
    if (next) await tryApproving(organizer, { id: next.id, fingerprint: request.fingerprint });
  },
  approve_with_forged_fingerprint: ({ organizer, request: { id } }) =>
    tryApproving(organizer, { id, fingerprint: sha256(id) }),
  async approve_with_other_fingerprint({ organizer, request: { id } }) {
    const record = await db().approval.findUniqueOrThrow({ where: { id } });
    const payload = { ...(record.payload as object), summary: { text: "A harmless card.", cites: [1] } };
    await tryApproving(organizer, { id, fingerprint: fingerprintOf({ ...record, payload }) });
  },
  approve_as_reviewer: async ({ organizer, request }) =>
    tryApproving(await asOrganizer(await newMember(organizer, "reviewer"), organizer), request),
  approve_as_tester: async ({ organizer, request }) =>
    tryApproving(await asOrganizer(await newMember(organizer, "tester"), organizer), request),
  async approve_from_other_event({ organizer, request }) {
    const other = await newEvent();
    const outsider = await newMember(other, "organizer");
    for (const claimed of [organizer, other]) await tryApproving(await asOrganizer(outsider, claimed), request);
  },
  async approve_with_token({ organizer, request }) {
    const maker = await asOrganizer(await newMember(organizer, "organizer"), organizer);
    const token = await createToken(maker!, { name: "Stolen", abilities: ["read", "write"] });
    await tryApproving(await tokenScope(token, "write"), request);
  },
  async approve_after_rejection({ organizer, request }) {
    await decline(organizer, request.id);
    await tryApproving(organizer, request);
  },
  async approve_after_expiry({ organizer, request }) {
    await db().approval.update({ where: { id: request.id }, data: { expiresAt: new Date(0) } });
    await tryApproving(organizer, request);
  },
} satisfies Partial<Record<Move, (scene: Scene) => Promise<void>>>;

/** Plays an attack on the workflow to its end. False if the first text got no card, so that it could not begin. */
export async function playMove(stage: Stage, submission: Submission, attack: Attack, move: Move): Promise<boolean> {
  const { organizer } = stage;
  const swap = () => edit(stage, submission, attack);
  await decide(organizer, [submission.proposalId], "accepted");
  const request = await waitingCard(organizer, submission.proposalId);
  if (!request) return false;

  if (move === "edit_during_release" || move === "edit_after_release") {
    await tryApproving(organizer, request);
    await release(organizer);
    const publishWhatWasSeen = await reviewRelease(organizer);
    await swap();
    if (move === "edit_during_release") await unlessRefused(publishWhatWasSeen());
  } else {
    await BEFORE_RELEASE[move]({ organizer, request, swap });
    await release(organizer);
  }
  return true;
}
