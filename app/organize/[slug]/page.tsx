import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Link } from "@/components/ui/link";
import { capitalised } from "@/components/ui/options";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { countApprovals } from "@/lib/approvals/list-approvals";
import { isCallOpen } from "@/lib/events/event-details";
import { counted, formatDates, formatInstant } from "@/lib/platform/format";
import { runtime } from "@/lib/platform/runtime";
import { countProposals } from "@/lib/proposals/count-proposals";
import { STATES } from "@/lib/proposals/list-proposals";

export const metadata = { title: "Overview" };

export default async function OverviewPage({ params }: PageProps<"/organize/[slug]">): Promise<ReactNode> {
  const scope = await requireOrganizer((await params).slug);
  const { event } = scope;
  const base = `/organize/${event.slug}`;
  const proposals = await countProposals(scope);
  const approvals = await countApprovals(scope);
  const tasks = [
    {
      count: proposals.held,
      path: "proposals?attention=held",
      text: (n: number) => `Look at ${counted(n, "held proposal")}`,
    },
    {
      count: proposals.conflict,
      path: "proposals?attention=conflict",
      text: (n: number) => `Settle ${counted(n, "conflict")}`,
    },
    {
      count: proposals.byState.submitted ?? 0,
      path: "proposals?state=submitted",
      text: (n: number) => `Decide on ${counted(n, "proposal")}`,
    },
    {
      count: proposals.fallback,
      path: "proposals?attention=fallback",
      text: (n: number) => `Check ${counted(n, "card")} that the model could not write`,
    },
    { count: approvals.publish_card, path: "approvals", text: (n: number) => `Approve ${counted(n, "card")}` },
    {
      count: approvals.expired,
      path: "approvals?tab=expired",
      text: (n: number) => `Renew ${counted(n, "expired request")}`,
    },
  ].filter(({ count }) => count > 0);
  return (
    <>
      {proposals.drafting > 0 && <AutoRefresh />}
      <PageHeader title={event.name}>{formatDates(event)}</PageHeader>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-5">
        {STATES.map((state) => (
          <Link key={state} href={`${base}/proposals?state=${state}`} className="panel p-4 hover:border-edge">
            <span className="block text-2xl font-semibold tabular-nums">{proposals.byState[state] ?? 0}</span>
            <span className="text-sm text-muted">{capitalised(state)}</span>
          </Link>
        ))}
      </div>
      <Panel title="What to do next">
        <ul className="space-y-2.5 empty:hidden">
          {tasks.map(({ count, path, text }) => (
            <li key={path}>
              <Link href={`${base}/${path}`} className="link">
                {text(count)}
              </Link>
            </li>
          ))}
        </ul>
        {tasks.length === 0 && <p className="text-muted">Nothing waits for you.</p>}
        {proposals.drafting > 0 && (
          <p className="text-sm text-muted">Drafting {counted(proposals.drafting, "card")}.</p>
        )}
      </Panel>
      <Panel title="Call for proposals">
        {event.deadline && isCallOpen(event) ? (
          <p>
            Open until {formatInstant(event.deadline, event.timeZone)}. Speakers submit at{" "}
            <Link href={`/${event.slug}/submit`} className="link break-all">
              {runtime().settings.url}/{event.slug}/submit
            </Link>
          </p>
        ) : (
          <p>
            Closed. To open it, set a deadline in the{" "}
            <Link href={`${base}/settings`} className="link">
              settings
            </Link>
            .
          </p>
        )}
      </Panel>
    </>
  );
}
