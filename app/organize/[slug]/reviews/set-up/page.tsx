import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { Checkbox } from "@/components/ui/checkboxes";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { type Criterion, criteriaOf, MARKS, MOST_CRITERIA } from "@/lib/reviews/criteria";
import { listRounds } from "@/lib/reviews/rounds";
import { beginRound, changeCriteria, changeRound } from "../actions";
import { ReviewsHeading } from "../heading";

export const metadata = { title: "Review set-up" };

const BLANK: Criterion = { id: "", name: "", hint: "", weight: 1 };

export default async function SetUpPage({ params }: PageProps<"/organize/[slug]/reviews/set-up">): Promise<ReactNode> {
  const { slug } = await params;
  const round = (await listRounds(await requireOrganizer(slug))).at(-1)!;
  const values = { roundId: round.id };
  const criteria = criteriaOf(round);
  return (
    <>
      <ReviewsHeading slug={slug} current="Set-up">
        This is round {round.number}. Reviewers work on one round at a time.
      </ReviewsHeading>
      <Panel title="This round">
        <Form key={round.id} action={changeRound.bind(null, slug)} values={values}>
          <div className="grid gap-4 sm:grid-cols-2">
            <Field name="name" label="Name" required defaultValue={round.name} />
            <Field
              name="reviewsWanted"
              label="Reviews wanted for each proposal"
              type="number"
              min={1}
              max={20}
              required
              defaultValue={round.reviewsWanted}
            />
          </div>
          <div>
            <Checkbox name="open" defaultChecked={round.open}>
              Open: reviewers can save and change reviews
            </Checkbox>
            <Checkbox name="blind" defaultChecked={round.blind}>
              Blind: reviewers see no speakers, and read the redacted copy of each proposal
            </Checkbox>
            <Checkbox name="onlyAssigned" defaultChecked={round.onlyAssigned}>
              Reviewers see only what is assigned to them
            </Checkbox>
          </div>
          <SubmitButton>Save the round</SubmitButton>
        </Form>
      </Panel>
      <Panel title="Criteria">
        <p className="max-w-3xl text-sm text-muted">
          Reviewers mark each from 1 to {MARKS.length}, and a review’s score is the weighted mean. Fill in the empty row
          to add one. Empty a name to remove one that nobody has marked yet.
        </p>
        <Form action={changeCriteria.bind(null, slug)} values={values}>
          {[...criteria, BLANK].slice(0, MOST_CRITERIA).map(({ id, name, hint, weight }, index) => (
            <div key={id || `new ${index}`} className="grid grid-cols-[1fr_5rem] gap-3 sm:grid-cols-[1fr_5rem_2fr]">
              <input type="hidden" name="criterion" value={id} />
              <Field
                name={`criteria.${index}.name`}
                label={id ? `Criterion ${index + 1}` : "New criterion"}
                defaultValue={name}
              />
              <Field
                name={`criteria.${index}.weight`}
                label="Weight"
                type="number"
                min={1}
                max={10}
                required
                defaultValue={weight}
              />
              <Field
                name={`criteria.${index}.hint`}
                label="Hint for reviewers"
                defaultValue={hint}
                className="max-sm:col-span-2"
              />
            </div>
          ))}
          <SubmitButton>Save the criteria</SubmitButton>
        </Form>
      </Panel>
      <Panel title="Next round">
        <p className="max-w-3xl text-sm text-muted">
          Undecided and waitlisted proposals go on to be scored afresh. This round’s reviews and ranking are kept.
        </p>
        <Form key={round.id} action={beginRound.bind(null, slug)} values={values}>
          <div className="grid gap-4 sm:grid-cols-2">
            <Field name="name" label="Name of the next round" required defaultValue={`Round ${round.number + 1}`} />
            <Field
              name="best"
              label="Keep only the best"
              type="number"
              min={1}
              hint="A number of proposals, or empty for all. Those with no score yet go on too."
            />
          </div>
          <ConfirmButton
            tone="plain"
            question="Start the next round?"
            consequence="This round closes for good, and its assignments end."
          >
            Start the next round
          </ConfirmButton>
        </Form>
      </Panel>
    </>
  );
}
