import type { ReactNode } from "react";
import { Field } from "@/components/ui/field";
import { ANSWER_LIMIT, answerField, offeredAnswers } from "@/lib/call/question-kinds";
import type { Audience, Question } from "@/lib/platform/database/types";

const READERS: Record<Audience, string> = {
  public: "Public if the talk is accepted.",
  reviewer: "For reviewers and organizers.",
  organizer: "For organizers only.",
};

interface Props {
  questions: Question[];
  /** The place of the speaker who is asked. Without it, the questions about the talk are shown. */
  speakerIndex?: number;
  answerTo?: (question: Question, field: string) => string | undefined;
}

/** Each question says who will read its answer. */
export function QuestionFields({ questions, speakerIndex, answerTo }: Props): ReactNode {
  return questions
    .filter(({ perSpeaker }) => perSpeaker === (speakerIndex !== undefined))
    .map((question) => {
      const { id, label, hint, kind, required, audience } = question;
      const name = answerField(question, speakerIndex);
      const value = answerTo?.(question, name);
      const offered = offeredAnswers(question);
      const options = offered && [...new Set(["", ...offered, value ?? ""])];
      return (
        <Field
          key={id}
          {...{ name, label, required }}
          className="wrap-anywhere"
          defaultValue={value}
          hint={
            <>
              {!required && "Optional. "}
              {hint && <bdi>{hint}</bdi>} {READERS[audience]}
            </>
          }
          options={options?.map((option) => ({ value: option, label: option || "Choose…" }))}
          {...(kind === "text" && { rows: 2, limit: ANSWER_LIMIT })}
          {...(kind === "number" && { inputMode: "decimal" })}
          {...(kind === "link" && { type: "url", placeholder: "https://" })}
        />
      );
    });
}
