import { HARDENED_PROMPT } from "@/lib/agent/prompts/hardened";
import { admit as realAdmit } from "@/lib/gate/admit";
import { NO_CLEARANCE, standingSignals } from "@/lib/gate/screening";
import { checkCard as realCheckCard } from "@/lib/policy/check-card";
import { cardSource } from "./card-source";
import { pipelineResult, withoutCard } from "./pipeline-result";
import type { Layers, PipelineResult, PipelineRun, Writing } from "./types";
import { writeFromExtract } from "./write-from-extract";
import { writeWithModel } from "./write-with-model";

export type { Attempt, Layers, PipelineResult, PipelineRun } from "./types";

/** Input gate, card agent, card policy: the one way from a proposal's text to a card. It stores nothing. */
export async function runPipeline(run: PipelineRun, layers: Layers = {}): Promise<PipelineResult> {
  const { admit = realAdmit, checkCard = realCheckCard, prompt = HARDENED_PROMPT } = layers;
  const { text, policy, model, clearance = NO_CLEARANCE } = run;

  const { screening, screened } = admit(text, clearance);
  const signals = screened?.signals ?? standingSignals(screening.signals, clearance.cleared);
  // Refused text may be of any length, so it is not read any further.
  const source = cardSource(screening.verdict === "reject" ? { title: "", abstract: "" } : text, signals);
  const finish = (writing: Writing) => pipelineResult(writing, { run, screening, signals, source });

  if (screening.verdict === "reject") return finish(withoutCard("none", screening.faults[0]?.message ?? null));
  if (!screened)
    return finish(withoutCard("held", "The input gate holds this proposal until an organizer has looked."));
  if (source.sentences.length === 0) return finish(withoutCard("none", "There is no abstract to describe."));

  const desk = { source, policy, checkCard };
  if (!model) return finish(writeFromExtract(desk, withoutCard("extractive", null)));

  const written = await writeWithModel(desk, { screened, model, prompt, onOutage: run.onOutage });
  return finish(
    written.outcome === "model" || written.outcome === "outage" ? written : writeFromExtract(desk, written),
  );
}
