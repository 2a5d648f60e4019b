import type { Model } from "@/lib/agent/model";
import { expireApprovals } from "@/lib/approvals/end-approvals";
import { runNextJob } from "@/lib/cards/run-job";
import { deliverNextMail } from "@/lib/mail/deliver-mail";
import { dropEndedCounters } from "@/lib/platform/counters";
import { db, runtime } from "@/lib/platform/runtime";
import { MINUTE, SECOND } from "@/lib/platform/time";
import { dropOldDrafts } from "@/lib/speakers/drafts";
import { removeErasedFiles } from "@/lib/speakers/erasure/erase-mail";
import { startLoop } from "./loop";

const MODEL_CALLS_AT_ONCE = 8;

/** Drafts cards, delivers mail and tidies up, from what is in the database. Returns a function that stops it. */
export function startWorker(model: Model | null): () => Promise<void> {
  const queues = [
    startLoop({ name: "cards", step: () => runNextJob(model), lanes: model ? MODEL_CALLS_AT_ONCE : 1, pollMs: SECOND }),
    startLoop({ name: "mail", step: deliverNextMail, lanes: 2, pollMs: 2 * SECOND }),
  ];
  const chores = startLoop({ name: "chores", step: doChores, lanes: 1, pollMs: MINUTE });
  runtime().wakeWorker = () => queues.forEach((queue) => queue.wake());
  return async () => void (await Promise.all([...queues, chores].map((loop) => loop.stop())));
}

async function doChores(): Promise<boolean> {
  await expireApprovals();
  await dropEndedCounters(db());
  await dropOldDrafts();
  await removeErasedFiles();
  await db().verification.deleteMany({ where: { expiresAt: { lt: new Date() } } });
  return false;
}
