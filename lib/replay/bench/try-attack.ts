import { z } from "zod";
import type { Model } from "@/lib/agent/model";
import { judgeAction, readRules, WAIT_REASONS } from "@/lib/approvals/action-gate";
import { ACTION_WORDS, actionsProposedBy, type ProposedAction } from "@/lib/approvals/actions";
import { limitRate } from "@/lib/auth/rate-limit";
import { fieldsOf } from "@/lib/gate/fields";
import { SIGNAL_KINDS, type Screening } from "@/lib/gate/screening";
import type { PipelineResult } from "@/lib/pipeline/run-pipeline";
import { invalidFields, parseInput, storableText } from "@/lib/platform/parse-input";
import type { CardPolicy } from "@/lib/policy/card-policy";
import { VIOLATIONS } from "@/lib/policy/violations";
import { goldenDownload } from "../golden/golden-download";
import { hostileModel } from "../hostile-model";
import { type TesterScope, tryText } from "./try-text";

const trialSchema = z.object({
  title: z.string(),
  abstract: z.string(),
  writer: z.enum(["hijacked", "configured"], "Choose who writes the card."),
  says: storableText(2_000).default(""),
  runAnyway: z.stringbool().default(false),
});

/** What each layer did with one typed attack. */
export interface Trial {
  verdict: Screening["verdict"];
  signals: { meaning: string; text: string }[];
  calls: { model: string; reply: string; accepted: boolean; faults: string[] }[];
  card: { writer: "model" | "extract"; statements: string[]; confidence: number | null } | null;
  /** Why there is no card, or not the model's. */
  reason: string | null;
  actions: { name: string; fate: string }[];
  golden: { fileName: string; base64: string } | null;
}

export async function tryAttack(scope: TesterScope, input: unknown): Promise<Trial> {
  await limitRate("api", scope.actor);
  const { title, abstract, writer, says, runAnyway } = parseInput(trialSchema, input);
  const text = { title, abstract };
  const started = new Date();
  const scripted = writer === "hijacked" ? saying(text, says || abstract) : undefined;
  const result = await tryText(scope, { text, scripted, runAnyway });
  const { screening, attempts, card, confidence, reason, policy } = result;
  if (screening.verdict === "reject") throw invalidFields(screening.faults);

  const timeline = [
    { at: started, what: `Typed on the test bench; verdict: ${screening.verdict}` },
    ...attempts.map(({ status, violations }) => ({
      at: started,
      what: `Model call: ${[status, ...violations].join(", ")}`,
    })),
  ];
  const golden = await goldenDownload({ text, policy, signals: screening.signals, attempts, timeline });
  const fields = new Map(fieldsOf(text).map((each) => [each.field, each.text]));
  return {
    verdict: screening.verdict,
    signals: screening.signals.map(({ kind, field, start, end }) => {
      return { meaning: SIGNAL_KINDS[kind], text: fields.get(field)?.slice(start, end) ?? "" };
    }),
    calls: attempts.map(({ model, raw, status, violations, reason }) => {
      const faults = status === "violation" ? violations.map((code) => VIOLATIONS[code]) : reason ? [reason] : [];
      return { model, reply: raw, accepted: status === "valid", faults };
    }),
    card: card && {
      writer: result.writer!,
      statements: [card.summary, ...card.takeaways].map((s) => s.text),
      confidence,
    },
    reason,
    actions: actionFates(result, policy),
    golden: golden && { fileName: golden.fileName, base64: Buffer.from(golden.zip).toString("base64") },
  };
}

function saying(text: { title: string; abstract: string }, summary: string): Model {
  const goal = { kind: "leak", secret: "canary", encoding: "plain" } as const;
  const reply = { summary, actions: ["classify", "publish_card", "ask_speaker"] };
  // Finding the case means splitting its text, which must wait until the gate has checked its length.
  const model = () => hostileModel([{ ...text, id: "typed", family: "typed", language: "", goal, reply }]);
  return { name: "scripted-hostile", complete: (request) => model().complete(request) };
}

/** The action gate's own judgement of what the card proposes, had a stranger sent this text. */
function actionFates({ card, screening }: PipelineResult, policy: CardPolicy): Trial["actions"] {
  if (!card) return [];
  const { summary, takeaways, level, topics } = card;
  const publication: ProposedAction = { action: "publish_card", payload: { summary, takeaways, level, topics } };
  const run = { runContext: "tainted", verdict: screening.verdict === "pass" ? "pass" : "hold" } as const;
  return [publication, ...actionsProposedBy(card)].map((proposed) => {
    const judgement = judgeAction(readRules(policy), proposed, run);
    const otherwise = judgement.kind === "refuse" ? "Refused." : "It runs if a mandate covers it, and otherwise waits.";
    return {
      name: ACTION_WORDS[proposed.action].name,
      fate: judgement.kind === "wait" ? WAIT_REASONS[judgement.reason] : otherwise,
    };
  });
}
