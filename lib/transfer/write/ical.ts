import ical, { ICalEventStatus } from "ical-generator";
import type { Programme } from "@/lib/releases/programme";
import type { PinnedSlot } from "@/lib/releases/snapshot";
import { describeSession, sessionUrl, withoutControls } from "./feed-text";

/** Times are in UTC, which every calendar reads alike. `cancelled` are slots that an earlier release had. */
export function writeIcal(programme: Programme, eventUrl: string, cancelled: readonly PinnedSlot[] = []): string {
  const { event, release, rooms, sessions, slots } = programme;
  const calendar = ical({
    name: withoutControls(event.name).replace(/\n/g, " "),
    prodId: "//Stagedoor//Programme//EN",
  });
  const sessionById = new Map(sessions.map((session) => [session.id, session]));
  const roomNames = new Map(rooms.map(({ id, name }) => [id, name]));
  const stamp = release?.createdAt ?? new Date();
  const occurrence = ({ id, start, end, version }: PinnedSlot) => ({
    id,
    start: new Date(start),
    end: end > start ? new Date(end) : null,
    stamp,
    lastModified: stamp,
    // A rollback takes a slot's own version back, and calendars ignore a lower number.
    sequence: release ? event.publicVersion : version,
  });

  for (const slot of slots) {
    const session = sessionById.get(slot.sessionId ?? "");
    if (!session) continue;
    const { abstract, description } = describeSession(session);
    const speakers = session.speakers.map(({ name }) => name).join(", ");
    calendar.createEvent({
      ...occurrence(slot),
      status: ICalEventStatus.CONFIRMED,
      summary: withoutControls(session.title),
      description: withoutControls([speakers, abstract, description].filter(Boolean).join("\n\n")) || null,
      location: withoutControls(roomNames.get(slot.roomId ?? "") ?? "") || null,
      url: sessionUrl(eventUrl, session),
    });
  }
  // With no title, since the talk may be gone for a reason that its speaker wants kept quiet.
  for (const slot of cancelled)
    calendar.createEvent({ ...occurrence(slot), status: ICalEventStatus.CANCELLED, summary: "Cancelled session" });
  return `${calendar.toString()}\r\n`;
}
