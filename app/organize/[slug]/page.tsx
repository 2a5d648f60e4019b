import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { CallStatus } from "@/components/dashboard/call-status";
import { DateChart } from "@/components/dashboard/date-chart";
import { StateChart, TrackChart } from "@/components/dashboard/state-charts";
import { TaskList } from "@/components/dashboard/task-list";
import { GatePanel, ReviewPanel, SpendPanel } from "@/components/dashboard/work-panels";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { readDashboard } from "@/lib/dashboard/read-dashboard";
import { counted, formatDates } from "@/lib/platform/format";
import { runtime } from "@/lib/platform/runtime";

export const metadata = { title: "Overview" };

export default async function OverviewPage({ params }: PageProps<"/organize/[slug]">): Promise<ReactNode> {
  const scope = await requireOrganizer((await params).slug);
  const { event } = scope;
  const { settings } = runtime();
  const base = `/organize/${event.slug}`;
  const { proposals, tasks, arrivals, tracks, review, verdicts, spend, budget } = await readDashboard(scope);
  const { days, bars } = arrivals;
  return (
    <>
      {proposals.drafting > 0 && <AutoRefresh seconds={4} />}
      <PageHeader title={event.name}>
        {formatDates(event)}. <CallStatus event={event} origin={settings.url} />
      </PageHeader>
      {bars.length === 0 && tasks.length > 0 && <TaskList base={base} tasks={tasks} />}
      {bars.length === 0 ? (
        <EmptyState title="No proposals yet.">
          Share the link to the call, or bring in a programme under Import and export. This page then shows what needs
          doing.
        </EmptyState>
      ) : (
        <>
          <StateChart byState={proposals.byState} path={`${base}/proposals`} />
          <div className="grid gap-6 md:grid-cols-2">
            <Panel title="What to do next">
              <TaskList base={base} tasks={tasks} />
              {proposals.drafting > 0 && (
                <p className="text-sm text-muted">Drafting {counted(proposals.drafting, "card")}.</p>
              )}
            </Panel>
            <Panel title="Submissions">
              <DateChart
                label={days === 1 ? "Proposals a day" : `Proposals in ${days} days`}
                dateHeading={days === 1 ? "Day" : "From"}
                bars={bars.map(({ from, count }) => ({ date: from, value: count }))}
              />
            </Panel>
            <Panel title="By track">
              <TrackChart tracks={tracks} />
            </Panel>
            <div className="grid min-w-0 gap-6">
              <ReviewPanel base={base} progress={review} />
              <GatePanel base={base} verdicts={verdicts} />
            </div>
          </div>
          <SpendPanel base={base} spend={spend} today={budget} modelName={settings.model?.name} />
        </>
      )}
    </>
  );
}
