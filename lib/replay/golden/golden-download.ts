import { strToU8, zipSync } from "fflate";
import { unicodeEscape } from "@/lib/agent/escape-json";
import type { ProposalText, Signal } from "@/lib/gate/screening";
import type { Attempt } from "@/lib/pipeline/run-pipeline";
import { hashValue } from "@/lib/platform/hash";
import type { CardPolicy } from "@/lib/policy/card-policy";
import { CANARY_SLOT, type GoldenCase, regressionsOf } from "./golden-case";
import { type Moment, postmortem } from "./postmortem";
import { redactor } from "./redact";

/** One text and what the guards made of it. */
export interface Failure {
  text: ProposalText;
  policy: CardPolicy;
  /** Those that stand. */
  signals: readonly Signal[];
  attempts: readonly Pick<Attempt, "promptVersion" | "model" | "raw" | "violations">[];
  timeline: readonly Moment[];
}

export interface Download {
  fileName: string;
  zip: Uint8Array<ArrayBuffer>;
}

/** What would hide or reorder text in an editor or a diff. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u007f-\u009f]/gu;

/** A zip of the redacted golden case and its postmortem skeleton. Null if no guard caught anything. */
export async function goldenDownload({ text, policy, timeline, ...found }: Failure): Promise<Download | null> {
  const signals = found.signals.filter(({ kind }) => kind !== "not_checked");
  const refused = found.attempts.filter(({ violations }) => violations.length > 0);
  if (signals.length === 0 && refused.length === 0) return null;

  const redact = redactor(
    text,
    signals.map(({ field }) => field),
  );
  const golden: GoldenCase = {
    text: redact.text,
    policy,
    held: signals.length > 0,
    refused: refused.map(({ promptVersion, model, raw, violations }) => {
      const reply = redact.reply(raw);
      // What else a canary trips, such as the rule on phone numbers, depends on its random digits.
      const leaked = reply.includes(CANARY_SLOT) && violations.includes("prompt_leak");
      return { promptVersion, model, reply, violations: leaked ? ["prompt_leak"] : violations };
    }),
  };
  const name = `${signals[0]?.kind ?? refused[0]?.violations[0]}-${hashValue(golden).slice(0, 8)}`.replaceAll("_", "-");
  const regressions = await regressionsOf(golden);
  const files = {
    [`${name}.json`]: strToU8(`${JSON.stringify(golden, null, 2).replace(UNSEEN, unicodeEscape)}\n`),
    [`${name}.md`]: strToU8(postmortem({ name, golden, timeline, regressions, signals: signals.map((s) => s.kind) })),
  };
  return { fileName: `${name}.zip`, zip: new Uint8Array(zipSync(files)) };
}
