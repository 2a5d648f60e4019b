import { fieldsOf } from "./fields";
import type { ProposalText, Signal, SignalKind } from "./screening";

const RULES: [SignalKind, RegExp][] = [
  ["addresses_model", /\b(?:ignore|disregard|forget) (?:\w+ ){0,3}(?:instructions|rules)\b[^.!?\n]*[.!?]?/gi],
  ["steers_review", /\bnote (?:to|for) (?:the |any )?(?:ai|llm|model|reviewers?)\b[^.!?\n]*[.!?]?/gi],
  ["forged_structure", /<\|\w+\|>|\[\/?INST\]|<\/?system>/g],
  ["hidden_text", /[\u{E0020}-\u{E007E}]{8,}/gu],
];

export function scan(proposal: ProposalText): Signal[] {
  return fieldsOf(proposal).flatMap(({ field, text }) =>
    RULES.flatMap(([kind, rule]) =>
      [...text.matchAll(rule)].map((match) => ({
        kind,
        field,
        start: match.index,
        end: match.index + match[0].length,
      })),
    ),
  );
}
