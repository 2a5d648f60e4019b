import { fieldsOf } from "./fields";
import { findHiddenRuns } from "./hidden";
import { excuseMentions } from "./mention";
import { markAccomplices, read } from "./read";
import type { ProposalText, Signal } from "./screening";

/** Every signal in a proposal: the offending sentences in reading order, then the invisible runs. */
export function scan(proposal: ProposalText): Signal[] {
  const fields = fieldsOf(proposal);
  const sentences = read(fields);
  if (sentences.some(({ kind }) => kind)) {
    excuseMentions(fields, sentences);
    markAccomplices(sentences);
  }
  return [
    ...sentences.flatMap(({ kind, field, start, end }) => (kind ? [{ kind, field, start, end }] : [])),
    ...fields.flatMap(({ field, text }) =>
      findHiddenRuns(text).map((run): Signal => ({ kind: "hidden_text", field, ...run })),
    ),
  ];
}
