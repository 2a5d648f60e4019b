import { z } from "zod";
import { IMPORT_LIMITS } from "./limits";
import type { ImportReport } from "./report";
import { FIELD_NAMES } from "./tables/fields";

/** What the import page sends beside the file. It sends the file anew each time, so the server keeps nothing between. */
export const uploadChoicesSchema = z.object({
  preview: z.boolean(),
  timeZone: z.string().max(100).optional(),
  dateOrder: z.enum(["day-first", "month-first"]).optional(),
  sheet: z.string().max(200).optional(),
  columns: z
    .array(z.object({ column: z.int().min(1), field: z.enum(FIELD_NAMES).nullable() }))
    .max(IMPORT_LIMITS.columns)
    .optional(),
  accept: z.array(z.string().max(64)).max(IMPORT_LIMITS.entries).optional(),
});

export type UploadChoices = z.infer<typeof uploadChoicesSchema>;

/** The answer is one of these a line: any number of the first kind, then one of the others. */
export type UploadMessage = { done: number; total: number } | { report: ImportReport } | { error: string };
