import type { Audience, Question, QuestionKind } from "@/lib/platform/database/types";

export const QUESTION_KINDS: Record<QuestionKind, string> = {
  text: "Text",
  choice: "One of a list",
  yes_no: "Yes or no",
  number: "Number",
  link: "Link",
};

/** From the widest to the narrowest. */
export const AUDIENCES: Record<Audience, string> = {
  public: "Public",
  reviewer: "Reviewers and organizers",
  organizer: "Organizers only",
};

export const ANSWER_LIMIT = 2_000;

export function audiencesWithin(audience: Audience): Audience[] {
  const all = Object.keys(AUDIENCES) as Audience[];
  return all.slice(all.indexOf(audience));
}

/** The closed list that an answer is picked from, or null if it is typed. */
export function offeredAnswers({ kind, options }: Pick<Question, "kind" | "options">): string[] | null {
  if (kind === "yes_no") return ["Yes", "No"];
  return kind === "choice" ? options.split("\n") : null;
}

/** The form field of an answer. `speakerIndex` is the place of the speaker who answers, in the proposal's order. */
export function answerField({ id, perSpeaker }: Pick<Question, "id" | "perSpeaker">, speakerIndex = 0): string {
  return perSpeaker ? `answers.${id}.${speakerIndex}` : `answers.${id}`;
}
