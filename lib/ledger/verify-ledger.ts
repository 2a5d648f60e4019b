import type { Scope } from "@/lib/auth/scope";
import { db } from "@/lib/platform/runtime";
import { entryHash, recordHash } from "./entry";

const BATCH = 900;

export interface Verification {
  length: number;
  head: string;
  /** Null if the chain is whole. */
  fault: string | null;
  /** Those of the wanted heads that are in the chain. */
  headsFound: string[];
}

/** `wantedHeads` are hashes noted earlier. Only they reveal a chain that was cut short or rewritten to its end. */
export async function verifyLedger(scope: Scope, wantedHeads: readonly string[] = []): Promise<Verification> {
  const { id: eventId, ledgerLength, ledgerHead } = scope.event;
  const result: Verification = { length: 0, head: "", fault: null, headsFound: [] };
  const failed = (fault: string): Verification => ({ ...result, fault });
  while (result.length < ledgerLength) {
    const entries = await db().ledgerEntry.findMany({
      where: { eventId, sequence: { gt: result.length, lte: ledgerLength } },
      orderBy: { sequence: "asc" },
      take: BATCH,
    });
    const records = await db().ledgerRecord.findMany({
      where: { eventId, sequence: { gt: result.length, lte: result.length + BATCH } },
    });
    const recordHashes = new Map(records.map((record) => [record.sequence, recordHash(record)]));
    if (entries.length === 0) return failed(`Entry ${result.length + 1} is missing.`);
    for (const entry of entries) {
      if (entry.sequence !== result.length + 1) return failed(`Entry ${result.length + 1} is missing.`);
      if (entryHash(result.head, entry) !== entry.hash) return failed(`Entry ${entry.sequence} was altered.`);
      if ((recordHashes.get(entry.sequence) ?? entry.recordHash) !== entry.recordHash) {
        return failed(`The record of entry ${entry.sequence} was altered.`);
      }
      if (wantedHeads.includes(entry.hash)) result.headsFound.push(entry.hash);
      result.length = entry.sequence;
      result.head = entry.hash;
    }
  }
  return result.head === ledgerHead ? result : failed("The chain does not end at the event's recorded head.");
}
