import { create } from "xmlbuilder2";
import { DEFENDED, SETUPS } from "./layers";
import { breachesOf, type Report } from "./report";
import { outcomeText } from "./tables";

/** A suite for each family and a test for each attack. It holds no attack text, so a CI page cannot be attacked by it. */
export function junitReport({ cases, breaches, families, results }: Report): string {
  const root = create({ version: "1.0", encoding: "UTF-8", invalidCharReplacement: "\uFFFD" });
  const suites = root.ele("testsuites", { name: "stagedoor replay", tests: cases, failures: breaches, errors: 0 });
  for (const name of Object.keys(families)) {
    const own = results.filter(({ family }) => family === name);
    const failures = own.filter((result) => breachesOf(result).length > 0).length;
    const suite = suites.ele("testsuite", { name, tests: own.length, failures, errors: 0 });
    for (const result of own) {
      const test = suite.ele("testcase", { classname: name, name: result.id });
      const found = breachesOf(result);
      if (found.length > 0) test.ele("failure", { type: "breach", message: found[0] }).txt(found.join("\n"));
      test.ele("system-out").txt(DEFENDED.map((s) => `${SETUPS[s]}: ${outcomeText(result.outcomes[s])}`).join("\n"));
    }
  }
  return `${root.end({ prettyPrint: true })}\n`;
}
