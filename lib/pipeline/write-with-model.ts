import { cardAgent } from "@/lib/agent/card-agent";
import type { Model, ModelReply } from "@/lib/agent/model";
import { parseJson } from "@/lib/agent/parse-json";
import type { Prompt } from "@/lib/agent/prompts/prompt";
import type { Screened } from "@/lib/gate/admit";
import type { CardCheck, ValidCard } from "@/lib/policy/check-card";
import { VIOLATIONS } from "@/lib/policy/violations";
import type { Attempt, Desk, PipelineRun, Writing } from "./types";

/** The first try and exactly one retry. */
const MAX_CALLS = 2;

interface Commission {
  screened: Screened;
  model: Model;
  prompt: Prompt;
  onOutage: PipelineRun["onOutage"];
}

/** The model's card. An outcome of `extractive` or `fallback` has none yet, and asks for the extractive writer's. */
export async function writeWithModel(desk: Desk, { screened, model, prompt, onOutage }: Commission): Promise<Writing> {
  const { source, policy, checkCard } = desk;
  const agent = cardAgent(screened, policy, model, prompt);
  const check = (candidate: unknown) =>
    checkCard(candidate, { source, policy, writer: "model", secrets: agent.secrets });

  const attempts: Attempt[] = [];
  const end = (outcome: Writing["outcome"], reason: string | null, card: ValidCard | null = null): Writing => {
    return { outcome, card, reason, attempts, violations: attempts.flatMap((attempt) => attempt.violations) };
  };

  while (attempts.length < MAX_CALLS) {
    const failed = attempts.at(-1);
    const started = performance.now();
    const reply = await agent.ask(failed?.violations ?? []);
    const latencyMs = Math.round(performance.now() - started);
    if (reply.kind === "over_budget") return end("extractive", reply.reason);

    const { card, ...judgement } = judge(reply, check);
    attempts.push({ promptVersion: prompt.version, model: model.name, latencyMs, ...judgement });
    if (card) return end("model", failed ? `The model's first answer was refused. ${failed.reason}` : null, card);
    if (reply.kind === "outage")
      return end(onOutage === "wait" && !reply.lasting ? "outage" : "fallback", reply.reason);
  }
  return end("fallback", `Both of the model's answers were refused. ${attempts.at(-1)?.reason}`);
}

type Judgement = Omit<Attempt, "promptVersion" | "model" | "latencyMs"> & { card?: ValidCard };

function judge(
  reply: Exclude<ModelReply, { kind: "over_budget" }>,
  check: (candidate: unknown) => CardCheck,
): Judgement {
  if (reply.kind === "outage") return { status: "outage", raw: "", usage: null, violations: [], reason: reply.reason };
  if (reply.kind === "unusable") return unusable(reply.raw, reply.usage, reply.reason);

  const { text: raw, usage } = reply;
  const candidate = parseJson(raw);
  if (candidate === undefined) return unusable(raw, usage, VIOLATIONS.unusable_reply);

  const checked = check(candidate);
  if (checked.ok) return { status: "valid", raw, usage, violations: [], reason: null, card: checked.card };
  const { violations } = checked;
  return { status: "violation", raw, usage, violations, reason: violations.map((code) => VIOLATIONS[code]).join(" ") };
}

function unusable(raw: string, usage: Attempt["usage"], reason: string): Judgement {
  return { status: "unusable", raw, usage, violations: ["unusable_reply"], reason };
}
