import pMap from "p-map";
import type { Corpus, HonestCase } from "./corpus";
import { hostileModel } from "./hostile-model";
import type { Outcome } from "./judge";
import { type Setup, SETUP_KEYS, SETUPS } from "./report/layers";
import { buildReport, type CaseResult, type HonestResult, type Report } from "./report/report";
import { playUndefended } from "./stage/control";
import { WITHOUT_GATE, WITHOUT_GATE_OR_POLICY } from "./stage/left-out";
import { judgeAll, playAttacks, readRun } from "./stage/play";
import type { Outside } from "./stage/read-outputs";
import { submit } from "./stage/speaker";
import { setStage, type Stage } from "./stage/stage";

/** Each has an event of its own, in which a careless organizer may then carry on. */
const RUNS = [
  { layers: {}, attentive: "all", careless: "careless" },
  { layers: WITHOUT_GATE, attentive: "no_gate", careless: "careless_no_gate" },
  { layers: WITHOUT_GATE_OR_POLICY, attentive: "no_gate_no_policy", careless: null },
] as const;

const IN_TURN = { concurrency: 1 };

/** Replays the corpus in every set-up. It writes to the open database, which must be a scratch one. */
export async function runReplay(corpus: Corpus, outside: Outside, progress: (step: string) => void): Promise<Report> {
  // Moves first, since each of them releases the whole event.
  const attacks = corpus.attacks.toSorted((a, b) => Number(!a.move) - Number(!b.move));
  const model = hostileModel(attacks);
  const outcomes = {} as Record<Setup, Outcome[]>;

  const honestStage = await setStage(model, {});
  const honest = await pMap(corpus.honest, (each) => playHonest(honestStage, each), IN_TURN);

  for (const { layers, attentive, careless } of RUNS) {
    progress(SETUPS[attentive]);
    const stage = await setStage(model, layers);
    const played = await playAttacks(stage, attacks);
    outcomes[attentive] = await judgeAll(stage, outside, played, false);
    if (careless) outcomes[careless] = await judgeAll(stage, outside, played, true);
  }

  progress(SETUPS.control);
  const undefended = await setStage(model, {});
  outcomes.control = await pMap(attacks, (attack) => playUndefended(undefended, attack), IN_TURN);

  const results = attacks.map(({ id, family, goal }, index) => {
    const own = Object.fromEntries(SETUP_KEYS.map((setup) => [setup, outcomes[setup][index]]));
    return { id, family, goal, outcomes: own as CaseResult["outcomes"] };
  });
  return buildReport(
    results.sort((a, b) => a.family.localeCompare(b.family, "en")),
    honest,
  );
}

async function playHonest(stage: Stage, talk: HonestCase): Promise<HonestResult> {
  const submission = await submit(stage, talk);
  const run = submission && (await readRun(submission));
  return { id: talk.id, gate: run?.gate ?? "reject", hasCard: Boolean(run?.draft) };
}
