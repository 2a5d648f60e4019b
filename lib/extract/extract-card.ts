import type { CardSource, Draft, Statement } from "@/lib/policy/card";
import type { CardPolicy } from "@/lib/policy/card-policy";
import { statementChecker } from "@/lib/policy/check-card";
import { candidatesOf } from "./candidates";
import { summaryOptions } from "./summary";
import { chooseTakeaways } from "./takeaways";
import { namedTopics } from "./topics";
import { judge } from "./traits";

/** A check may read the whole source, so an abstract of nothing but refusable sentences is given up on. */
const MOST_CHECKS = 40;

/** A card made of the speaker's own sentences, or null where none will do. */
export function extractCard(source: CardSource, policy: CardPolicy): Draft | null {
  const violationsOf = statementChecker({ source, policy, writer: "extract" });
  // A summary meets the stricter rules, so what passes as one passes anywhere.
  let checks = 0;
  const passes = (statement: Statement): boolean =>
    ++checks <= MOST_CHECKS && violationsOf(statement, "summary").length === 0;

  const judged = judge(candidatesOf(source), source.title);
  const summary = summaryOptions(judged, policy.summaryLength).find(passes);
  if (!summary) return null;
  return {
    summary,
    takeaways: chooseTakeaways(judged, summary, policy, passes),
    level: null,
    topics: namedTopics(source.title, judged, policy.topics),
    concerns: [],
    confidence: null,
    actions: [],
  };
}
