import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { isRefusal } from "@/lib/platform/refusal";
import { IMPORT_LIMITS, refuse } from "../limits";

/** Deflate expands about a thousandfold at most, which bounds what one step can produce. */
const STEP = 8_192;
const MOST_FILES = 2_000;

export const DAMAGED = "The workbook is damaged or cut short. Open it in a spreadsheet and save it again as .xlsx.";

/** The XML parts of a workbook. Bytes are counted as they come out, because a zip can lie about its sizes. */
export function unpackWorkbook(zip: Uint8Array): Record<string, Uint8Array> {
  const parts = new Map<string, Uint8Array[]>();
  let unpacked = 0;
  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    if (parts.set(file.name, chunks).size > MOST_FILES) refuse(DAMAGED);
    file.ondata = (failure, chunk) => {
      if (failure) throw failure;
      unpacked += chunk.length;
      if (unpacked > IMPORT_LIMITS.bytes)
        refuse(`The workbook unpacks to more than the limit of ${IMPORT_LIMITS.bytes >> 20} MB.`);
      chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    // Reads only the directory at the end, which a file that was cut short lacks.
    let listed = 0;
    unzipSync(zip, { filter: () => ++listed > MOST_FILES && refuse(DAMAGED) });
    for (let at = 0; at < zip.length; at += STEP) unzip.push(zip.subarray(at, at + STEP), at + STEP >= zip.length);
  } catch (cause) {
    if (isRefusal(cause)) throw cause;
    refuse(DAMAGED);
  }
  return Object.fromEntries([...parts].map(([name, chunks]) => [name, Buffer.concat(chunks)]));
}
