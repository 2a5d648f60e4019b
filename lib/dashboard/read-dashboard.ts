import type { Scope } from "@/lib/auth/scope";
import { spentToday } from "@/lib/cards/budget";
import { countProposals, type ProposalCounts } from "@/lib/proposals/count-proposals";
import { type ReviewProgress, reviewProgress } from "@/lib/reviews/progress";
import { countByTrack, countVerdicts, type TrackCounts } from "./breakdowns";
import { type Arrivals, readArrivals, readSpend, type Spend } from "./series";
import { listTasks, type Task } from "./tasks";

export interface Dashboard {
  proposals: ProposalCounts;
  tasks: Task[];
  arrivals: Arrivals;
  tracks: TrackCounts[];
  review: ReviewProgress;
  verdicts: Awaited<ReturnType<typeof countVerdicts>>;
  spend: Spend;
  budget: Awaited<ReturnType<typeof spentToday>>[number];
}

export async function readDashboard(scope: Scope): Promise<Dashboard> {
  const proposals = await countProposals(scope);
  const review = await reviewProgress(scope);
  return {
    proposals,
    review,
    tasks: await listTasks(scope, proposals, review),
    arrivals: await readArrivals(scope),
    tracks: await countByTrack(scope),
    verdicts: await countVerdicts(scope),
    spend: await readSpend(scope),
    budget: (await spentToday(scope.event))[0]!,
  };
}
