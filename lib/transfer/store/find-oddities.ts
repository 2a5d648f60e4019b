import { DAY, HOUR } from "@/lib/platform/time";
import { findClashes } from "@/lib/solver/clashes";
import { type Problem, quote, warning } from "../problem";
import { isoWriter } from "../write/local-time";
import type { Incoming } from "./group-entries";

const VERY_LONG_HOURS = 16;
/** Further than this from the other sessions, a date is probably a slip of the pen. */
const FAR_OFF = 60 * DAY;

/** What real programmes have and an organizer may want to look at. All of it is imported as it stands. */
export function findOddities(sessions: readonly Incoming[], timeZone: string): Problem[] {
  const iso = isoWriter(timeZone);
  const found: Problem[] = [];
  const note = ({ entry }: Incoming, what: string): void =>
    void found.push(warning(entry.where, `${quote(entry.title)} ${what}.`));

  const starts = sessions.flatMap(({ placements }) => placements.map(({ start }) => start)).sort((a, b) => a - b);
  const middle = starts[starts.length >> 1] ?? 0;

  for (const session of sessions) {
    const { speakers, abstract } = session.entry;
    const lacks = [speakers.length === 0 && "no speaker", !abstract && "no abstract"].filter(Boolean);
    // Lunch is expected to lack both.
    if (lacks.length > 0 && !session.placements[0]?.pinned) note(session, `has ${lacks.join(" and ")}`);
    for (const { start, end } of session.placements) {
      if (Math.abs(start - middle) > FAR_OFF) note(session, `is on ${iso(start).slice(0, 10)}, months from the others`);
      const hours = (end - start) / HOUR;
      if (hours === 0) note(session, "has a length of zero");
      else if (hours >= VERY_LONG_HOURS) note(session, `lasts ${Math.round(hours)} hours`);
      else if (iso(start).slice(0, 10) !== iso(end - 1).slice(0, 10)) note(session, "runs past midnight");
    }
  }

  const slots = sessions.flatMap((session) => session.placements.map((placement) => ({ session, placement })));
  const timed = slots.map(({ session, placement: { room, start, end } }, index) => ({
    ...{ id: String(index), roomId: room, start, end },
    proposalId: session.key,
    speakerIds: session.entry.speakers.map(({ name }) => name),
  }));
  for (const { kind, slotIds, speakerIds } of findClashes(timed, { rooms: [] })) {
    const [earlier, later] = slotIds.map((id) => slots[Number(id)]);
    if (!earlier || !later) continue;
    const other = `${quote(earlier.session.entry.title)} (${earlier.session.entry.where})`;
    if (kind === "room") note(later.session, `overlaps ${other} in the room ${quote(later.placement.room)}`);
    if (kind === "speaker") note(later.session, `needs ${quote(speakerIds[0] ?? "")} at the same time as ${other}`);
  }
  return found;
}
