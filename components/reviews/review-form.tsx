import type { ReactNode } from "react";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import type { FormAction } from "@/components/ui/form-state";
import { Link } from "@/components/ui/link";
import { SubmitButton } from "@/components/ui/submit-button";
import type { ReviewRound } from "@/lib/platform/database/types";
import { COMMENT_LIMIT, criteriaOf } from "@/lib/reviews/criteria";
import type { ReviewSheet } from "@/lib/reviews/read-reviews";
import { MarkFields } from "./mark-fields";

interface Props {
  action: FormAction;
  round: ReviewRound;
  sheet: ReviewSheet;
  /** The queue's search and track, which the next proposal keeps to. */
  narrowing: Record<string, string>;
  skipTo: string | null;
}

export function ReviewForm({ action, round, sheet: { proposal, mine }, narrowing, skipTo }: Props): ReactNode {
  const values = { ...narrowing, roundId: round.id, revisionId: proposal.revisionId, number: String(proposal.number) };
  // A stray key must not wipe out a score.
  const abstainKey = mine ? undefined : "a";
  return (
    <Form key={proposal.number} action={action} values={values} onlyAfterFailure={!round.open} className="space-y-4">
      <MarkFields criteria={criteriaOf(round)} marks={mine?.marks ?? {}} />
      <Field
        name="comment"
        label="Comment"
        rows={3}
        limit={COMMENT_LIMIT}
        defaultValue={mine?.comment}
        aria-keyshortcuts="c"
        hint={
          <>
            For the committee, never the speaker.
            <span className="max-md:hidden noscript:hidden"> C starts typing, and Ctrl+Enter saves.</span>
          </>
        }
      />
      <div className="grid grid-cols-2 gap-2">
        <SubmitButton className="col-span-2">
          Save and go on<kbd aria-hidden>Enter</kbd>
        </SubmitButton>
        <SubmitButton tone="plain" name="stay" value="yes">
          Save and stay
        </SubmitButton>
        {skipTo ? (
          <Link href={skipTo} className="button" aria-keyshortcuts="s">
            Skip<kbd aria-hidden>S</kbd>
          </Link>
        ) : (
          <span />
        )}
        <SubmitButton tone="plain" name="outcome" value="abstained" formNoValidate aria-keyshortcuts={abstainKey}>
          Abstain{abstainKey && <kbd aria-hidden>A</kbd>}
        </SubmitButton>
        <SubmitButton tone="plain" name="outcome" value="conflict" formNoValidate>
          I have a conflict
        </SubmitButton>
      </div>
    </Form>
  );
}
