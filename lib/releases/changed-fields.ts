import type { Session } from "./programme";

const WRITERS = {
  model: "(written by the model)",
  extract: "(from the abstract)",
  organizer: "(written by an organizer)",
};

/** Every text of a session that the public can read, by the name that an organizer knows it by. */
function publicFields(session: Session): Record<string, string> {
  const { title, speakers, abstract, card, answers, track, format, language } = session;
  const takeaways = card?.takeaways.map((takeaway) => `• ${takeaway}`) ?? [];
  const filing = [card?.level, ...(card?.topics ?? [])].filter(Boolean).join(", ");
  return {
    Title: title,
    Speakers: speakers.map(({ name }) => name).join(", "),
    Card: card ? [card.summary, ...takeaways, filing, WRITERS[card.writer]].filter(Boolean).join("\n") : "",
    Abstract: abstract,
    Biography: speakers.flatMap(({ name, biography }) => (biography ? `${name}: ${biography}` : [])).join("\n\n"),
    Answers: answers.map(({ label, value }) => `${label}: ${value}`).join("\n"),
    Track: track ?? "",
    Format: format ?? "",
    Language: language,
  };
}

export interface FieldChange {
  name: string;
  before: string;
  after: string;
  /** How many characters at the start and at the end are the same in both, in whole words. */
  same: { start: number; end: number };
}

/** The fields that differ. For a new session, those are all that it has. */
export function changedFields(before: Session | null, after: Session): FieldChange[] {
  const old = before ? publicFields(before) : {};
  return Object.entries(publicFields(after)).flatMap(([name, text]) => {
    const was = old[name] ?? "";
    return was === text ? [] : { name, before: was, after: text, same: sameEnds(was, text) };
  });
}

function sameEnds(before: string, after: string): FieldChange["same"] {
  const [a = [], b = []] = [before, after].map((text) => text.split(/(\s+)/));
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return { start: a.slice(0, head).join("").length, end: a.slice(a.length - tail).join("").length };
}
