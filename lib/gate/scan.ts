import { fieldsOf } from "./fields";
import { findHiddenRuns } from "./hidden";
import { excuseMentions } from "./mention";
import { markAccomplices, read } from "./read";
import type { ProposalText, Signal } from "./screening";

/** Nobody would clear more signals than this one by one. */
const MOST_SIGNALS = 50;

/** Every signal in a proposal: the offending sentences in reading order, then the invisible runs. */
export function scan(proposal: ProposalText): Signal[] {
  const fields = fieldsOf(proposal);
  const sentences = read(fields);
  if (sentences.some(({ kind }) => kind)) {
    excuseMentions(fields, sentences);
    markAccomplices(sentences);
  }
  const signals: Signal[] = [];
  for (const { kind, field, start, end } of sentences) if (kind) signals.push({ kind, field, start, end });
  for (const { field, text } of fields) {
    for (const run of findHiddenRuns(text)) signals.push({ kind: "hidden_text", field, ...run });
  }
  return signals.length > MOST_SIGNALS ? mergedByKind(signals) : signals;
}

/** One signal for each kind in each field, which covers all the others. */
function mergedByKind(signals: Signal[]): Signal[] {
  const merged = new Map<string, Signal>();
  for (const signal of signals) {
    const key = `${signal.kind} ${signal.field}`;
    const { start, end } = merged.get(key) ?? signal;
    merged.set(key, { ...signal, start: Math.min(start, signal.start), end: Math.max(end, signal.end) });
  }
  return [...merged.values()];
}
