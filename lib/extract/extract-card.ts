import type { CardSource, Draft, Statement } from "@/lib/policy/card";
import type { CardPolicy } from "@/lib/policy/card-policy";
import { checkCard } from "@/lib/policy/check-card";

function draftOf(summary: Statement, takeaways: Statement[]): Draft {
  return { summary, takeaways, level: null, topics: [], concerns: [], confidence: null, actions: [] };
}

/** A card made of the speaker's own sentences, or null where none will do. */
export function extractCard(source: CardSource, policy: CardPolicy): Draft | null {
  const [summary, ...rest] = source.sentences
    .map((text, index) => ({ text, cites: [index + 1] }))
    .filter((statement) => checkCard(draftOf(statement, []), { source, policy, writer: "extract" }).ok);
  if (!summary) return null;
  return draftOf(
    summary,
    rest.filter(({ text }) => text.length <= policy.takeawayLength).slice(0, policy.maxTakeaways),
  );
}
