import type { ReactNode } from "react";
import { requireSpeaker } from "@/app/_lib/session";
import { StateBadge } from "@/components/proposals/badges";
import { WaitingRevision } from "@/components/proposals/waiting-revision";
import { Main } from "@/components/shell/frame";
import { ForgetDrafts } from "@/components/speakers/forget-drafts";
import { Badge } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { runtime } from "@/lib/platform/runtime";
import { proposalPath } from "@/lib/proposals/private-links";
import { readOwnProposal } from "@/lib/proposals/read-proposal";
import { settleOwnConflict } from "./actions";
import { CardPanel } from "./card-panel";
import { DataPanel } from "./data-panel";
import { DecisionPanel } from "./decision-panel";
import { PeoplePanel } from "./people-panel";
import { TextPanel } from "./text-panel";

export const metadata = { title: "Your proposal", robots: "noindex" };

export default async function OwnProposalPage({
  params,
  searchParams,
}: PageProps<"/[slug]/proposal/[access]">): Promise<ReactNode> {
  const { slug, access } = await params;
  const { done } = await searchParams;
  const scope = await requireSpeaker(slug, access);
  const proposal = await readOwnProposal(scope);
  const { number, state, current, conflicts } = proposal;
  const { url, smtpUrl } = runtime().settings;
  const panel = { scope, access, proposal };
  return (
    <Main>
      {done === "received" && <ForgetDrafts which="sent" />}
      {conflicts.length === 0 && done === "received" && (
        <Notice tone="good">Thank you. Your proposal has been received.</Notice>
      )}
      {conflicts.length === 0 && done === "saved" && <Notice tone="good">Your changes are saved.</Notice>}
      {conflicts.map((revision) => (
        <WaitingRevision
          key={revision.id}
          title="Is this an update or a new talk?"
          explanation="We already have the proposal further down this page, and this text differs from it. Both are kept until you choose."
          revision={revision}
          settle={settleOwnConflict.bind(null, slug, access)}
        />
      ))}
      <PageHeader title={current.title}>
        Proposal {number} {proposal.declined ? <Badge>Declined</Badge> : <StateBadge state={state} />}
      </PageHeader>
      <DecisionPanel {...panel} />
      {!scope.userId && (
        <Notice>
          <p>
            Keep this private link. Anyone who has it can read, change or withdraw the proposal.
            {smtpUrl && " It is also in your receipt."}
          </p>
          <code className="mt-2 block break-all select-all">{url + proposalPath(slug, access)}</code>
        </Notice>
      )}
      <CardPanel {...panel} />
      <TextPanel {...panel} />
      {proposal.editable && <PeoplePanel {...panel} />}
      <DataPanel {...panel} />
    </Main>
  );
}
