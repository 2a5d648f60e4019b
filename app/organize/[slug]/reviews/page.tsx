import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { languageName } from "@/components/proposals/languages";
import { Meter } from "@/components/reviews/meter";
import { describeLean } from "@/components/reviews/words";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Facts } from "@/components/ui/facts";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { Table } from "@/components/ui/table";
import { type Choices, readChoices } from "@/lib/events/read-event";
import { counted, formatNumber } from "@/lib/platform/format";
import { reviewerProgress, reviewProgress } from "@/lib/reviews/progress";
import type { MemberRemit } from "@/lib/reviews/remits";
import { assign } from "./actions";
import { ReviewsHeading } from "./heading";

export const metadata = { title: "Review progress" };

export default async function ProgressPage({ params }: PageProps<"/organize/[slug]/reviews">): Promise<ReactNode> {
  const { slug } = await params;
  const scope = await requireOrganizer(slug);
  const { round, proposals, reviews, unreviewed, complete, withheld } = await reviewProgress(scope);
  const team = await reviewerProgress(scope);
  const { tracks } = await readChoices(scope.event.id);
  const path = `/organize/${slug}/reviews`;
  const wanted = counted(round.reviewsWanted, "review");
  return (
    <>
      <ReviewsHeading slug={slug} current="Progress">
        <bdi>{round.name}</bdi> is {round.open ? "open" : "closed"}, and{" "}
        {round.blind ? "blind" : "reviewers see who the speakers are"}. Any talk of your own is left out of these
        figures.
      </ReviewsHeading>
      {withheld > 0 && (
        <Notice tone="warn">
          Reviewers cannot see {counted(withheld, "proposal")} that may name an author.{" "}
          <Link href={`${path}/redaction`} className="font-medium underline">
            Check and clear
          </Link>
        </Notice>
      )}
      <Panel title={`Fully reviewed: ${formatNumber(complete)} of ${formatNumber(proposals)}`}>
        <Meter label="Proposals with enough reviews" done={complete} total={proposals} />
        <Facts
          items={{
            "Wanted for each": wanted,
            "Reviews in": formatNumber(reviews),
            "Proposals with none": formatNumber(unreviewed),
            "Assigned and waiting": formatNumber(team.reduce((sum, { waiting }) => sum + waiting, 0)),
          }}
        />
      </Panel>
      <Panel
        title="Reviewers"
        aside={
          <Link href={`/organize/${slug}/team`} className="link text-sm">
            Invite reviewers
          </Link>
        }
      >
        <p className="max-w-3xl text-sm text-muted">
          Left alone, each reviewer works through everything, least reviewed first. Assigning shares the work evenly by
          track and language until each proposal has {wanted}. Assign again after late proposals or abstentions.
        </p>
        <Form action={assign.bind(null, slug)} className="flex flex-wrap gap-2">
          <SubmitButton>Assign reviewers</SubmitButton>
          {team.some(({ waiting }) => waiting > 0) && (
            <ConfirmButton
              tone="plain"
              name="clear"
              value="yes"
              question="Take back every assignment?"
              consequence="Reviews that are in stay."
            >
              Take back all
            </ConfirmButton>
          )}
        </Form>
        <Table label="Each reviewer's progress">
          <thead>
            <tr>
              <th>Reviewer</th>
              <th className="text-end">Scored</th>
              <th className="text-end">Waiting</th>
              <th className="text-end max-sm:hidden">Abstained or conflict</th>
              <th className="max-sm:hidden">Scoring</th>
            </tr>
          </thead>
          <tbody className="tabular-nums">
            {team.map((member) => (
              <tr key={member.userId}>
                <td className="wrap-anywhere">
                  <a href={`${path}/reviewer/${member.userId}`} dir="auto" className="link font-medium">
                    {member.name}
                  </a>
                  <p className="text-muted">{describeRemit(member, tracks)}</p>
                </td>
                <td className="text-end">{member.scored}</td>
                <td className="text-end">{member.waiting}</td>
                <td className="text-end max-sm:hidden">{member.passed}</td>
                <td className="whitespace-nowrap max-sm:hidden">{member.lean !== null && describeLean(member.lean)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      </Panel>
    </>
  );
}

function describeRemit({ takesPart, trackIds, languages }: MemberRemit, tracks: Choices["tracks"]): string {
  if (!takesPart) return "Gets no assignments";
  const names = tracks.filter(({ id }) => trackIds.includes(id)).map(({ name }) => name);
  const which =
    trackIds.length === 0
      ? "Any track"
      : names.length > 3 || names.length === 0
        ? counted(names.length, "track")
        : names.join(", ");
  return `${which} · ${languages.map(languageName).join(", ") || "any language"}`;
}
