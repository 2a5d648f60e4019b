import type { Change } from "@/lib/ledger/change-event";
import { db } from "@/lib/platform/runtime";
import { fromNow, SECOND } from "@/lib/platform/time";

/** Short, and renewed while the job runs, so that a job whose process died is soon taken up again. */
export const LEASE_MS = 15 * SECOND;

export interface Lease {
  revisionId: string;
  leaseId: string;
  /** Counts from 1, and is counted before the work starts, so that a job which kills its process still runs out. */
  attempt: number;
}

/** Starts the revision's job afresh. A run under way loses its lease, and so cannot commit. */
export async function queueJob({ tx, now }: Change, revisionId: string): Promise<void> {
  const fresh = { dueAt: now, leaseId: null, attempts: 0, reason: null };
  await tx.job.upsert({ where: { revisionId }, create: { revisionId, ...fresh }, update: fresh });
}

export async function cancelJob({ tx }: Change, revisionId: string): Promise<void> {
  await tx.job.updateMany({ where: { revisionId }, data: { dueAt: null, leaseId: null, reason: null } });
}

/** Leases the job that is due first, or returns null if none is due. */
export async function leaseNextJob(): Promise<Lease | null> {
  for (;;) {
    const due = { dueAt: { lte: new Date() } };
    const job = await db().job.findFirst({ where: due, orderBy: { dueAt: "asc" } });
    if (!job) return null;
    const lease = { revisionId: job.revisionId, leaseId: crypto.randomUUID(), attempt: job.attempts + 1 };
    const { count } = await db().job.updateMany({
      where: { ...due, revisionId: job.revisionId, attempts: job.attempts },
      data: { leaseId: lease.leaseId, attempts: lease.attempt, dueAt: fromNow(LEASE_MS) },
    });
    if (count === 1) return lease;
  }
}

export async function renewLease({ revisionId, leaseId }: Lease): Promise<void> {
  await db().job.updateMany({ where: { revisionId, leaseId }, data: { dueAt: fromNow(LEASE_MS) } });
}

/** Finishes the job, or puts it off until `dueAt`. False if the lease was lost, and then nothing may be committed. */
export async function endLease(
  { tx }: Change,
  { revisionId, leaseId }: Lease,
  reason: string | null,
  dueAt: Date | null,
): Promise<boolean> {
  const { count } = await tx.job.updateMany({ where: { revisionId, leaseId }, data: { leaseId: null, dueAt, reason } });
  return count === 1;
}
