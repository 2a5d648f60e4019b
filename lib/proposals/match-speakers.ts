import type { ProposalContent } from "./content";
import type { ProposalInput } from "./proposal-input";

type Known = ProposalContent["speakers"][number];
type Typed = ProposalInput["speakers"][number];

/** Another address is another person, who must not inherit this one's claim. */
function keepsAddress({ email }: Typed, known: Known): boolean {
  return email === undefined || (email || null) === (known.email ?? null);
}

/**
 * Says who each speaker of an organizer's edit is, since their account, hours, answers and other talks go with that.
 * The surest signs are tried first: the place in the list decides only for someone who was renamed.
 */
export function matchSpeakers(typed: Typed[], before: Known[]): Known[] {
  const signs: ((speaker: Typed, known: Known, index: number) => boolean)[] = [
    (speaker, known) => speaker.name === known.name && keepsAddress(speaker, known),
    (speaker, known) => Boolean(speaker.email) && keepsAddress(speaker, known),
    (speaker, known) => speaker.name === known.name && !known.email,
    (speaker, known, index) => known === before[index] && keepsAddress(speaker, known),
  ];
  const matches: (Known | undefined)[] = [];
  for (const isSame of signs) {
    for (const [index, speaker] of typed.entries())
      matches[index] ??= before.find((known) => !matches.includes(known) && isSame(speaker, known, index));
  }
  return typed.map(({ name, biography, email }, index) => ({
    id: matches[index]?.id ?? crypto.randomUUID(),
    email: email || (matches[index]?.email ?? null),
    name,
    biography,
  }));
}
