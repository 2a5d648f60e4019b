import { z } from "zod";
import { parseJson } from "@/lib/agent/parse-json";
import type { ProposalText } from "@/lib/gate/screening";
import { printProgress } from "./output";
import { readLines } from "./read-lines";

const idSchema = z.object({ id: z.union([z.string(), z.number()]) });
const textSchema = z.object({ title: z.string(), abstract: z.string().nullish() });

export interface TalkLine {
  id: string | number | null;
  /** Null for a bad line. */
  text: ProposalText | null;
}

/** One entry for each line of a JSONL file that is not blank. A bad line is reported and the reading goes on. */
export async function* readTalks(file: string): AsyncGenerator<TalkLine> {
  let number = 0;
  for await (const line of readLines(file)) {
    number += 1;
    // Trimming also takes a CR and a byte order mark.
    const json = line?.trim();
    if (json === "") continue;

    const value = json && parseJson(json);
    const text = textSchema.safeParse(value).data;
    if (!text)
      printProgress(`Line ${number} ${line === null ? "is too long" : "is not {id, title, abstract} as JSON"}.`);
    yield {
      id: idSchema.safeParse(value).data?.id ?? null,
      text: text ? { title: text.title, abstract: text.abstract ?? "" } : null,
    };
  }
}
