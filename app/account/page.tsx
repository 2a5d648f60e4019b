import type { ReactNode } from "react";
import { draftOwner } from "@/app/_lib/draft-owner";
import { requireUser } from "@/app/_lib/session";
import { StateBadge } from "@/components/proposals/badges";
import { Frame } from "@/components/shell/frame";
import { homeOf } from "@/components/shell/sections";
import { Badge } from "@/components/ui/badge";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { EmptyState } from "@/components/ui/empty-state";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { isCallOpen } from "@/lib/events/event-details";
import { listEventsOf, listPublicEvents } from "@/lib/events/read-event";
import { formatDates } from "@/lib/platform/format";
import { listOwnProposals, type OwnProposal } from "@/lib/proposals/claim";
import { proposalPath } from "@/lib/proposals/private-links";
import { listInvitations } from "@/lib/speakers/answer-invitation";
import { listDrafts } from "@/lib/speakers/drafts";
import { answerClaim, leave } from "./actions";
import { DataPanel, ProfilePanel } from "./speaker-panels";

export const metadata = { title: "Your account" };

const VERBS = { organizer: "Organize", reviewer: "Review", tester: "Test" };
const ROW = "flex flex-wrap items-center gap-3 border-t border-line pt-4";

export default async function AccountPage(): Promise<ReactNode> {
  const user = await requireUser();
  const events = await listEventsOf(user);
  const proposals = await listOwnProposals(user);
  const invitations = await listInvitations(user);
  const drafts = await listDrafts(await draftOwner());
  const calls = (await listPublicEvents()).filter(
    (event) => isCallOpen(event) && !events.some(({ id }) => id === event.id),
  );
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
      {invitations.length > 0 && (
        <Panel title="Invitations to speak">
          {invitations.map(({ id, title, event }) => (
            <LinkRow key={id} title={title} note={event.name} href={`/account/invitations/${id}`} verb="Reply" />
          ))}
        </Panel>
      )}
      {drafts.length > 0 && (
        <Panel title="Drafts">
          {drafts.map(({ fields, event }, index) => (
            <LinkRow
              key={index}
              title={fields.title || "No title yet"}
              note={event.name}
              href={`/${event.slug}/submit`}
              verb="Continue"
            />
          ))}
        </Panel>
      )}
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
      {calls.length > 0 && (
        <Panel title="Open calls">
          {calls.map((event) => (
            <LinkRow
              key={event.id}
              title={event.name}
              note={formatDates(event)}
              href={`/${event.slug}/submit`}
              verb="Propose a talk"
            />
          ))}
        </Panel>
      )}
      {[events, proposals, invitations, drafts, calls].flat().length === 0 && (
        <EmptyState title="Nothing here yet.">
          Proposals sent with this address, and events that invite it, will show here.
        </EmptyState>
      )}
      <ProfilePanel user={user} speaks={proposals.some(({ claimed }) => claimed)} />
      <DataPanel onTeam={user.isAdmin || events.length > 0} />
    </Frame>
  );
}

function LinkRow({ title, note, href, verb }: Record<"title" | "note" | "href" | "verb", string>): ReactNode {
  return (
    <div className={ROW}>
      <div className="min-w-0 flex-1 basis-48">
        <h3 dir="auto" className="w-fit max-w-full">
          {title}
        </h3>
        <p className="text-sm text-muted">{note}</p>
      </div>
      <Link href={href} className="button">
        {verb}
      </Link>
    </div>
  );
}

function ProposalRow({ proposal }: { proposal: OwnProposal }): ReactNode {
  return (
    <Form action={answerClaim} values={{ proposalId: proposal.id }} className={ROW}>
      <div className="min-w-0 flex-1 basis-48">
        <h3 dir="auto" className="w-fit max-w-full">
          {proposal.title}
        </h3>
        <p className="text-sm text-muted">
          <bdi>{proposal.event.name}</bdi> <StateBadge state={proposal.announcedState} />{" "}
          {proposal.announcedState === "accepted" && !proposal.confirmedAt && <Badge tone="warn">Please confirm</Badge>}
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
