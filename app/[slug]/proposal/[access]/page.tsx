import type { ReactNode } from "react";
import { requireSpeaker } from "@/app/_lib/session";
import { StateBadge } from "@/components/proposals/badges";
import { RevisionText } from "@/components/proposals/revision-text";
import { WaitingRevision } from "@/components/proposals/waiting-revision";
import { Main } from "@/components/shell/frame";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { runtime } from "@/lib/platform/runtime";
import { proposalPath } from "@/lib/proposals/private-links";
import { readOwnProposal } from "@/lib/proposals/read-proposal";
import { settleOwnConflict, withdrawOwn } from "./actions";

export const metadata = { title: "Your proposal", robots: "noindex" };

export default async function OwnProposalPage({
  params,
  searchParams,
}: PageProps<"/[slug]/proposal/[access]">): Promise<ReactNode> {
  const { slug, access } = await params;
  const { done } = await searchParams;
  const scope = await requireSpeaker(slug, access);
  const { number, state, editable, current, conflicts } = await readOwnProposal(scope);
  const path = proposalPath(slug, access);
  const { url, smtpUrl } = runtime().settings;
  return (
    <Main>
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
        Proposal {number} <StateBadge state={state} />
      </PageHeader>
      {!scope.userId && (
        <Notice>
          <p>
            Keep this private link. Anyone who has it can read, change or withdraw the proposal.
            {smtpUrl && " It is also in your receipt."}
          </p>
          <code className="mt-2 block break-all select-all">{url + path}</code>
        </Notice>
      )}
      {state === "accepted" && (
        <Link href={`${path}/availability`} className="button">
          Say when you can speak
        </Link>
      )}
      <Panel title="Your proposal">
        <RevisionText content={current} />
      </Panel>
      {editable && (
        <Form action={withdrawOwn.bind(null, slug, access)} className="flex flex-wrap gap-2">
          <Link href={`${path}/edit`} className="button button-primary">
            Edit
          </Link>
          <ConfirmButton
            tone="danger"
            question="Withdraw this proposal?"
            consequence="The organizers will no longer consider it. This cannot be undone."
          >
            Withdraw
          </ConfirmButton>
        </Form>
      )}
    </Main>
  );
}
