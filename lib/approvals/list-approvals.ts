import type { Scope } from "@/lib/auth/scope";
import { type CardView, cardView } from "@/lib/cards/card-view";
import type { ApprovalStatus, Prisma } from "@/lib/platform/database/types";
import { type Page, readPage } from "@/lib/platform/paging";
import { db } from "@/lib/platform/runtime";
import type { ActionName } from "@/lib/policy/card";
import { WAIT_REASONS, type WaitReason } from "./action-gate";
import { type ProposedAction, proposedActionSchema } from "./actions";
import { type ApprovalWithSubject, WITH_SUBJECT } from "./check-approval";
import { mayApproveInBulk } from "./decide-approval";
import { END_REASONS, type EndReason, expiredBy } from "./end-approvals";

export interface ApprovalView {
  id: string;
  fingerprint: string;
  /** The stored action and payload, which is exactly what approving carries out. Null if it cannot be read. */
  proposed: ProposedAction | null;
  proposal: { id: string; number: number; title: string; held: boolean };
  card: CardView;
  status: ApprovalStatus;
  waitReason: string;
  endReason: string | null;
  expiresAt: Date;
  bulk: boolean;
}

export interface ApprovalFilter {
  state: "waiting" | "expired";
  action?: ActionName;
  proposalId?: string;
  page?: number;
  size?: number;
}

function matching({ event }: Scope, { state, action, proposalId }: ApprovalFilter): Prisma.ApprovalWhereInput {
  const now = new Date();
  return {
    eventId: event.id,
    action,
    proposalId,
    ...(state === "expired" ? expiredBy(now) : { status: "pending", expiresAt: { gt: now } }),
  };
}

export async function listApprovals(scope: Scope, filter: ApprovalFilter): Promise<Page<ApprovalView>> {
  const where = matching(scope, filter);
  const orderBy = [{ proposal: { number: "asc" as const } }, { action: "desc" as const }];
  const read = async (range: { skip: number; take: number }): Promise<ApprovalView[]> =>
    (await db().approval.findMany({ where, ...range, orderBy, include: WITH_SUBJECT })).map(approvalView);
  return readPage(await db().approval.count({ where }), filter.page ?? 1, read, filter.size);
}

export async function countApprovals(scope: Scope): Promise<Record<ActionName | "expired", number>> {
  const groups = await db().approval.groupBy({
    by: ["action"],
    where: matching(scope, { state: "waiting" }),
    _count: true,
  });
  const count = (action: ActionName): number => groups.find((group) => group.action === action)?._count ?? 0;
  const expired = await db().approval.count({ where: matching(scope, { state: "expired" }) });
  return {
    publish_card: count("publish_card"),
    classify: count("classify"),
    ask_speaker: count("ask_speaker"),
    expired,
  };
}

export async function findApprovalView(scope: Scope, id: string): Promise<ApprovalView | null> {
  const approval = await db().approval.findFirst({ where: { id, eventId: scope.event.id }, include: WITH_SUBJECT });
  return approval && approvalView(approval);
}

function approvalView(approval: ApprovalWithSubject): ApprovalView {
  const { id, fingerprint, status, expiresAt, proposal } = approval;
  const proposed = proposedActionSchema.safeParse(approval).data ?? null;
  const card = cardView(approval.card, proposal.revision);
  return {
    ...{ id, fingerprint, status, expiresAt, proposed },
    proposal: {
      id: proposal.id,
      number: proposal.number,
      title: proposal.revision.title,
      held: proposal.revision.held,
    },
    card: proposed?.action === "publish_card" ? { ...card, content: proposed.payload } : card,
    waitReason: WAIT_REASONS[approval.waitReason as WaitReason],
    endReason: END_REASONS[approval.endReason as EndReason] ?? null,
    bulk: mayApproveInBulk(approval),
  };
}
