import { formatInstant } from "@/lib/platform/format";
import { MINUTE } from "@/lib/platform/time";
import type { ProposalContent } from "@/lib/proposals/content";
import type { Placement } from "../read/entry";
import type { ShownDifference } from "../report";
import type { Catalogue } from "./catalogue";
import type { Decided } from "./write-differences";

function wording(content: ProposalContent, catalogue: Catalogue): Record<string, string> {
  return {
    Title: content.title,
    Abstract: content.abstract,
    Notes: content.notes,
    Language: content.language,
    Track: catalogue.nameOf(content.trackId),
    Format: catalogue.nameOf(content.formatId),
    Speakers: content.speakers.map(({ name, email }) => (email ? `${name} <${email}>` : name)).join("\n"),
    Biographies: content.speakers
      .map(({ biography }) => biography)
      .filter(Boolean)
      .join("\n\n"),
  };
}

export function showDifference(difference: Decided, catalogue: Catalogue, timeZone: string): ShownDifference {
  const { id, accepted, session, known, text, state, arriving, leaving } = difference;
  const places = (list: Placement[]): string =>
    list
      .map(
        ({ room, start, end }) =>
          `${formatInstant(start, timeZone)}, ${Math.round((end - start) / MINUTE)} min, ${room}`,
      )
      .join("\n");
  const left = leaving.flatMap(({ room, start, end }) =>
    start && end ? [{ room: room?.name ?? "", start: +start, end: +end }] : [],
  );
  const before: Record<string, string> = {
    ...wording(known.content, catalogue),
    State: known.proposal.state,
    "Time and room": places(left),
  };
  const after = {
    ...wording(text?.content ?? known.content, catalogue),
    State: state ?? known.proposal.state,
    "Time and room": places(arriving),
  };
  const fields = Object.entries(after).map(([label, value]) => ({ label, before: before[label] ?? "", after: value }));
  return {
    id,
    accepted,
    where: session.entry.where,
    title: known.content.title,
    fields: fields.filter((field) => field.before !== field.after),
  };
}
