import { take } from "@/lib/platform/counters";
import type { Queries } from "@/lib/platform/database/types";
import { sha256 } from "@/lib/platform/hash";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { MINUTE } from "@/lib/platform/time";

const WINDOW_MINUTES = 10;

/** Per ten minutes. Those counted by network address leave room for a hall full of people behind one. */
export const RATE_LIMITS = {
  submit: 300,
  draft: 300,
  editOfProposal: 30,
  splitOfEvent: 30,
  signInLink: 300,
  password: 60,
  passwordOfAccount: 10,
  api: 12_000,
} as const;

/** Counts one use by `subject` (a client's address, an account, a proposal), and refuses past the limit. */
export async function limitRate(
  kind: keyof typeof RATE_LIMITS,
  subject: string,
  queries: Queries = db(),
): Promise<void> {
  const allowance = {
    name: `rate:${kind}:${sha256(subject)}`,
    limit: RATE_LIMITS[kind],
    windowMs: WINDOW_MINUTES * MINUTE,
  };
  if (!(await take(queries, allowance))) {
    throw new Refusal("limited", `That is too many tries in a short time. Try again in ${WINDOW_MINUTES} minutes.`);
  }
}
