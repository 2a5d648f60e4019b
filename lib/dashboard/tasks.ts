import { countApprovals } from "@/lib/approvals/list-approvals";
import type { Scope } from "@/lib/auth/scope";
import { UNANNOUNCED } from "@/lib/decisions/announce";
import { findUnconfirmed } from "@/lib/decisions/reminders";
import { OPEN_PLACE } from "@/lib/decisions/waitlist";
import { countMail } from "@/lib/mail/list-mail";
import type { Prisma } from "@/lib/platform/database/types";
import { counted } from "@/lib/platform/format";
import { db } from "@/lib/platform/runtime";
import type { ProposalCounts } from "@/lib/proposals/count-proposals";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import type { ReviewProgress } from "@/lib/reviews/progress";

export interface Task {
  text: string;
  /** Under /organize/SLUG/. */
  path: string;
  /** Something has gone wrong, or somebody is kept waiting by a fault. */
  urgent: boolean;
}

/** What waits for an organizer: faults first, then the rest in the order in which a programme is made. */
export async function listTasks(scope: Scope, proposals: ProposalCounts, review: ReviewProgress): Promise<Task[]> {
  const count = (where: Prisma.ProposalWhereInput): Promise<number> =>
    db().proposal.count({ where: { ...proposalsOf(scope), ...where } });
  const approvals = await countApprovals(scope);
  const mail = await countMail(scope);
  const otherDrafts = await db().mail.count({ where: { eventId: scope.event.id, state: "draft", announces: false } });
  const unconfirmed = await findUnconfirmed(db(), scope);
  const unplaced = await count({ state: "accepted", slots: { none: { start: { not: null } } } });
  const { submitted = 0, accepted = 0 } = proposals.byState;
  // An event that has decided everything, such as an imported one, has no use for reviews.
  const reviewing = review.round.open && submitted > 0;

  const tasks: Task[] = [];
  // In `text`, # stands for the count with its noun.
  function add(amount: number, text: string, noun: string, path: string, urgent = false): void {
    if (amount > 0) tasks.push({ text: text.replace("#", counted(amount, noun)), path, urgent });
  }
  add(mail.failed.total, "Look at # that could not be delivered", "mail", "mail?folder=failed", true);
  add(proposals.held, "Look at #", "held proposal", "proposals?attention=held", true);
  add(proposals.conflict, "Settle #", "conflict", "proposals?attention=conflict", true);
  add(reviewing ? review.withheld : 0, "Clear # for blind review", "proposal", "reviews/redaction");
  add(reviewing ? review.unreviewed : 0, "Find a first review for #", "proposal", "reviews");
  add(submitted, "Decide on #", "proposal", "decisions?state=submitted");
  add(await count(OPEN_PLACE), "Fill # left by a speaker who declined", "place", "decisions");
  add(await count(UNANNOUNCED), "Announce #", "decision", "mail");
  add(otherDrafts, "Send # waiting in the outbox", "mail", "mail");
  add(unconfirmed.due.length, "Remind the speakers of #", "unconfirmed talk", "mail");
  add(proposals.fallback, "Check # that the model could not write", "card", "proposals?attention=fallback");
  add(approvals.publish_card, "Approve #", "card", "approvals");
  add(approvals.classify + approvals.ask_speaker, "Answer # from the agent", "other request", "approvals");
  add(approvals.expired, "Renew #", "expired request", "approvals?tab=expired");
  add(
    await count({ corrections: { some: {} } }),
    "Answer # asked for by speakers",
    "card correction",
    "speakers?view=attention",
  );
  add(unplaced, "Schedule #", "accepted talk", "schedule");
  add(scope.event.liveReleaseId || unplaced > 0 ? 0 : accepted, "Release the agenda, with #", "session", "release");
  return tasks;
}
