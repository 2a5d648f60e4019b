import type { Event, Release } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";

export type ReleaseSummary = Pick<Release, "id" | "number" | "name" | "baseId" | "createdAt"> & {
  /** An `earlier` release is one that the live one builds on. */
  standing: "live" | "earlier" | "rolled_back";
};

/** Newest first. */
export async function listReleases(event: Pick<Event, "id" | "liveReleaseId">): Promise<ReleaseSummary[]> {
  const releases = await db().release.findMany({
    where: { eventId: event.id },
    select: { id: true, number: true, name: true, baseId: true, createdAt: true },
    orderBy: { number: "desc" },
  });
  let nextInLine = event.liveReleaseId;
  return releases.map((release) => {
    if (release.id !== nextInLine) return { ...release, standing: "rolled_back" };
    nextInLine = release.baseId;
    return { ...release, standing: release.id === event.liveReleaseId ? "live" : "earlier" };
  });
}
