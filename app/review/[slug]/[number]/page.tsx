import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireRole } from "@/app/_lib/session";
import { MarkedText } from "@/components/proposals/marked-text";
import { Meter } from "@/components/reviews/meter";
import { ProjectedText } from "@/components/reviews/projected-text";
import { ReviewForm } from "@/components/reviews/review-form";
import { ReviewList } from "@/components/reviews/review-list";
import { verdictOf } from "@/components/reviews/words";
import { Badge } from "@/components/ui/badge";
import { Link, withQuery } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { readChoices } from "@/lib/events/read-event";
import { formatNumber } from "@/lib/platform/format";
import { criteriaOf } from "@/lib/reviews/criteria";
import { openDesk } from "@/lib/reviews/projection";
import { nextInQueue, ownProgress, proposalNumberSchema, queueFilterSchema } from "@/lib/reviews/queue";
import { readForReview } from "@/lib/reviews/read-reviews";
import { submitReview } from "./actions";

export async function generateMetadata({ params }: PageProps<"/review/[slug]/[number]">): Promise<{ title: string }> {
  // A title that changes is what tells a screen reader that the next proposal has opened.
  return { title: `Review proposal ${proposalNumberSchema.parse((await params).number) ?? ""}` };
}

export default async function ReviewPage({
  params,
  searchParams,
}: PageProps<"/review/[slug]/[number]">): Promise<ReactNode> {
  const { slug, number } = await params;
  const scope = await requireRole(slug, "organizer", "reviewer");
  const query = await searchParams;
  const { q = "", track = "" } = queueFilterSchema.parse(query);
  const narrowing = { q, track };
  const saved = proposalNumberSchema.parse(query.saved);
  const desk = await openDesk(scope);
  const sheet = (await readForReview(desk, proposalNumberSchema.parse(number) ?? notFound())) ?? notFound();
  const { round } = desk;
  const { proposal, mine, others } = sheet;
  const { done, todo } = await ownProgress(desk);
  const next = await nextInQueue(desk, narrowing, proposal);
  const at = (path: string): string => withQuery(`/review/${slug}${path}`, narrowing);
  return (
    <>
      <div className="space-y-2">
        <p className="flex flex-wrap justify-between gap-x-6 gap-y-1 text-sm text-muted">
          <Link href={at("")} className="link">
            Back to the list
          </Link>
          <span role="status">
            {saved && (
              <>
                Saved{" "}
                <Link href={at(`/${saved}`)} className="link">
                  #{saved}
                </Link>
                .{" "}
              </>
            )}
            {formatNumber(done)} done, {formatNumber(todo)} to go.
          </span>
        </p>
        <Meter label="Your progress" done={done} total={done + todo} />
      </div>
      <PageHeader title={<MarkedText text={proposal.title || "No title"} />}>Proposal {proposal.number}</PageHeader>
      <div className="grid items-start gap-6 md:grid-cols-[minmax(0,1fr)_22rem]">
        <ProjectedText proposal={proposal} choices={await readChoices(scope.event.id)} />
        <div className="min-w-0 space-y-6">
          <Panel title="Your review" aside={mine && <Badge tone="good">{verdictOf(mine)}</Badge>}>
            {round.open && mine?.outdated && (
              <Notice tone="warn">The proposal has been edited since you saved this.</Notice>
            )}
            {!round.open && <Notice tone="warn">This round is closed.</Notice>}
            {!round.open && mine && <ReviewList reviews={[mine]} criteria={criteriaOf(round)} />}
            <ReviewForm
              action={submitReview.bind(null, slug)}
              {...{ round, sheet, narrowing }}
              skipTo={next ? at(`/${next}`) : null}
            />
          </Panel>
          <Panel title="Other reviews">
            {others?.length ? (
              <ReviewList reviews={others} criteria={criteriaOf(round)} />
            ) : (
              <p className="text-sm text-muted">
                {others ? "None yet." : "Hidden until you have given your own score."}
              </p>
            )}
          </Panel>
        </div>
      </div>
    </>
  );
}
