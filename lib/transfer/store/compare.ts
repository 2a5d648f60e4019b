import type { ProposalState } from "@/lib/platform/database/types";
import { hashValue } from "@/lib/platform/hash";
import { hashContent, type ProposalContent } from "@/lib/proposals/content";
import type { Placement } from "../read/entry";
import type { Incoming } from "./group-entries";
import { placementKey } from "./keys";
import type { Known, KnownSlot } from "./known-proposals";

/** How an entry differs from the proposal that it was imported as. Each part is null or empty if it does not. */
export interface Difference {
  /** Of all that would change, so that accepting covers only what was shown. */
  id: string;
  session: Incoming;
  known: Known;
  text: {
    content: ProposalContent;
    /** Set if an earlier import left this very text waiting. */ pendingId?: string;
  } | null;
  state: ProposalState | null;
  /** Places in the file that no slot has or had. */
  arriving: Placement[];
  /** Slots that could take them: those whose place is not in the file. */
  leaving: KnownSlot[];
}

export function wasImported(known: Known, content: ProposalContent): boolean {
  const hash = hashContent(content);
  return known.history.some((revision) => revision.hash === hash && revision.status !== "pending");
}

export function compare(session: Incoming, content: ProposalContent, known: Known): Difference | null {
  const text = compareText(content, known);
  const stated = session.entry.state;
  // "Submitted" is also what a file with no states gives, and a withdrawal is the speaker's own.
  const state =
    stated === "submitted" || stated === known.proposal.state || known.proposal.state === "withdrawn" ? null : stated;

  const inFile = new Set(session.placements.map((placement) => placementKey(placement)));
  const stored = new Set(known.slots.flatMap(keysOf));
  const arriving = session.placements.filter((placement) => !stored.has(placementKey(placement)));
  const leaving = arriving.length > 0 ? known.slots.filter((slot) => !keysOf(slot).some((key) => inFile.has(key))) : [];
  if (!text && !state && arriving.length === 0) return null;
  const id = hashValue([
    known.proposal.revisionId,
    text && hashContent(text.content),
    state,
    arriving.map((place) => placementKey(place)),
    leaving.map(keysOf),
  ]);
  return { id, session, known, text, state, arriving, leaving };
}

/** Where the file put the slot, and where it is now. */
export function keysOf({ importKey, room, start, end, title }: KnownSlot): string[] {
  const now = start && end && placementKey({ room: room?.name ?? "", start: +start, end: +end }, title ?? "");
  return [importKey, now].filter((key): key is string => Boolean(key));
}

/** Text that the proposal once had is no change, so an organizer's edit survives the same file. */
function compareText(written: ProposalContent, known: Known): Difference["text"] {
  const content = filledIn(written, known.content);
  const hash = hashContent(content);
  if (hash === hashContent(known.content) || wasImported(known, written) || wasImported(known, content)) return null;
  return { content, pendingId: known.history.find((revision) => revision.hash === hash)?.id };
}

/** What a file leaves empty stays as it is: most formats have no notes, addresses or biographies. */
function filledIn(written: ProposalContent, current: ProposalContent): ProposalContent {
  const speakers = written.speakers.map((speaker) => {
    const same = current.speakers.find(({ name }) => name === speaker.name);
    const biography = speaker.biography || same?.biography || "";
    // Another address is another person, who would gain access to the proposal.
    return same && (!speaker.email || speaker.email === same.email)
      ? { ...same, biography }
      : { ...speaker, biography };
  });
  return {
    title: written.title,
    abstract: written.abstract || current.abstract,
    notes: written.notes || current.notes,
    language: written.language || current.language,
    trackId: written.trackId ?? current.trackId,
    formatId: written.formatId ?? current.formatId,
    speakers: speakers.length > 0 ? speakers : current.speakers,
  };
}
