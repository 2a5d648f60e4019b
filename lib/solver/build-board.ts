import { Board, markPlace, markTime } from "./board";
import { daysOf, tiesOf, type FreeTime } from "./free-time";
import { groupBy } from "./group-by";
import type { Hall, Stretch, Talk, Track } from "./model";
import type { Slot } from "./problem";
import { countWhile, covers, type Span } from "./spans";

/** An empty board for `slots`, in the time that fixed slots leave. A slot that has a place takes it as its home. */
export function buildBoard(slots: readonly Slot[], free: FreeTime): Board {
  const { rooms } = free.problem;
  const days = daysOf(rooms);
  const origin = Math.floor((days[0]?.start ?? 0) / 1000) * 1000;
  const seconds = (time: number) => Math.ceil((time - origin) / 1000) | 0;
  const horizon = days.at(-1)?.end ?? origin;
  const clamp = (time: number) => Math.min(Math.max(time, origin), horizon);
  const inward = ({ start, end }: Span): Span => ({ start: seconds(clamp(start)), end: seconds(clamp(end) - 999) });
  const dayOf = (time: number) => Math.max(0, countWhile(days, ({ start }) => start <= time) - 1);
  const changeover = Math.ceil(free.changeover / 1000) | 0;

  const halls = new Map<string | null, Hall>(
    rooms.map(({ id, capacity }, index) => [id, { id, index, capacity: capacity ?? null, free: 0 }]),
  );
  const tracks = new Map<string | null | undefined, Track>();
  for (const { trackId } of slots) {
    if (trackId && !tracks.has(trackId)) tracks.set(trackId, emptyTrack(rooms.length, days.length));
  }

  const trackAtEdge = new Map<string, Track>();
  for (const { trackId, roomId, start, end } of free.fixed) {
    const [track, hall] = [tracks.get(trackId), halls.get(roomId)];
    if (!track || !hall || start === end) continue;
    markPlace(track, hall.index, dayOf(start), 1);
    markTime(track, seconds(clamp(start)), Math.ceil((end - start) / 1000) | 0, 1);
    trackAtEdge.set(`${roomId} ${end + free.changeover}`, track).set(`${roomId} ${start - free.changeover}`, track);
  }

  const stretches = rooms.flatMap((room) => {
    const hall = halls.get(room.id)!;
    const inRoom = free.ofRoom(room).flatMap((span): Stretch[] => {
      const { start, end } = inward(span);
      if (start >= end) return [];
      const trackBefore = trackAtEdge.get(`${room.id} ${span.start}`) ?? null;
      const trackAfter = trackAtEdge.get(`${room.id} ${span.end}`) ?? null;
      const state = { talks: [], free: end - start + changeover, previous: null, next: null };
      hall.free += state.free;
      return [{ start, end, room: hall, day: dayOf(span.start), trackBefore, trackAfter, ...state }];
    });
    linkCloseNeighbours(inRoom, changeover);
    return inRoom;
  });

  const talks = slots.flatMap((slot): Talk[] => {
    const length = Math.ceil(Math.round(slot.minutes * 60_000) / 1000) | 0;
    const spans = free.ofSlot(slot).map(inward);
    const windows = spans.filter(({ start, end }) => end - start >= length);
    const options = stretches.filter((stretch) => windows.some((window) => shared(window, stretch) >= length));
    if (options.length === 0) return [];
    let home: Talk["home"] = null;
    if (slot.place) {
      const room = halls.get(slot.place.roomId) ?? null;
      const start = seconds(clamp(slot.place.start));
      const span = { start, end: start + length };
      const possible = origin + start * 1000 === slot.place.start && covers(windows, span);
      const stretch = (possible && options.find((option) => option.room === room && covers([option], span))) || null;
      home = { room, day: dayOf(slot.place.start), stretch, start };
    }
    const track = tracks.get(slot.trackId) ?? null;
    const limits = options.every((option) => covers(windows, option)) ? null : windows;
    return [{ slot, length, windows: limits, options, ties: [], track, home, stretch: null, start: 0, urgency: 0 }];
  });

  for (const talk of talks) {
    if (!talk.track) continue;
    talk.track.talks.push(talk);
    talk.track.waiting += talk.length + changeover;
  }
  for (const tied of groupBy(talks, ({ slot }) => tiesOf(slot)).values()) {
    if (tied.length > 1) for (const talk of tied) talk.ties.push(tied);
  }
  return new Board(talks, stretches, changeover, origin);
}

function shared(a: Span, b: Span): number {
  return Math.min(a.end, b.end) - Math.max(a.start, b.start);
}

function emptyTrack(rooms: number, days: number): Track {
  const counts = { inRoom: new Int32Array(rooms), onDay: new Int32Array(days), rooms: 0 };
  return { talks: [], ...counts, starts: [], ends: [], waiting: 0 };
}

function linkCloseNeighbours(inOrder: Stretch[], changeover: number): void {
  inOrder.forEach((stretch, i) => {
    const previous = inOrder[i - 1];
    if (!previous || stretch.start - previous.end >= changeover) return;
    stretch.previous = previous;
    previous.next = stretch;
  });
}
