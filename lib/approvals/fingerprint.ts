import type { RunContext } from "@/lib/platform/database/types";
import { hashValue } from "@/lib/platform/hash";

export interface Request {
  action: string;
  proposalId: string;
  cardId: string;
  payload: unknown;
  revisionId: string;
  policyVersion: number;
  runContext: RunContext;
}

/** Identifies exactly what an approval is for. If any part changes, the approval is no longer for it. */
export function fingerprintOf({
  action,
  proposalId,
  cardId,
  payload,
  revisionId,
  policyVersion,
  runContext,
}: Request): string {
  return hashValue({ action, proposalId, cardId, payload, revisionId, policyVersion, runContext });
}
