import { isSession } from "./clashes";
import { groupBy } from "./group-by";
import { timedSlots, type Place, type Problem } from "./problem";
import { countWhile } from "./spans";

export interface Quality {
  tracks: number;
  /** Tracks that keep to one room and never overlap themselves. */
  tidyTracks: number;
  /** Rooms used, summed over tracks. */
  trackRooms: number;
  /** Pairs of sessions of one track that run at once. */
  trackOverlaps: number;
  /** Sessions that expect more people than their room seats. */
  overfull: number;
}

/** The soft goals in an organizer's terms, for the schedule as it is or with `places`. */
export function measureQuality(problem: Problem, places?: ReadonlyMap<string, Place>): Quality {
  const sessions = timedSlots(problem.slots, places).filter(isSession);
  const seats = new Map<string | null, number>(problem.rooms.map(({ id, capacity }) => [id, capacity || Infinity]));
  const overfull = sessions.filter(({ audience, roomId }) => (audience ?? 0) > (seats.get(roomId) ?? Infinity)).length;
  const quality = { tracks: 0, tidyTracks: 0, trackRooms: 0, trackOverlaps: 0, overfull };
  for (const track of groupBy(sessions, ({ trackId }) => (trackId ? [trackId] : [])).values()) {
    const rooms = new Set(track.map(({ roomId }) => roomId)).size;
    const sorted = track.filter(({ start, end }) => start < end).sort((a, b) => a.start - b.start);
    const overlaps = sorted.reduce(
      (sum, { end }, i) => sum + countWhile(sorted, ({ start }) => start < end) - i - 1,
      0,
    );
    quality.tracks++;
    quality.trackRooms += rooms;
    quality.trackOverlaps += overlaps;
    if (rooms === 1 && overlaps === 0) quality.tidyTracks++;
  }
  return quality;
}
