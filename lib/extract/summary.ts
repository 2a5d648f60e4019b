import type { Statement } from "@/lib/policy/card";
import { wordsOf } from "@/lib/text/words";
import { CJK_END, shorten, stopped } from "./shorten";
import { shared, substanceOf, type Judged } from "./traits";

interface Option extends Statement {
  score: number;
}

/** With nothing before it, "we will also" has nothing to add to. */
const ALSO = /(?<=\b(?:will|I|[Ww]e)|['’]ll) (?:also|then)(?= )/;
const FORM_SCORE = { sentence: 0, item: -3, question: -4, lead_in: -8, fragment: -7 };
/** With fewer terms of its own, a sentence such as "We will find out how." names no subject. */
const ENOUGH_SUBSTANCE = 6;

const when = (condition: boolean, points: number): number => (condition ? points : 0);

const isAboutTalk = (each: Judged): boolean => (each.namesTalk || each.announces || each.promises) && !each.aboutFormat;

/** How well the sentence says what the talk is about, if nothing that it refers to is missing. */
function aboutness(each: Judged): number {
  const speaksOfTalk = isAboutTalk(each);
  return (
    when(speaksOfTalk, 3.2) +
    when(speaksOfTalk && each.namesTalk, 1) +
    when(speaksOfTalk && each.namesTalk && each.announces, 0.7) +
    when(speaksOfTalk && each.comesEarly, 1) +
    when(each.defines && !each.namesTalk, 1.2) +
    when(!speaksOfTalk && each.isOwnWork && each.onTitle > 0, 1.3) +
    // The opening sentence is the only one that surely leans on nothing.
    when(!speaksOfTalk && each.rank === 0, 0.5) +
    2.5 * each.onTitle +
    each.central +
    1.2 / (1 + each.rank / 2) -
    Math.min(1.2, each.rank / 15) -
    when(each.isSequel, 2) -
    when(each.aboutFormat, each.announces ? 0 : 1) -
    when(each.hadConnective, 0.5) -
    when(each.isHook, speaksOfTalk ? 1 : 2.5) -
    when(each.isAside, 3) -
    when(each.repeatsTitle, 3)
  );
}

const vagueness = (substance: number): number => 0.8 * Math.max(0, ENOUGH_SUBSTANCE - substance);
const dependence = (each: Judged): number =>
  when(each.leansBack, 5) + (each.leansBack ? 0 : each.pointsBack ? 3.2 : when(each.mayPointBack, 1));

function alone(each: Judged, limit: number): Option[] {
  // A stray line, such as a button's label, says less than no card.
  if (each.form === "fragment" && each.onTitle === 0 && each.stems.size < 4) return [];
  const whole = each.form === "fragment" ? each.text : stopped(each.text.replace(ALSO, ""));
  const text = shorten(whole, limit);
  if (text === null) return [];
  const faults =
    dependence(each) +
    vagueness(text === whole ? each.substance : substanceOf(wordsOf(text))) +
    when(each.pointsAhead, 3) +
    when(each.isBesideSubject, 1.2) +
    when(text !== whole, isAboutTalk(each) ? 0.4 : 1.2);
  return [{ text, cites: [each.number], score: aboutness(each) + FORM_SCORE[each.form] - faults }];
}

/** Two sentences in a row, where one gives the subject and the other says what the talk does with it. */
function paired(first: Judged, second: Judged | undefined, limit: number): Option[] {
  if (second?.number !== first.number + 1 || second.form !== "sentence" || second.hadConnective || second.pointsAhead)
    return [];
  if (second.aboutFormat || (second.substance < 2 && !second.namesTalk)) return [];
  if (first.form !== "sentence" && first.form !== "question") return [];
  if (first.tongue && second.tongue && first.tongue !== second.tongue) return [];
  if (shared(first.stems, second.stems) > 0.6 * Math.min(first.stems.size, second.stems.size)) return [];
  const head = stopped(first.text);
  const text = head + (CJK_END.test(head) ? "" : " ") + stopped(second.text);
  if (text.length > limit) return [];
  const addsSubject = 2 * Math.max(0, first.onTitle - second.onTitle) + when(first.defines, 1);
  // Where the speaker never says what the talk does, one sentence is seldom more than background.
  const fillsOut = when(
    !isAboutTalk(first) &&
      !isAboutTalk(second) &&
      !second.isHook &&
      first.substance < 12 &&
      second.onTitle + second.central >= 0.5,
    1,
  );
  const faults =
    dependence(first) +
    vagueness(first.substance + second.substance) +
    when(first.form === "question" || first.isHook, 1.5) +
    when(first.weight < 40, 1) +
    when(first.rank > 0 && !first.defines && !first.namesTalk && !second.pointsBack, 0.6) +
    when(first.isSequel || first.aboutFormat, 1.5) +
    when(first.isBesideSubject && second.isBesideSubject, 1.2) +
    when(first.repeatsTitle, 4);
  const score = Math.max(aboutness(first), aboutness(second) + addsSubject) + fillsOut - faults - 0.8;
  return [{ text, cites: [first.number, second.number], score }];
}

/** A sentence that names the title's subject, then a later one that says what the talk does but not with what. */
function introduced(each: Judged, subject: Judged | undefined, limit: number): Option[] {
  if (!subject || subject.number >= each.number - 1 || each.form !== "sentence" || !isAboutTalk(each)) return [];
  if (each.onTitle >= subject.onTitle || each.leansBack || each.pointsBack || each.pointsAhead || each.isSequel)
    return [];
  return paired(subject, { ...each, number: subject.number + 1, hadConnective: false }, limit).map(
    ({ text, score }) => ({
      text,
      cites: [subject.number, each.number],
      score: score - 0.3 - dependence(each) / 2,
    }),
  );
}

/** The sentence that best says, by itself, what the title's subject is. */
function subjectOf(judged: Judged[]): Judged | undefined {
  const whole = judged.filter((each) => each.form === "sentence" && !each.isHook && dependence(each) === 0);
  return whole.find((each) => each.defines) ?? whole.find((each) => each.rank === 0 && each.onTitle >= 0.5);
}

/** "This talk covers:" with as many of its items as fit. */
function listed(leadIn: Judged, following: Judged[], limit: number): Option[] {
  if (leadIn.form !== "lead_in" || leadIn.weight < 12) return [];
  const isCjk = /[\u3040-\u9FFF]/.test(leadIn.text);
  const items: string[] = [];
  const write = (parts: string[]): string =>
    stopped(leadIn.text + (isCjk ? parts.join("；") : ` ${parts.join("; ")}`)).replace(/([?？])[;；]/g, "$1");
  for (const item of following) {
    const text = item.text.replace(/[.。]$/, "");
    const isNext = item.number === leadIn.number + items.length + 1 && item.form === "item";
    if (!isNext || write([...items, text]).length > limit) break;
    items.push(text);
  }
  if (items.length < 2) return [];
  const used = [leadIn, ...following.slice(0, items.length)];
  const cites = used.map(({ number }) => number);
  const onTitle = Math.max(...used.map((each) => each.onTitle));
  return [{ text: write(items), cites, score: aboutness({ ...leadIn, onTitle }) - dependence(leadIn) - 2 }];
}

const LONGEST_LIST = 8;

/** Every summary that the sentences allow, best first. */
export function summaryOptions(judged: Judged[], limit: number): Statement[] {
  const subject = subjectOf(judged);
  return judged
    .flatMap((each, at) => [
      ...alone(each, limit),
      ...paired(each, judged[at + 1], limit),
      ...introduced(each, subject, limit),
      ...listed(each, judged.slice(at + 1, at + 1 + LONGEST_LIST), limit),
    ])
    .sort((a, b) => b.score - a.score)
    .map(({ text, cites }) => ({ text, cites }));
}
