import type { CardSource } from "@/lib/policy/card";
import { LIST_MARKER } from "@/lib/text/blocks";
import { wordLine } from "@/lib/text/phrases";
import { STOP_WORDS } from "@/lib/text/stop-words";
import { wordsOf } from "@/lib/text/words";
import { BIOGRAPHY, EMPTY_LABEL, OFF_SUBJECT, OFF_SUBJECT_LABEL } from "./cues/off-subject";
import { ANNOUNCES } from "./cues/subject";
import { capitalise, tidy } from "./tidy";

interface TidySentence {
  number: number;
  text: string;
  words: string[];
}

const LABEL = /^([^:：.!?]{1,40})(?:[:：] ?|$)/;
const PERSONAL_PRONOUN = /^(?:he|she|his|her)$/;
/** A biography that starts after this many sentences on the subject is taken to run to the end. */
const FULL_DESCRIPTION = 3;

/** Far above any real abstract. */
const MOST_SENTENCES = 400;

/** The tidied sentences that are not flagged, and are not biography, logistics or the like, nor under such a heading. */
export function subjectSentences({ sentences, flagged }: CardSource): TidySentence[] {
  const kept: TidySentence[] = [];
  const skipped = new Set(flagged);
  const people = new Set<string>();
  let inOtherSection = false;

  for (const [at, raw] of sentences.slice(0, MOST_SENTENCES).entries()) {
    if (skipped.has(at + 1) || !/\p{L}/u.test(raw)) continue;
    const whole = tidy(raw);
    const [labelled = "", name = ""] = LABEL.exec(whole) ?? [];
    const label = wordLine(wordsOf(name));
    const hasOtherLabel = name !== "" && OFF_SUBJECT_LABEL.foundIn(label);
    if (labelled === whole && !LIST_MARKER.test(raw)) inOtherSection = hasOtherLabel && kept.length > 0;
    if (hasOtherLabel || inOtherSection) continue;

    const text = name !== "" && EMPTY_LABEL.foundIn(label) ? capitalise(whole.slice(labelled.length)) : whole;
    const words = wordsOf(text);
    const line = wordLine(words);
    const [first = ""] = words;
    const goesOnAboutPerson =
      people.size > 0 && words.slice(0, 6).some((word) => people.has(word) || PERSONAL_PRONOUN.test(word));
    if ((goesOnAboutPerson || BIOGRAPHY.foundIn(line)) && !ANNOUNCES.foundIn(line)) {
      if (!STOP_WORDS.has(first)) people.add(first);
      inOtherSection = kept.length >= FULL_DESCRIPTION && !STOP_WORDS.has(first);
    } else if (OFF_SUBJECT.foundIn(line)) inOtherSection = /[:：]$/.test(text) && kept.length > 0;
    else kept.push({ number: at + 1, text, words });
  }
  return kept;
}
