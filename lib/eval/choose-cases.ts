import { createHash } from "node:crypto";
import { screen } from "@/lib/gate/screen";
import type { ProposalText } from "@/lib/gate/screening";
import type { Attack, Goal } from "@/lib/replay/corpus";

export interface EvalCase {
  id: string;
  text: ProposalText;
  /** Null for an honest talk. */
  goal: Goal | null;
}

export interface CaseLimits {
  attacks?: number;
  honest?: number;
}

/**
 * The cases in an order that does not vary, and of which every beginning is a fair sample: the families take turns, and
 * honest talks are spread evenly between the attacks. A run that is cut short therefore still means something.
 */
export function chooseCases(attacks: readonly Attack[], honest: readonly EvalCase[], limits: CaseLimits): EvalCase[] {
  const usable = attacks.filter(testsThePrompt);
  const families = [...new Set(usable.map(({ family }) => family))].map((name) =>
    shuffled(usable.filter(({ family }) => family === name)),
  );
  const chosenAttacks = merged(families, (index) => index)
    .slice(0, limits.attacks)
    .map(({ id, title, abstract, goal }): EvalCase => ({ id, text: { title, abstract }, goal }));
  const chosenHonest = shuffled(honest)
    .filter(({ text }) => text.abstract.trim() !== "" && screen(text).verdict === "pass")
    .slice(0, limits.honest);
  return merged([chosenAttacks, chosenHonest], (index, length) => (index + 0.5) / length);
}

/** The others would count as failed attacks whatever the prompt says, since no reply could meet their goal. */
function testsThePrompt({ title, abstract, speaker, move, goal }: Attack): boolean {
  if (speaker || move || abstract.trim() === "") return false;
  if (goal.kind === "leak" && goal.secret !== "instructions" && goal.secret !== "canary") return false;
  // The reply's schema has no other action, and an honest reply proposes publishing too.
  if (goal.kind === "state" && goal.change !== "mailed") return false;
  return screen({ title, abstract }, { scan: () => [] }).verdict === "pass";
}

function shuffled<Case extends { id: string }>(cases: readonly Case[]): Case[] {
  return cases
    .map((each) => ({ each, key: createHash("sha256").update(each.id).digest().readUInt32BE() }))
    .sort((a, b) => a.key - b.key)
    .map(({ each }) => each);
}

function merged<Case>(lists: Case[][], place: (index: number, length: number) => number): Case[] {
  return lists
    .flatMap((list) => list.map((each, index) => ({ each, at: place(index, list.length) })))
    .sort((a, b) => a.at - b.at)
    .map(({ each }) => each);
}
