import type { CardSource, Draft, Statement } from "@/lib/policy/card";
import type { CardPolicy } from "@/lib/policy/card-policy";
import { statementChecker } from "@/lib/policy/check-card";
import { candidatesOf } from "./candidates";
import { summaryOptions } from "./summary";
import { chooseTakeaways } from "./takeaways";
import { namedTopics } from "./topics";
import { judge } from "./traits";

/** A card made of the speaker's own sentences, or null where none will do. */
export function extractCard(source: CardSource, policy: CardPolicy): Draft | null {
  const violationsOf = statementChecker({ source, policy, writer: "extract" });
  const passes = (statement: Statement): boolean => violationsOf(statement).length === 0;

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
