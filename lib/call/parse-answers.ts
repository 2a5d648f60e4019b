import { z } from "zod";
import type { Question } from "@/lib/platform/database/types";
import { invalidFields, storableText } from "@/lib/platform/parse-input";
import type { GivenAnswer } from "@/lib/proposals/content";
import { ANSWER_LIMIT, answerField, offeredAnswers } from "./question-kinds";

/** Whom a form asks: one speaker at their place in the proposal, or (with a null id) anyone, about the talk. */
export interface Respondent {
  speakerId: string | null;
  index?: number;
}

export const ABOUT_THE_TALK: Respondent = { speakerId: null };

const text = storableText(ANSWER_LIMIT);

const TYPED = {
  number: text.regex(/^-?\d{1,15}([.,]\d{1,15})?$/, "Give a number such as 12 or 2.5."),
  link: text.refine(
    (value) => /^https?:\/\/\S+$/i.test(value) && URL.canParse(value),
    "Give an address that starts with https://.",
  ),
};

function schemaOf(question: Question): z.ZodType<string> {
  const offered = offeredAnswers(question);
  if (offered) return z.enum(offered, "Choose one of the options.");
  return question.kind === "number" || question.kind === "link" ? TYPED[question.kind] : text;
}

/** The answers after a form was sent. What the form did not ask, or did not send, stays as it was in `earlier`. */
export function parseAnswers(
  input: unknown,
  questions: Question[],
  respondents: Respondent[],
  earlier: GivenAnswer[] = [],
): GivenAnswer[] {
  const sent = z.record(z.string(), z.unknown()).catch({}).parse(input);
  const answers = new Map(earlier.map((answer) => [`${answer.questionId} ${answer.speakerId}`, answer]));
  const faults: { field: string; message: string }[] = [];
  for (const { speakerId, index } of respondents) {
    for (const question of questions) {
      if (question.retired || question.perSpeaker !== (speakerId !== null)) continue;
      const field = answerField(question, index);
      const key = `${question.id} ${speakerId}`;
      const before = answers.get(key)?.value;
      const value = sent[field] ?? before ?? "";
      if (typeof value === "string" && value.trim() === "") {
        answers.delete(key);
        if (question.required) faults.push({ field, message: `Answer “${question.label}”.` });
      } else if (value !== before) {
        // An unchanged answer stands, even if its option is no longer offered.
        const { data, error } = schemaOf(question).safeParse(value);
        if (error) faults.push({ field, message: error.issues[0]!.message });
        else
          answers.set(key, { questionId: question.id, speakerId, value: data, public: question.audience === "public" });
      }
    }
  }
  if (faults.length > 0) throw invalidFields(faults);
  return [...answers.values()];
}
