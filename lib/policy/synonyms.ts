import { Vocabulary } from "@/lib/text/vocabulary";
import { wordsOf } from "@/lib/text/words";
import { SYNONYM_GROUPS } from "./synonym-groups";

const GROUPS = SYNONYM_GROUPS.trim().split("\n").map(wordsOf);
const ALL = new Vocabulary(GROUPS.flat());

/**
 * Whether the vocabulary has another word for a folded term. Only close forms count, since over a whole group loose
 * ones would match by chance. So would a single Han character.
 */
export function hasSynonym(vocabulary: Vocabulary, term: string): boolean {
  if (term.length < 2) return false;
  const forms = ALL.closeFormsOf(term);
  return GROUPS.some(
    (group) =>
      forms.some((form) => group.includes(form)) && group.some((word) => vocabulary.closeFormsOf(word).length > 0),
  );
}
