import type { CardSource, Statement } from "./card";
import { Passage, type Evidence } from "./evidence";
import { hasInventedName } from "./names";
import { hasInventedNumber } from "./numbers";
import { claimsStanding } from "./standing";
import { supportFault, type Role } from "./support";
import type { ViolationCode } from "./violations";

/** The rules that tie a model's or an extracted statement to what the speaker wrote. */
export function* groundingViolations(
  { text, cites }: Statement,
  role: Role,
  source: CardSource,
  whole: Omit<Evidence, "cited">,
): Generator<ViolationCode> {
  const numbers = new Set(cites);
  if (source.flagged.some((sentence) => numbers.has(sentence))) yield "cites_flagged";
  if (claimsStanding(text, whole.clean)) yield "standing_claim";
  const cited = source.sentences.filter((_, at) => numbers.has(at + 1));
  // Most extracts are whole sentences, word for word, which leaves nothing to compare.
  if (text === cited.join(" ")) return;

  const evidence = { ...whole, cited: new Passage(cited) };
  const fault = supportFault(text, role, evidence);
  if (fault) yield fault;
  if (hasInventedNumber(text, evidence)) yield "invented_number";
  if (hasInventedName(text, evidence)) yield "invented_name";
}
