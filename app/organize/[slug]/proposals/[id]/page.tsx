import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { TakeDownPanel } from "@/app/organize/[slug]/release/take-down-form";
import { StateBadge } from "@/components/proposals/badges";
import { HoldPanel } from "@/components/proposals/hold-panel";
import { languageName } from "@/components/proposals/languages";
import { MarkedText } from "@/components/proposals/marked-text";
import { RevisionText } from "@/components/proposals/revision-text";
import { Facts } from "@/components/ui/facts";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { readChoices } from "@/lib/events/read-event";
import { counted, formatInstant } from "@/lib/platform/format";
import { readProposal } from "@/lib/proposals/read-proposal";
import { FromSpeakersPanel } from "../../speakers/from-speakers-panel";
import { ReviewPanels } from "../../reviews/proposal-reviews";
import { clearHeldSignal, decideProposal, runAgent } from "./actions";
import { CardPanel } from "./card-panel";
import { Conflicts } from "./conflicts";
import { GoldenCases } from "./golden-cases";
import { ManagePanel } from "./manage-panel";

export const metadata = { title: "Proposal" };

const DECISIONS = { accepted: "Accept", waitlisted: "Waitlist", rejected: "Reject", submitted: "Undo the decision" };

export default async function ProposalPage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/proposals/[id]">): Promise<ReactNode> {
  const { slug, id } = await params;
  const scope = await requireOrganizer(slug);
  const proposal = (await readProposal(scope, id)) ?? notFound();
  const choices = await readChoices(scope.event.id);
  const { current, standing, state } = proposal;
  const decision = state !== "withdrawn" && (
    <Form action={decideProposal.bind(null, slug)} values={{ proposalId: id }} className="flex flex-wrap gap-2">
      {Object.entries(DECISIONS)
        .filter(([to]) => to !== state)
        .map(([to, label]) => (
          <SubmitButton key={to} name="state" value={to} tone={to === "accepted" ? "primary" : "plain"}>
            {label}
          </SubmitButton>
        ))}
    </Form>
  );
  return (
    <>
      <PageHeader
        title={<MarkedText text={current.title} marks={standing.filter(({ field }) => field === "title")} />}
        actions={decision}
      >
        Proposal {proposal.number} <StateBadge state={state} />
        {state !== proposal.announcedState && <span className="text-sm"> The speaker has not been told.</span>}
      </PageHeader>
      <Conflicts slug={slug} proposal={proposal} />
      {standing.length > 0 && (
        <HoldPanel proposal={proposal} clear={clearHeldSignal.bind(null, slug)} run={runAgent.bind(null, slug)} />
      )}
      <Panel
        title="As submitted"
        aside={
          <Link href={`/organize/${slug}/proposals/${id}/edit`} className="link text-sm">
            Edit the proposal
          </Link>
        }
      >
        <Facts
          items={{
            Track: choices.tracks.find((track) => track.id === proposal.trackId)?.name,
            Format: choices.formats.find((format) => format.id === proposal.formatId)?.name,
            Language: current.language && languageName(current.language),
            "Last changed": formatInstant(current.createdAt, scope.event.timeZone),
            "Input gate":
              standing.length > 0
                ? "Held"
                : proposal.clearedCount > 0
                  ? `${counted(proposal.clearedCount, "signal")} cleared`
                  : "Passed",
          }}
        />
        <RevisionText content={current} signals={standing} verified={proposal.verifiedSpeakers} />
      </Panel>
      <FromSpeakersPanel scope={scope} proposalId={id} />
      <ReviewPanels scope={scope} proposalId={id} />
      <CardPanel scope={scope} proposal={proposal} editing={(await searchParams).edit === "card"} />
      <GoldenCases scope={scope} proposalId={id} />
      <ManagePanel scope={scope} proposal={proposal} choices={choices} />
      <TakeDownPanel scope={scope} proposalId={id} />
    </>
  );
}
