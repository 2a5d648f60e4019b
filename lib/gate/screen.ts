import { findFaults } from "./faults";
import { fieldsOf } from "./fields";
import { scan as scanText } from "./scan";
import { SIGNAL_KINDS, type ProposalText, type Screening, type Signal } from "./screening";

export interface ScreenOptions {
  /** Replaces the scan, for tests and the replay. */
  scan?: (text: ProposalText) => Signal[];
  deadlineMs?: number;
}

/** Far above the cost of the worst text within the limits, the first compilation of the rules included. */
const DEADLINE_MS = 5_000;
/** How old a reading of the CPU clock may be, as a share of the deadline. */
const READING_AGE = 0.01;

/** The gate's verdict on one proposal. Only a scan that finished in time and found nothing gives `pass`. */
export function screen(text: ProposalText, options: ScreenOptions = {}): Screening {
  const faults = findFaults(text);
  if (faults.length > 0) return { verdict: "reject", signals: [], faults };

  const signals = completedScan(text, options) ?? [{ kind: "not_checked", field: "abstract", start: 0, end: 0 }];
  return { verdict: signals.length === 0 ? "pass" : "hold", signals, faults: [] };
}

function completedScan(text: ProposalText, { scan = scanText, deadlineMs = DEADLINE_MS }: ScreenOptions) {
  try {
    // CPU time, so that waiting for a busy machine holds nobody's proposal.
    const start = performance.now();
    const before = recentCpuUsage(start, deadlineMs * READING_AGE);
    const signals: unknown = scan(text);
    const late = performance.now() - start > deadlineMs && cpuMsSince(before) > deadlineMs;
    return !late && areSignalsOf(text, signals) ? signals : null;
  } catch {
    return null;
  }
}

let reading: { at: number; usage: NodeJS.CpuUsage } | undefined;

/** The system call can cost as much as a scan, so a run of scans shares one reading. */
function recentCpuUsage(now: number, maxAgeMs: number): NodeJS.CpuUsage {
  if (!reading || now - reading.at >= maxAgeMs) reading = { at: now, usage: process.cpuUsage() };
  return reading.usage;
}

function cpuMsSince(before: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function areSignalsOf(text: ProposalText, signals: unknown): signals is Signal[] {
  if (!Array.isArray(signals)) return false;
  if (signals.length === 0) return true;
  const lengths = new Map(fieldsOf(text).map(({ field, text }) => [field, text.length]));
  return Array.from<Signal>(signals).every(
    ({ kind, field, start, end }) =>
      Object.hasOwn(SIGNAL_KINDS, kind) &&
      Number.isInteger(start) &&
      Number.isInteger(end) &&
      0 <= start &&
      start <= end &&
      end <= (lengths.get(field) ?? -1),
  );
}
