import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Checkbox } from "@/components/ui/checkboxes";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { AUDIENCES, audiencesWithin, QUESTION_KINDS } from "@/lib/call/question-kinds";
import { questionsOf } from "@/lib/call/questions";
import type { Event, Question } from "@/lib/platform/database/types";
import { changeQuestion, newQuestion } from "./actions";

export async function QuestionsPanel({ event }: { event: Event }): Promise<ReactNode> {
  const questions = await questionsOf(event.id);
  return (
    <Panel title="Questions">
      <p className="text-sm text-muted">
        The form always asks for a title, an abstract, a name and an address. No AI model reads the answers to your own
        questions.
      </p>
      {questions.map((question, index) => (
        <div key={question.id} className="space-y-1 border-t border-line pt-4">
          <h3>
            <bdi>{question.label}</bdi>
          </h3>
          <p className="flex flex-wrap gap-1">
            <Badge>{QUESTION_KINDS[question.kind]}</Badge>
            <Badge tone={question.audience === "public" ? "accent" : "plain"}>{AUDIENCES[question.audience]}</Badge>
            {question.perSpeaker && <Badge>Each speaker</Badge>}
            {question.required && <Badge>Required</Badge>}
            {question.retired && <Badge tone="warn">No longer asked</Badge>}
          </p>
          <Disclosure label="Change">
            <Form
              action={changeQuestion.bind(null, event.slug)}
              values={{ questionId: question.id }}
              className="space-y-4"
            >
              <WordingFields question={question} />
              <div className="flex flex-wrap gap-2">
                <SubmitButton>Save the question</SubmitButton>
                <SubmitButton tone="plain" name="step" value="up" disabled={index === 0}>
                  Move up
                </SubmitButton>
                <SubmitButton tone="plain" name="step" value="down" disabled={index === questions.length - 1}>
                  Move down
                </SubmitButton>
                <ConfirmButton
                  tone="danger"
                  name="step"
                  value="remove"
                  question="Delete this question and all its answers?"
                  consequence="This cannot be undone. To keep the answers, stop asking it instead."
                >
                  Delete
                </ConfirmButton>
              </div>
            </Form>
          </Disclosure>
        </div>
      ))}
      <div className="border-t border-line pt-4">
        <Disclosure label="Add a question">
          {/* The options show only for a list, by CSS, so that it holds with JavaScript off. */}
          <Form
            action={newQuestion.bind(null, event.slug)}
            reset
            className="space-y-4 not-has-[[value=choice]:checked]:[&_.options]:hidden"
          >
            <WordingFields />
            <SubmitButton>Add the question</SubmitButton>
          </Form>
        </Disclosure>
      </div>
    </Panel>
  );
}

function WordingFields({ question }: { question?: Question }): ReactNode {
  return (
    <>
      <Field name="label" label="Question" required defaultValue={question?.label} />
      <Field name="hint" label="Help text" defaultValue={question?.hint} hint="Optional." />
      <div className="grid gap-4 sm:grid-cols-2">
        {!question && (
          <Field
            name="kind"
            label="Kind of answer"
            defaultValue="text"
            options={Object.entries(QUESTION_KINDS).map(([value, label]) => ({ value, label }))}
          />
        )}
        <Field
          name="audience"
          label="Who reads the answers"
          options={audiencesWithin(question?.audience ?? "public").map((value) => ({ value, label: AUDIENCES[value] }))}
          defaultValue={question?.audience ?? "organizer"}
          hint="Speakers are told this, so it can never be widened."
        />
      </div>
      {(question?.kind ?? "choice") === "choice" && (
        <Field
          name="options"
          label="Options"
          rows={4}
          defaultValue={question?.options}
          hint="One a line."
          className="options"
        />
      )}
      <div>
        <Checkbox name="required" defaultChecked={question?.required}>
          An answer is required
        </Checkbox>
        {question ? (
          <Checkbox name="retired" defaultChecked={question.retired}>
            Stop asking it, and show its answers to organizers only
          </Checkbox>
        ) : (
          <Checkbox name="perSpeaker">Ask each speaker, as for a shirt size</Checkbox>
        )}
      </div>
    </>
  );
}
