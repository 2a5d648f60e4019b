// What processes and all their descendants use, from Linux's /proc.
import { readFileSync } from "node:fs";

const MS_PER_TICK = 10;

/** Empty for a process that has just ended. */
function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

function family(pid: number): number[] {
  const children = readProc(pid, `task/${pid}/children`).match(/\d+/g) ?? [];
  return [pid, ...children.map(Number).flatMap(family)];
}

const sum = (values: (string | number)[]): number => values.reduce<number>((total, value) => total + Number(value), 0);

/** User and system time, with that of children that have ended. */
export function cpuMs(pids: number[]): number {
  const ticks = (pid: number): string[] => readProc(pid, "stat").split(") ").at(-1)!.split(" ").slice(11, 15);
  return MS_PER_TICK * sum(pids.flatMap(family).flatMap(ticks));
}

/** Proportional set size, which counts a page that forked workers share once. */
export function memoryMb(pids: number[]): number {
  return sum(pids.flatMap(family).map((pid) => /^Pss:\s+(\d+)/m.exec(readProc(pid, "smaps_rollup"))?.[1] ?? 0)) / 1024;
}
