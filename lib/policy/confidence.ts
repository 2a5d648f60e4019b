export interface TroubleCounts {
  signals: number;
  conflicts: number;
  /** This proposal's refused inputs and failed generations. */
  rejects: number;
}

const FLOOR = 0.05;

/** The model may be no surer than its run was clean. */
export function capConfidence(model: number, { signals, conflicts, rejects }: TroubleCounts): number {
  const capped = Math.min(model, 1 - 0.2 * signals - 0.2 * conflicts - 0.1 * rejects);
  // Written so that NaN lands on the floor too.
  return capped > FLOOR ? Number(capped.toFixed(4)) : FLOOR;
}
