import type { Scope } from "@/lib/auth/scope";
import type { PublicEvent } from "@/lib/events/read-event";
import { Refusal } from "@/lib/platform/refusal";
import { db, runtime } from "@/lib/platform/runtime";
import { draftProgramme, type Programme, publicProgramme } from "@/lib/releases/programme";
import { type PinnedSlot, snapshotOf } from "@/lib/releases/snapshot";
import { draftArchive } from "./archive/draft-archive";
import { publicArchive } from "./archive/public-archive";
import type { WrittenArchive } from "./archive/schema";
import type { ExportFormat } from "./export-formats";
import { jsonText } from "./write/feed-text";
import { writeFrabJson } from "./write/frab-json";
import { frabSchedule } from "./write/frab-schedule";
import { writeFrabXml } from "./write/frab-xml";
import { writeIcal } from "./write/ical";
import { writeCsv, writeXlsx } from "./write/sheet";

/** Anyone may have the release. The draft takes an organizer's scope. */
export type ExportView = { released: PublicEvent } | { draft: Scope };

/** How many earlier releases the calendar looks through for slots to cancel. */
const REMEMBERED_RELEASES = 5;

/** The bytes of the command's output, of the download and of the public feed. */
export async function exportProgramme(view: ExportView, format: ExportFormat): Promise<Buffer<ArrayBuffer>> {
  const eventUrl = `${runtime().settings.url}/${("draft" in view ? view.draft.event : view.released).slug}`;
  switch (format) {
    case "frab-xml":
      return Buffer.from(writeFrabXml(frabSchedule(await programmeOf(view), eventUrl)));
    case "frab-json":
      return Buffer.from(writeFrabJson(frabSchedule(await programmeOf(view), eventUrl)));
    case "ical": {
      const programme = await programmeOf(view);
      return Buffer.from(writeIcal(programme, eventUrl, await cancelledSlots(programme)));
    }
    case "csv":
      return Buffer.from(writeCsv(await archiveOf(view)));
    case "xlsx":
      return Buffer.from(await writeXlsx(await archiveOf(view)));
    case "json":
      return Buffer.from(`${jsonText(await archiveOf(view), 1)}\n`);
  }
}

async function programmeOf(view: ExportView): Promise<Programme> {
  if ("draft" in view) return draftProgramme(view.draft);
  const programme = await publicProgramme(view.released);
  if (!programme)
    throw new Refusal("missing", "Nothing has been released yet. Release the schedule, or export the draft.");
  return programme;
}

async function archiveOf(view: ExportView): Promise<WrittenArchive> {
  return "draft" in view ? draftArchive(view.draft) : publicArchive(await programmeOf(view));
}

/** Slots that the public once had and has no longer. What was taken down leaves no trace. */
async function cancelledSlots({ event, release, slots }: Programme): Promise<PinnedSlot[]> {
  if (!release) return [];
  const others = await db().release.findMany({
    where: { eventId: event.id, number: { not: release.number } },
    orderBy: { number: "desc" },
    take: REMEMBERED_RELEASES,
  });
  const takenDown = await db().proposal.findMany({
    where: { eventId: event.id, takenDown: true },
    select: { id: true },
  });
  const skipped = new Set([...slots, ...takenDown].map(({ id }) => id));
  const earlier = others.toReversed().flatMap((other) => snapshotOf(other).slots);
  const gone = earlier.filter(({ id, sessionId }) => sessionId && !skipped.has(id) && !skipped.has(sessionId));
  return [...new Map(gone.map((slot) => [slot.id, slot])).values()];
}
