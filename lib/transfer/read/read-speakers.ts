import { z } from "zod";
import type { Person, RawEntry } from "../formats/source";
import { IMPORT_LIMITS } from "../limits";
import { error, type Problem, quote, warning } from "../problem";
import { readableText } from "../values/readable-text";
import { label, PLACEHOLDER, storable } from "../values/storable";
import type { EntrySpeaker } from "./entry";

const emailSchema = z.email({ pattern: z.regexes.unicodeEmail }).max(254);

/** Completes each entry's speakers from a list of people, by id or else by a name that only one of them has. */
export function speakerReader(people: readonly Person[], problems: Problem[]): (entry: RawEntry) => EntrySpeaker[] {
  const byKey = new Map(people.filter(({ key }) => key).map((one) => [one.key, one]));
  const byName = new Map<string, Person | null>();
  for (const one of people) byName.set(label(one.name), byName.has(label(one.name)) ? null : one);
  // One speaker's biography comes with each of their sessions.
  const biographies = new Map<string, string>();

  return ({ where, speakers }) => {
    if (speakers.length > IMPORT_LIMITS.speakersPerEntry) {
      problems.push(
        error(where, `It has more than ${IMPORT_LIMITS.speakersPerEntry} speakers. Check its list of speakers.`),
      );
      return [];
    }
    const read = speakers.flatMap((speaker): EntrySpeaker[] => {
      const listed = byKey.get(speaker.key) ?? byName.get(label(speaker.name));
      const written = storable(speaker.email || listed?.email);
      const [, bracketed] = /<([^<>]+)>$/.exec(written) ?? [];
      const email = emailSchema.safeParse((bracketed ?? written).replace(/^mailto:/, "").toLowerCase()).data ?? null;
      if (!email && !PLACEHOLDER.test(written))
        problems.push(warning(where, `${quote(written)} is not a mail address, and was left out.`));
      // An address is private, so it never stands in for a name.
      const name =
        label(speaker.name === speaker.key ? listed?.name || speaker.name : speaker.name) ||
        (email ? "Unnamed speaker" : "");
      const source = speaker.biography || listed?.biography || "";
      const biography = biographies.get(source) ?? storable(readableText(source));
      biographies.set(source, biography);
      return name ? [{ name, email, biography }] : [];
    });
    return read.filter(
      (speaker, index) =>
        index === read.findIndex(({ name, email }) => name === speaker.name && email === speaker.email),
    );
  };
}
