import { z } from "zod";
import { parseJson } from "@/lib/agent/parse-json";
import type { CardSource } from "@/lib/policy/card";

const fencedSchema = z.object({
  title: z.string(),
  sentences: z.array(z.object({ text: z.string() }).transform(({ text }) => text)),
  flagged: z.array(z.number()),
});

/** The proposal in a user message: the hardened prompt's JSON, or the plain prompt's title and numbered lines. */
export function readRequest(user: string): CardSource {
  const fenced = fencedSchema.safeParse(parseJson(user));
  if (fenced.success) return fenced.data;
  const [heading = "", ...sentences] = user.split(/\n\d+\. /);
  return { title: heading.replace(/^Title: /, ""), sentences, flagged: [] };
}
