import { hashValue, sha256 } from "@/lib/platform/hash";

/** Each kind of entry, in an organizer's words. */
export const LEDGER_KINDS = {
  event_created: "Event created",
  event_changed: "Settings changed",
  policy_changed: "Card rules changed",
  team_changed: "Team changed",
  token_changed: "API token made or revoked",
  intake: "Submission noted",
  verdict: "Gate verdict",
  signal_cleared: "Signal cleared",
  run_requested: "Agent asked to run",
  generation: "Model call",
  card: "Card written",
  no_card: "No card written",
  conflict_settled: "Conflict settled",
  decision: "Decision",
  announcement: "Decision announced",
  targets_changed: "Targets changed",
  mail: "Mail sent or changed",
  link_changed: "Private link changed",
  call_changed: "Call changed",
  speakers_changed: "Speakers changed",
  confirmation: "Speaker confirmed or declined",
  correction: "Card correction asked for or closed",
  claim: "Claimed or disowned",
  action_refused: "Action refused",
  approval_requested: "Approval requested",
  approval_granted: "Approved",
  approval_rejected: "Approval declined",
  approval_expired: "Approval expired",
  approval_voided: "Approval voided",
  execution: "Action carried out",
  mandate_granted: "Mandate granted",
  mandate_revoked: "Mandate revoked",
  import: "File imported",
  schedule_changed: "Schedule changed",
  release: "Release published",
  rollback: "Release rolled back",
  take_down: "Taken down or put back",
  review: "Review saved",
  review_changed: "Review set-up changed",
  redaction: "Cleared for blind review",
  erasure: "Personal data erased",
  restore: "Restored from a backup",
} as const;

export type LedgerKind = keyof typeof LEDGER_KINDS;

type Fact = string | number | boolean | null;
export type Facts = Record<string, Fact | Fact[]>;

export interface NewEntry {
  kind: LedgerKind;
  proposalId?: string;
  /** Codes, ids and numbers, which are kept for good. */
  facts?: Facts;
  /** Anybody's words. They can be erased without breaking the chain. */
  record?: object;
}

interface HashedFields {
  eventId: string;
  sequence: number;
  at: Date;
  kind: string;
  actor: string;
  proposalId: string | null;
  facts: unknown;
  recordHash: string | null;
}

export function entryHash(previous: string, entry: HashedFields): string {
  const { eventId, sequence, kind, actor, proposalId, facts, recordHash } = entry;
  return hashValue({
    previous,
    eventId,
    sequence,
    at: entry.at.toISOString(),
    kind,
    actor,
    proposalId,
    facts,
    recordHash,
  });
}

export function recordHash({ salt, body }: { salt: string; body: string }): string {
  return sha256(salt + body);
}
