import { readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

function markOf(dataFolder: string, pid: number): string {
  return path.join(dataFolder, `server-${pid}.pid`);
}

function marked(dataFolder: string): number[] {
  return readdirSync(dataFolder)
    .flatMap((name) => /^server-(\d+)\.pid$/.exec(name)?.[1] ?? [])
    .map(Number);
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Leaves a mark in the data folder for as long as this process runs, and clears those of servers that were killed. */
export function markRunning(dataFolder: string): void {
  for (const pid of marked(dataFolder)) if (!isAlive(pid)) rmSync(markOf(dataFolder, pid), { force: true });
  writeFileSync(markOf(dataFolder, process.pid), "");
  process.on("exit", () => rmSync(markOf(dataFolder, process.pid), { force: true }));
}

export function runningServers(dataFolder: string): number[] {
  return marked(dataFolder).filter((pid) => pid !== process.pid && isAlive(pid));
}
