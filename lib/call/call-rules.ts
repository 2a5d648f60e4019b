import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import { changeEvent } from "@/lib/ledger/change-event";
import type { Event, Question } from "@/lib/platform/database/types";
import { parseInput, wholeNumber } from "@/lib/platform/parse-input";
import { questionsOf } from "./questions";

export const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}$/i;

/** What the call asks of a speaker, beside tracks and formats. */
export interface CallForm {
  /** Empty if any will do. */
  languages: string[];
  questions: Question[];
}

export function languagesOf({ languages }: Pick<Event, "languages">): string[] {
  return languages.split(" ").filter(Boolean);
}

export async function readCallForm(event: Pick<Event, "id" | "languages">): Promise<CallForm> {
  return { languages: languagesOf(event), questions: (await questionsOf(event.id)).filter(({ retired }) => !retired) };
}

const rulesSchema = z.object({
  proposalCap: z.preprocess((cap) => (cap === "" ? null : cap), wholeNumber(1, 100).nullable().default(null)),
  languages: z.array(z.string().regex(LANGUAGE_TAG, "Choose languages from the list.")).max(100).default([]),
});

export async function updateCallRules(scope: Scope, input: unknown): Promise<void> {
  const { proposalCap, languages } = parseInput(rulesSchema, input);
  await changeEvent(scope, async ({ tx, event, record }) => {
    await tx.event.update({
      where: { id: event.id },
      data: { proposalCap, languages: [...new Set(languages)].join(" ") },
    });
    record({ kind: "call_changed", facts: { proposalCap, languages } });
  });
}
