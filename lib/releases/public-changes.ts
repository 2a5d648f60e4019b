import type { PublicEvent } from "@/lib/events/read-event";
import { db } from "@/lib/platform/runtime";
import { compareSnapshots, type Move } from "./compare-snapshots";
import { listReleases } from "./list-releases";
import { readProgramme } from "./programme";
import { type PinnedSession, snapshotOf } from "./snapshot";

const LISTED_RELEASES = 20;

export interface ChangedSession {
  number: number;
  title: string;
  /** It is on today's agenda, and so has a page. */
  current: boolean;
  moves: Move[];
}

export interface ReleaseChanges {
  number: number;
  name: string;
  createdAt: Date;
  timeZone: string;
  first: boolean;
  added: ChangedSession[];
  moved: ChangedSession[];
  removed: ChangedSession[];
  edited: ChangedSession[];
}

/**
 * What each release changed, newest first. It leaves out releases that were rolled back and sessions that are taken
 * down, and gives each session its last released title, so that it repeats nothing that has been withdrawn.
 */
export async function publicChanges(event: PublicEvent): Promise<ReleaseChanges[]> {
  const line = (await listReleases(event)).filter(({ standing }) => standing !== "rolled_back");
  const releases = await db().release.findMany({
    where: { id: { in: line.slice(0, LISTED_RELEASES + 1).map(({ id }) => id) } },
    orderBy: { number: "desc" },
  });
  const snapshots = releases.map(snapshotOf);
  const [live] = snapshots;
  if (!live) return [];
  const lastPinned = new Map<string, PinnedSession>(
    snapshots.toReversed().flatMap(({ sessions }) => sessions.map((session) => [session.id, session])),
  );
  const { sessions } = await readProgramme(event, { ...live, sessions: [...lastPinned.values()] }, "public");
  const shown = new Map(sessions.map((session) => [session.id, session]));
  const current = new Set(live.sessions.map(({ id }) => id));

  return releases.slice(0, LISTED_RELEASES).map((release, index) => {
    const { number, name, createdAt } = release;
    const [after, before] = [snapshotOf(release), snapshots[index + 1]];
    const listed: ReleaseChanges = {
      ...{ number, name, createdAt, timeZone: after.timeZone, first: !before },
      ...{ added: [], moved: [], removed: [], edited: [] },
    };
    for (const change of before ? compareSnapshots(before, after).sessions : []) {
      const session = shown.get(change.id);
      if (!session) continue;
      const kind = !change.before ? "added" : !change.after ? "removed" : change.moves.length > 0 ? "moved" : "edited";
      listed[kind].push({
        number: session.number,
        title: session.title,
        current: current.has(change.id),
        moves: change.moves,
      });
    }
    return listed;
  });
}
