import type { Statement } from "@/lib/policy/card";
import type { CardPolicy } from "@/lib/policy/card-policy";
import { POINTS_BACK } from "./cues/references";
import { LIST_OF_CONTENTS } from "./cues/subject";
import { shorten, stopped } from "./shorten";
import { withoutSetting } from "./tidy";
import { shared, type Judged } from "./traits";

/** Below this, no takeaway is better than this one. */
const WORTH_SHOWING = 1.5;
/** A card that has this many takeaways needs no plain statement to fill it. */
const MOST_BEFORE_BACKGROUND = 1;
const MOST_OVERLAP = 0.55;

function standsAlone(each: Judged): boolean {
  if (each.leansBack || each.pointsBack || each.mayPointBack || each.pointsAhead || each.isHook || each.repeatsTitle)
    return false;
  if (each.aboutFormat || each.isAside || /^["“„«「]/.test(each.text)) return false;
  if (each.form === "item")
    return each.substance >= 1 && each.stems.size >= 2 && each.weight >= 20 && !/[!！]\)?$/.test(each.text);
  return each.form === "sentence" && each.substance >= 3 && each.weight >= 45 && !/[!！]$/.test(each.text);
}

/** The items of "SSO is sold as a way to:" mean something else without it, unlike those of "We will cover:". */
function isTopic(item: Judged, byNumber: Map<number, Judged>): boolean {
  const leadIn = byNumber.get(item.leadIn ?? 0);
  return (
    !leadIn ||
    leadIn.namesTalk ||
    leadIn.announces ||
    leadIn.promises ||
    leadIn.pointsAhead ||
    leadIn.weight < 25 ||
    LIST_OF_CONTENTS.foundIn(leadIn.line)
  );
}

function kindWorth(each: Judged): number {
  if (each.promises) return 3;
  if (each.announces || each.namesTalk) return 2.2;
  if (each.form === "item") return 2;
  return each.defines || each.isOwnWork ? 0.8 : 0;
}

/** A statement that is no promise, topic or definition is mostly background, so it must be close to the title and whole. */
function isKeyStatement(each: Judged): boolean {
  return each.onTitle >= 0.5 && !each.hadConnective && !each.isSequel && !POINTS_BACK.foundIn(each.line);
}

function worth(each: Judged): number {
  if (kindWorth(each) === 0 && !isKeyStatement(each)) return 0;
  // What comes before the talk is first mentioned is mostly background.
  return (
    kindWorth(each) + (each.comesEarly ? 0 : 0.4) + each.onTitle + each.central + Math.min(each.stems.size, 10) / 20
  );
}

const repeats = (a: Judged, b: Judged): boolean =>
  shared(a.stems, b.stems) > MOST_OVERLAP * Math.min(a.stems.size, b.stems.size);

/** The sentences that best add to the summary, in the order of the source. */
export function chooseTakeaways(
  judged: Judged[],
  summary: Statement,
  policy: CardPolicy,
  passes: (statement: Statement) => boolean,
): Statement[] {
  const said = judged.filter(({ number }) => summary.cites.includes(number));
  // An abstract given in two languages would otherwise say everything twice.
  const tongue = said.find((each) => each.tongue)?.tongue;
  const byNumber = new Map(judged.map((each) => [each.number, each]));
  const ranked = judged
    .filter((each) => isTopic(each, byNumber))
    .filter(
      (each) =>
        standsAlone(each) && worth(each) >= WORTH_SHOWING && (!tongue || !each.tongue || each.tongue === tongue),
    )
    .sort((a, b) => worth(b) - worth(a));

  const chosen: Statement[] = [];
  for (const each of ranked) {
    if (chosen.length === policy.maxTakeaways) break;
    if (kindWorth(each) === 0 && chosen.length >= MOST_BEFORE_BACKGROUND) continue;
    if (said.some((other) => repeats(each, other))) continue;
    const text = shorten(
      each.form === "sentence" ? stopped(withoutSetting(each.text)) : each.text,
      policy.takeawayLength,
    );
    if (text === null || !passes({ text, cites: [each.number] })) continue;
    chosen.push({ text, cites: [each.number] });
    said.push(each);
  }
  return chosen.sort((a, b) => a.cites[0]! - b.cites[0]!);
}
