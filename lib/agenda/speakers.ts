import type { Byline } from "@/lib/proposals/content";
import { type Programme, WITHHELD_NAME } from "@/lib/releases/programme";
import { groupBy } from "@/lib/solver/group-by";
import { fold } from "@/lib/text/fold";

export interface PublicSpeaker extends Byline {
  sessionNumbers: number[];
}

const indexed = new WeakMap<Programme, Map<string, PublicSpeaker>>();

/** By id. A speaker whose name is held has no page, and each gets the first biography that is public. */
export function speakersOf(programme: Programme): Map<string, PublicSpeaker> {
  const known = indexed.get(programme);
  if (known) return known;
  const speakers = new Map<string, PublicSpeaker>();
  for (const session of programme.sessions) {
    for (const byline of session.speakers.filter(isNamed)) {
      const speaker = speakers.get(byline.id) ?? { ...byline, sessionNumbers: [] };
      speaker.biography ||= byline.biography;
      speaker.sessionNumbers.push(session.number);
      speakers.set(byline.id, speaker);
    }
  }
  indexed.set(programme, speakers);
  return speakers;
}

export function isNamed({ name }: Byline): boolean {
  return name !== WITHHELD_NAME;
}

/** In alphabetical order, under the first letter of the name as it is given. */
export function speakersByInitial(programme: Programme): [initial: string, speakers: PublicSpeaker[]][] {
  const { compare } = new Intl.Collator("en");
  const sorted = [...speakersOf(programme).values()].sort((a, b) => compare(a.name, b.name));
  const initialOf = (name: string): string => /^[^\p{L}\p{N}]*(\p{L})/u.exec(fold(name))?.[1]?.toUpperCase() ?? "#";
  return [...groupBy(sorted, ({ name }) => [initialOf(name)])].sort(([a], [b]) => compare(a, b));
}
