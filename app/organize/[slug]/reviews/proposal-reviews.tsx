import type { ReactNode } from "react";
import { AlikeList } from "@/components/reviews/alike-list";
import { ReviewList } from "@/components/reviews/review-list";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Scope } from "@/lib/auth/scope";
import { db } from "@/lib/platform/runtime";
import { criteriaOf } from "@/lib/reviews/criteria";
import { nearDuplicatesOf } from "@/lib/reviews/near-duplicates";
import { type ProposalReviews, reviewsOf } from "@/lib/reviews/read-reviews";
import { listRemits } from "@/lib/reviews/remits";
import { assignOne } from "./actions";

interface Props {
  scope: Scope;
  proposalId: string;
}

/** The part of an organizer's proposal page that is about review. */
export async function ReviewPanels({ scope, proposalId }: Props): Promise<ReactNode> {
  const { slug } = scope.event;
  const likeness = await nearDuplicatesOf(scope, proposalId);
  const found = await reviewsOf(scope, proposalId);
  const rounds = found?.rounds.filter(({ reviews }) => reviews.length > 0) ?? [];
  return (
    <>
      {likeness.total > 0 && (
        <Panel title="Near-duplicates">
          <AlikeList slug={slug} likeness={likeness} />
        </Panel>
      )}
      <div id="reviews">
        <Panel
          title="Reviews"
          aside={
            <Link href={`/organize/${slug}/reviews/redaction/${proposalId}`} className="link text-sm">
              Edit the reviewers’ copy
            </Link>
          }
        >
          {found?.withheld && (
            <Notice tone="warn">It may name an author, so reviewers cannot see it until you save their copy.</Notice>
          )}
          {rounds.length === 0 && (
            <p className="text-sm text-muted">
              {found ? "None yet." : "This is your own talk, so its reviews are hidden from you."}
            </p>
          )}
          {rounds.map(({ round, reviews }) => (
            <div key={round.id} className="space-y-3">
              {found!.rounds.length > 1 && <h3 dir="auto">{round.name}</h3>}
              <ReviewList reviews={reviews} criteria={criteriaOf(round)} />
            </div>
          ))}
          {found && <Assignments scope={scope} proposalId={proposalId} awaited={found.awaited} />}
        </Panel>
      </div>
    </>
  );
}

async function Assignments({
  scope,
  proposalId,
  awaited,
}: Props & Pick<ProposalReviews, "awaited">): Promise<ReactNode> {
  const action = assignOne.bind(null, scope.event.slug);
  const options = (await listRemits(db(), scope.event.id)).map(({ userId, name }) => ({ value: userId, label: name }));
  return (
    <>
      {awaited.map(({ id, name }) => (
        <Form
          key={id}
          action={action}
          values={{ proposalId, reviewerId: id }}
          className="flex flex-wrap items-center justify-between gap-2 text-sm"
        >
          <span>
            Waiting for <bdi className="font-medium">{name}</bdi>
          </span>
          <SubmitButton tone="plain" name="remove" value="yes">
            Take back
          </SubmitButton>
        </Form>
      ))}
      {options.length > 0 && (
        <Disclosure label="Assign a reviewer">
          <Form action={action} values={{ proposalId }} className="flex flex-wrap items-end gap-2">
            <Field name="reviewerId" label="Reviewer" options={options} />
            <SubmitButton tone="plain">Assign</SubmitButton>
          </Form>
        </Disclosure>
      )}
    </>
  );
}
