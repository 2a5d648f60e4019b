import type { ReactNode } from "react";
import { requireUser } from "@/app/_lib/session";
import { StateBadge } from "@/components/proposals/badges";
import { Frame } from "@/components/shell/frame";
import { homeOf } from "@/components/shell/sections";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { EmptyState } from "@/components/ui/empty-state";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { listEventsOf } from "@/lib/events/read-event";
import { formatDates } from "@/lib/platform/format";
import { listOwnProposals, type OwnProposal } from "@/lib/proposals/claim";
import { proposalPath } from "@/lib/proposals/private-links";
import { answerClaim, leave } from "./actions";

export const metadata = { title: "Your account" };

const VERBS = { organizer: "Organize", reviewer: "Review", tester: "Test" };
const ROW = "flex flex-wrap items-center gap-3 border-t border-line pt-4";

export default async function AccountPage(): Promise<ReactNode> {
  const user = await requireUser();
  const events = await listEventsOf(user);
  const proposals = await listOwnProposals(user);
  return (
    <Frame
      aside={
        <Form action={leave}>
          <SubmitButton tone="plain">Sign out</SubmitButton>
        </Form>
      }
    >
      <PageHeader
        title="Your account"
        actions={
          user.isAdmin && (
            <Link href="/organize/new" className="button">
              New event
            </Link>
          )
        }
      >
        Signed in as {user.email}
      </PageHeader>
      {events.length > 0 && (
        <Panel title="Your events">
          {events.map((event) => (
            <div key={event.id} className={ROW}>
              <div className="min-w-0 flex-1 basis-48">
                <h3 dir="auto">{event.name}</h3>
                <p className="text-sm text-muted">{formatDates(event)}</p>
              </div>
              {event.roles.map((role) => (
                <Link key={role} href={homeOf(event.slug, role)} className="button button-primary">
                  {VERBS[role]}
                </Link>
              ))}
            </div>
          ))}
        </Panel>
      )}
      {proposals.length > 0 && (
        <Panel title="Proposals in your name">
          {proposals.map((proposal) => (
            <ProposalRow key={proposal.id} proposal={proposal} />
          ))}
        </Panel>
      )}
      {events.length + proposals.length === 0 && (
        <EmptyState title="Nothing here yet.">
          Proposals sent with this address, and events that invite it, will show here.
        </EmptyState>
      )}
    </Frame>
  );
}

function ProposalRow({ proposal }: { proposal: OwnProposal }): ReactNode {
  return (
    <Form action={answerClaim} values={{ proposalId: proposal.id }} className={ROW}>
      <div className="min-w-0 flex-1 basis-48">
        <h3 dir="auto">{proposal.title}</h3>
        <p className="text-sm text-muted">
          {proposal.event.name} <StateBadge state={proposal.announcedState} />
        </p>
      </div>
      {proposal.claimed ? (
        <Link href={proposalPath(proposal.event.slug, proposal.id)} className="button">
          Open
        </Link>
      ) : (
        <>
          <SubmitButton name="answer" value="claim">
            This is mine
          </SubmitButton>
          <ConfirmButton
            name="answer"
            value="disown"
            tone="danger"
            question="Disown this proposal?"
            consequence="Your address is taken off it. If it names nobody else, it is withdrawn."
          >
            Not mine
          </ConfirmButton>
        </>
      )}
    </Form>
  );
}
