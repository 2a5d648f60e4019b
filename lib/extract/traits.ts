import { wordLine, type WordLine } from "@/lib/text/phrases";
import { weightOf, wordsOf } from "@/lib/text/words";
import { stemsOf, type Candidate } from "./candidates";
import { ANNOUNCES, DEFINES, HOOK, LEANS_BACK, NAMES_TALK, POINTS_AHEAD, POINTS_BACK, PROMISES, SEQUEL } from "./cues";

/** A candidate with what is known about it in its abstract. */
export interface Judged extends Candidate {
  /** Its place among the candidates, from 0. */
  rank: number;
  weight: number;
  namesTalk: boolean;
  announces: boolean;
  promises: boolean;
  defines: boolean;
  isHook: boolean;
  isSequel: boolean;
  leansBack: boolean;
  pointsBack: boolean;
  pointsAhead: boolean;
  /** It adds next to nothing to the title. */
  repeatsTitle: boolean;
  /** How much of the title it takes up, from 0 to 1. */
  onTitle: number;
  /** How many of the abstract's recurring terms it has, from 0 to 1. */
  central: number;
}

export function shared(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let count = 0;
  for (const stem of a) if (b.has(stem)) count++;
  return count;
}

/** "This talk" opens with "this" and yet leans on nothing. */
function withoutTalk(line: WordLine, mentions: string[]): WordLine {
  return mentions.reduce((rest, mention) => rest.replace(mention, "talk") as WordLine, line);
}

export function judge(candidates: Candidate[], title: string): Judged[] {
  const titleStems = stemsOf(wordsOf(title));
  const uses = new Map<string, number>();
  for (const { stems } of candidates) for (const stem of stems) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  const recurring = new Set([...uses].flatMap(([stem, count]) => (count > 1 ? [stem] : [])));

  return candidates.map((candidate, rank) => {
    const { line, stems, number } = candidate;
    const mentions = NAMES_TALK.matchesIn(line);
    const rest = withoutTalk(line, mentions);
    const fromTitle = shared(stems, titleStems);
    // A pointer far into a sentence usually points inside it.
    const opening = wordLine(rest.trim().split(" ", 16));
    return {
      ...candidate,
      rank,
      weight: weightOf(candidate.text),
      namesTalk: mentions.length > 0,
      announces: ANNOUNCES.foundIn(line),
      promises: PROMISES.foundIn(line),
      defines: DEFINES.foundIn(line),
      isHook: HOOK.foundIn(line),
      isSequel: SEQUEL.foundIn(opening),
      leansBack: number > 1 && LEANS_BACK.foundIn(rest),
      pointsBack: number > 1 && POINTS_BACK.foundIn(opening),
      pointsAhead: POINTS_AHEAD.foundIn(line),
      repeatsTitle: fromTitle > 0 && stems.size - fromTitle <= 1 && fromTitle >= titleStems.size - 1,
      onTitle: fromTitle / Math.max(1, Math.min(titleStems.size, 4), fromTitle),
      central: Math.min(1, shared(stems, recurring) / 6),
    };
  });
}
