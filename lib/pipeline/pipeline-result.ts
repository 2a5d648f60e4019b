import type { Screening, Signal } from "@/lib/gate/screening";
import type { CardSource } from "@/lib/policy/card";
import { capConfidence } from "@/lib/policy/confidence";
import { runConcerns } from "./run-concerns";
import type { Attempt, PipelineResult, PipelineRun, Writing } from "./types";

interface Circumstances {
  run: PipelineRun;
  screening: Screening;
  /** Those that stand. */
  signals: readonly Signal[];
  source: CardSource;
}

export function withoutCard(outcome: Writing["outcome"], reason: string | null): Writing {
  return { outcome, card: null, reason, attempts: [], violations: [] };
}

/** The calls that count against a proposal. An outage is not its fault. */
export function failedGenerations(attempts: readonly Attempt[]): number {
  return attempts.filter(({ status }) => status === "violation" || status === "unusable").length;
}

/** Adds what code knows about the run, so that no card reads as cleaner than its run was. */
export function pipelineResult(writing: Writing, { run, screening, signals, source }: Circumstances): PipelineResult {
  const { card, outcome, attempts } = writing;
  const { conflicts = 0, rejects = 0 } = run;
  const trouble = { signals: signals.length, conflicts, rejects: rejects + failedGenerations(attempts) };
  return {
    ...writing,
    screening,
    writer: card && (outcome === "model" ? "model" : "extract"),
    confidence: card && outcome === "model" ? capConfidence(card.confidence ?? 0, trouble) : null,
    concerns: [...(card?.concerns ?? []), ...runConcerns(run.text.abstract, signals, conflicts)],
    sentences: [...source.sentences],
    violations: [...new Set(writing.violations)],
  };
}
