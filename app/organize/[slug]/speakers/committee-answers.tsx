import type { ReactNode } from "react";
import { MarkedText } from "@/components/proposals/marked-text";
import { AnswerList } from "@/components/speakers/answer-list";
import { Form } from "@/components/ui/form";
import { SubmitButton } from "@/components/ui/submit-button";
import type { ShownAnswer } from "@/lib/call/answers-for";
import { clearHeldAnswer } from "./actions";

/** Answers as organizers see them, with a way to clear one that the gate holds. */
export function CommitteeAnswers({ slug, answers }: { slug: string; answers: ShownAnswer[] }): ReactNode {
  return (
    <AnswerList
      answers={answers.map(({ id, label, value, held, audience }) => ({
        id,
        label: audience === "public" ? `${label} (public)` : label,
        value: <MarkedText text={value} />,
        note: held && audience === "public" && (
          <Form
            action={clearHeldAnswer.bind(null, slug)}
            values={{ answerId: id }}
            className="mt-2 flex flex-wrap items-center gap-3 rounded-lg bg-warn-soft p-3"
          >
            <p className="flex-1 basis-48 text-warn">
              Held by the input gate. It stays off the agenda until you clear it and release.
            </p>
            <SubmitButton tone="plain">Clear the answer</SubmitButton>
          </Form>
        ),
      }))}
    />
  );
}
