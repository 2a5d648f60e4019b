import { Semaphore, withTimeout } from "async-mutex";
import { runtime } from "../runtime";
import { TRANSACTION_LIMITS } from "./types";

/** One holds the lock, and the next already waits for it in the database. */
const AT_ONCE = 2;

/**
 * Queues work that needs the same database lock. Waiting for the lock itself takes a connection, so a rush of writers
 * would hold them all and every page would wait behind it. The lock, not this queue, keeps writers apart.
 */
export function inTurn<Result>(lock: string, work: () => Promise<Result>): Promise<Result> {
  const { turns } = runtime();
  const turn = turns.get(lock) ?? withTimeout(new Semaphore(AT_ONCE), TRANSACTION_LIMITS.maxWait);
  turns.set(lock, turn);
  return turn.runExclusive(work);
}
