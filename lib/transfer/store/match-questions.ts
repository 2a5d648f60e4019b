import { MAX_QUESTIONS, questionsOf } from "@/lib/call/questions";
import type { Question } from "@/lib/platform/database/types";
import type { Archive } from "../archive/schema";
import { refuse } from "../limits";

export interface MatchedQuestion {
  row: Question;
  isNew: boolean;
}

/** One of the event's own questions will do only if it has the same readers, since speakers answered on that promise. */
export async function matchQuestions(eventId: string, wanted: Archive["questions"]): Promise<MatchedQuestion[]> {
  if (wanted.length === 0) return [];
  const own = await questionsOf(eventId);
  const free = new Set(own);
  const next = (own.at(-1)?.position ?? -1) + 1;
  const matched = wanted.map((question, index) => {
    const same = [...free].find((other) =>
      (["label", "kind", "audience", "perSpeaker"] as const).every((field) => other[field] === question[field]),
    );
    if (same) free.delete(same);
    return { row: same ?? { ...question, id: crypto.randomUUID(), eventId, position: next + index }, isNew: !same };
  });
  if (free.size + matched.length > MAX_QUESTIONS)
    refuse(`With the file's questions the call would have more than ${MAX_QUESTIONS}.`);
  return matched;
}
