import { z } from "zod";
import { operatorScope } from "@/lib/auth/scope";
import { slugSchema } from "@/lib/events/event-details";
import { findPublicEvent } from "@/lib/events/read-event";
import { createEvent } from "@/lib/events/save-event";
import { parseInput } from "@/lib/platform/parse-input";
import { type ImportOptions, importProgramme, previewImport } from "./import-programme";
import { isError } from "./problem";
import { readFile, type ReadOptions } from "./read/read-file";
import type { ImportReport } from "./report";
import { calendarFor } from "./store/event-changes";

/** The command line's import, which makes the event if there is none and the file is fit to be stored. */
export async function importAsOperator(
  eventName: string,
  bytes: Uint8Array,
  options: ReadOptions & ImportOptions & { dryRun?: boolean } = {},
): Promise<ImportReport> {
  const { event: slug } = parseInput(z.object({ event: slugSchema }), { event: eventName });
  const event = await findPublicEvent(slug);
  // An event made for a file with no times is in UTC only for want of a zone.
  const eventTimeZone = event?.timeZone === "UTC" ? undefined : event?.timeZone;
  const reading = await readFile(bytes, { ...options, eventTimeZone });
  if (options.dryRun || reading.problems.some(isError))
    return previewImport(event && (await operatorScope(slug)), reading, options);
  if (!event) {
    await createEvent("cli", {
      slug,
      name: reading.event.name || slug,
      ...calendarFor(reading),
      tracks: "",
      formats: "",
    }).catch(async (cause) => {
      // Another import may have made it a moment ago.
      if (!(await findPublicEvent(slug))) throw cause;
    });
  }
  return importProgramme(await operatorScope(slug), reading, options);
}
