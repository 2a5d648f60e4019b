import type { Programme } from "@/lib/releases/programme";
import { groupBy } from "@/lib/solver/group-by";
import { isoWriter } from "../write/local-time";
import type { WrittenArchive } from "./schema";

/** The release, with nothing that the public cannot see. */
export function publicArchive({ event, rooms, sessions, slots }: Programme): WrittenArchive {
  const iso = isoWriter(event.timeZone);
  const roomNames = new Map(rooms.map(({ id, name }) => [id, name]));
  const bySession = groupBy(slots, ({ sessionId }) => [sessionId]);
  const written = ({ id, roomId, start, end, plenary }: Programme["slots"][number]) => ({
    id,
    room: roomNames.get(roomId ?? "") ?? null,
    start: iso(start),
    end: iso(end),
    plenary,
  });
  const statement = (text: string) => ({ text, cites: [] });
  return {
    stagedoor: 1,
    event: { name: event.name, timeZone: event.timeZone, startsOn: event.startsOn, endsOn: event.endsOn },
    rooms: rooms.map(({ name, capacity }) => ({ name, capacity })),
    sessions: sessions.map(({ id, title, abstract, language, track, format, speakers, card }) => ({
      ...{ id, title, abstract, language, track, format, speakers },
      slots: (bySession.get(id) ?? []).map(written),
      card: card && { ...card, summary: statement(card.summary), takeaways: card.takeaways.map(statement) },
    })),
    breaks: (bySession.get(null) ?? []).map((slot) => ({ title: slot.title ?? "", ...written(slot) })),
  };
}
