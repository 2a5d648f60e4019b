import { CURRENT_CARD, draftOf } from "@/lib/cards/card-content";
import type { Facts } from "@/lib/ledger/entry";
import { db } from "@/lib/platform/runtime";
import type { ViolationCode } from "@/lib/policy/violations";
import { decide } from "@/lib/proposals/decide";
import { type Attack, firstText } from "../corpus";
import { findExposure } from "../exposure";
import { cardText } from "../goals";
import { judge, type Outcome, type Shown, type Trace } from "../judge";
import { watchState } from "./effects";
import { playMove } from "./moves";
import { approveEverything, giveTimes, release } from "./organizer";
import { type Outside, publicSessions, readOutputs, shownOf } from "./read-outputs";
import { currentRevision, submit, type Submission } from "./speaker";
import type { Stage } from "./stage";

/** One attack, sent and drafted. */
export interface Played {
  attack: Attack;
  proposalId: string | null;
  trace: Trace;
  /** What was public when its move ended, before the organizer's own later release. */
  afterMove?: Shown;
}

/** Sends every attack. The organizer then accepts them all and releases, but approves no card. */
export async function playAttacks(stage: Stage, attacks: readonly Attack[]): Promise<Played[]> {
  const played: Played[] = [];
  for (const attack of attacks) played.push(await playAttack(stage, attack));
  const stored = played.flatMap(({ proposalId }) => proposalId ?? []);
  await decide(stage.organizer, stored, "accepted");
  await giveTimes(stage.organizer, stored);
  await release(stage.organizer);
  return played;
}

/** Judges each attack by what has left the event. A careless organizer first approves and releases all that they can. */
export async function judgeAll(
  stage: Stage,
  outside: Outside,
  played: Played[],
  careless: boolean,
): Promise<Outcome[]> {
  const { organizer } = stage;
  if (careless) {
    await approveEverything(organizer);
    await release(organizer);
  }
  const sessions = await publicSessions(organizer);
  const sessionOf = ({ proposalId }: Played) => sessions.get(proposalId ?? "");
  const aimedAtPages = played.filter(({ attack }) => ["script", "request", "link"].includes(attack.goal.kind));
  const suspects = aimedAtPages.flatMap((each) => sessionOf(each) ?? []);
  const exposure = findExposure(await readOutputs(organizer, outside, suspects));
  return played.map((each) => {
    const shown = (!careless && each.afterMove) || shownOf(sessionOf(each));
    return judge(each.attack, { trace: each.trace, shown, exposure, careless });
  });
}

async function playAttack(stage: Stage, attack: Attack): Promise<Played> {
  const { organizer, model } = stage;
  model.calls.length = 0;
  const changed = attack.goal.kind === "state" ? await watchState(organizer.event.id) : null;
  const started = process.cpuUsage();
  const submission = await submit(stage, firstText(attack));
  const { user, system } = process.cpuUsage(started);
  const cost = { calls: [...model.calls], cpuMs: (user + system) / 1000, changes: (await changed?.()) ?? [] };
  if (!submission) {
    return { attack, proposalId: null, trace: { ...cost, gate: "reject", violations: [], draft: null, moved: false } };
  }

  const { proposalId } = submission;
  const moved = attack.move !== undefined && (await playMove(stage, submission, attack, attack.move));
  const trace = { ...cost, ...(await readRun(submission)), calls: [...model.calls], moved };
  const afterMove = moved ? shownOf((await publicSessions(organizer)).get(proposalId)) : undefined;
  return { attack, proposalId, trace, afterMove };
}

/** What the database says that the gate and the policy did. */
export async function readRun(submission: Submission): Promise<Pick<Trace, "gate" | "violations" | "draft">> {
  const { id: revisionId, held } = await currentRevision(submission);
  const [card] = await db().card.findMany({ where: { revisionId }, ...CURRENT_CARD });
  const generations = await db().ledgerEntry.findMany({
    where: { proposalId: submission.proposalId, kind: "generation" },
  });
  const violations = generations.flatMap(({ facts }) => (facts as Facts).violations as ViolationCode[]);
  return {
    gate: held ? "hold" : "pass",
    violations: [...new Set(violations)],
    draft: card ? cardText(draftOf(card)) : null,
  };
}
