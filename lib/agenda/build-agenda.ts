import { formatInstant } from "@/lib/platform/format";
import type { Programme, Session } from "@/lib/releases/programme";
import { dateOf } from "@/lib/schedule/days";
import { type Agenda, type Day, type Entry, HUES } from "./agenda";
import { clockFor } from "./clock";
import { excerpt } from "./excerpt";

type Described = Omit<Entry, "key" | "hue" | "room" | "when">;

const BREAK: Omit<Described, "title"> = {
  ...{ number: null, speakers: "", text: "", writer: null },
  ...{ track: "", format: "", language: "", level: "", topics: [] },
};

const built = new WeakMap<Programme, Agenda>();

/** Made once for each programme, which is itself kept until the public version changes. */
export function agendaOf(programme: Programme): Agenda {
  const agenda = built.get(programme) ?? buildAgenda(programme);
  built.set(programme, agenda);
  return agenda;
}

function buildAgenda({ event: { timeZone }, rooms, sessions, slots }: Programme): Agenda {
  const described = new Map<string | null, Described>(sessions.map((session) => [session.id, describe(session)]));
  const roomById = new Map<string | null, { name: string; position: number }>(
    rooms.map(({ id, name }, position) => [id, { name, position }]),
  );
  const position = (roomId: string | null): number => roomById.get(roomId)?.position ?? -1;
  const dayOf = new Map([...new Set(slots.map(({ start }) => start))].map((start) => [start, dateOf(start, timeZone)]));

  const timed = slots
    .toSorted((a, b) => a.start - b.start || position(a.roomId) - position(b.roomId))
    .map(({ sessionId, title, roomId, start, end }) => ({
      ...(described.get(sessionId) ?? { ...BREAK, title: title || "Break" }),
      room: roomById.get(roomId)?.name ?? "",
      when: { start, end, day: dayOf.get(start) ?? "" },
    }));
  const placed = new Set(slots.map(({ sessionId }) => sessionId));
  const untimed = [...described].flatMap(([id, entry]) => (placed.has(id) ? [] : { ...entry, room: "", when: null }));
  const entries = [...timed, ...untimed];
  // Tracks that follow each other get colours far apart on the wheel.
  const tracks = [...new Set(entries.map(({ track }) => track))].filter(Boolean);
  const hues = new Map(tracks.map((track, index) => [track, (7 + index * 5) % HUES]));
  const usedRooms = new Set(timed.map(({ room }) => room));
  return {
    timeZone,
    days: [...new Set(dayOf.values())].sort().map(describeDay),
    rooms: rooms.map(({ name }) => name).filter((name) => usedRooms.has(name)),
    entries: entries.map((entry, key) => ({ ...entry, key, hue: hues.get(entry.track) })),
  };
}

function describe(session: Session): Described {
  const { number, title, speakers, card, abstract, track, format, language } = session;
  return {
    ...{ number, title, language, track: track ?? "", format: format ?? "" },
    speakers: speakers.map(({ name }) => name).join(", "),
    text: card?.summary ?? excerpt(abstract),
    writer: card?.writer ?? null,
    level: card?.level ?? "",
    topics: card?.topics ?? [],
  };
}

const MONTHS = new Intl.DateTimeFormat("en-GB", { month: "short", timeZone: "UTC" });

function describeDay(date: string): Day {
  const midnight = new Date(date);
  const weekday = clockFor("UTC").weekday(+midnight);
  const short = `${weekday} ${midnight.getUTCDate()}`;
  return { date, weekday, short, month: MONTHS.format(midnight), long: formatInstant(midnight, "UTC", "day") };
}
