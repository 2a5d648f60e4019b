import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** The environment is only what is given, so that no key or model of the developer's reaches it. */
export function startAgentProgram(args: string[], env: Record<string, string> = {}): ChildProcessWithoutNullStreams {
  const program = path.join(import.meta.dirname, "agent-program.ts");
  const child = spawn(process.execPath, ["--import", "tsx", program, ...args], { env: { NODE_ENV: "test", ...env } });
  onTestFinished(() => void child.kill());
  return child;
}

export async function runAgentProgram(args: string[], env: Record<string, string> = {}) {
  const child = startAgentProgram(args, env);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { stdout, stderr, code };
}

export function parseLines(stdout: string) {
  return stdout
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

export function scratchFile(content: string): string {
  const folder = mkdtempSync(path.join(tmpdir(), "stagedoor-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = path.join(folder, "talks.jsonl");
  writeFileSync(file, content);
  return file;
}
