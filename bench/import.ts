// Times `stagedoor import` on a frab XML file and on ten copies of it, while this process submits proposals to the same event.
// Usage: npm run build && npx tsx bench/import.ts [FILE.xml]. With no file, it makes up a programme of 1,000 sessions.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { createEvent } from "@/lib/events/save-event";
import { openRuntime } from "@/lib/platform/open-runtime";
import { readSettings } from "@/lib/platform/settings";
import { submitProposal } from "@/lib/proposals/submit-proposal";

const COMMAND = path.resolve(import.meta.dirname, "../dist/cli.js");
const REPORT_USAGE = `data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))`;
const SENTENCE = "We show how a small team keeps a large service running through the night. ";

function madeUpProgramme(): string {
  const events = Array.from({ length: 1_000 }, (_, n) => {
    const date = new Date(Date.UTC(2027, 2, 14, 8) + (n % 25) * 1_800_000).toISOString();
    return `<event guid="${crypto.randomUUID()}" id="${n}"><date>${date}</date><duration>00:25</duration>
      <room>Room ${Math.floor(n / 25)}</room><title>Talk ${n}</title><abstract>&lt;p&gt;${SENTENCE.repeat(15)}&lt;/p&gt;</abstract>
      <persons><person id="${n}">Speaker ${n}</person></persons></event>`;
  });
  return `<schedule><conference><title>Made up</title></conference><day date="2027-03-14">${events.join("\n")}</day></schedule>`;
}

/** Each copy has guids, rooms and speakers of its own. */
function repeated(xml: string, times: number): string {
  return xml.replace(/<event [^]*?<\/event>/g, (event) =>
    Array.from({ length: times }, (_, copy) =>
      event.replace(/guid="[^"]*"/, `guid="${crypto.randomUUID()}"`).replace(/<\/(room|person)>/g, ` ${copy}$&`),
    ).join("\n"),
  );
}

async function measure(xml: string): Promise<Record<string, number>> {
  const folder = mkdtempSync(path.join(tmpdir(), "stagedoor-bench-"));
  const file = path.join(folder, "programme.xml");
  writeFileSync(file, xml);
  const env = { STAGEDOOR_DATA: folder, NODE_ENV: "production" } as const;
  const { db } = await openRuntime(readSettings(env));
  const days = { startsOn: "2099-01-02", endsOn: "2099-01-02", deadline: "2099-01-01T00:00" };
  await createEvent("cli", { slug: "bench", name: "Bench", timeZone: "UTC", ...days, tracks: "", formats: "" });

  const began = performance.now();
  const child = spawn(
    process.execPath,
    ["--import", REPORT_USAGE, COMMAND, "import", file, "--event", "bench", "--json"],
    { env },
  );
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) child[name].on("data", (chunk) => (output[name] += chunk));
  const ended = once(child, "close").then(() => performance.now());
  const waits: number[] = [];
  while (child.exitCode === null) {
    waits.push(await timeSubmission());
    await setTimeout(250);
  }
  const seconds = ((await ended) - began) / 1000;
  await db.$disconnect();
  rmSync(folder, { recursive: true });
  if (child.exitCode !== 0) throw new Error(output.stderr);

  const usage: NodeJS.ResourceUsage = JSON.parse(output.stderr);
  return {
    sessions: JSON.parse(output.stdout).created,
    "file MB": Buffer.byteLength(xml) / 1e6,
    seconds,
    "CPU seconds": (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    "peak MB": usage.maxRSS / 1024,
    submissions: waits.length,
    "slowest submission, s": Math.max(...waits) / 1000,
  };
}

async function timeSubmission(): Promise<number> {
  const key = crypto.randomUUID();
  const speakers = [{ name: "Ada Quill", email: `${key}@example.org` }];
  const began = performance.now();
  await submitProposal("bench", { key, client: key, input: { title: key, abstract: SENTENCE, speakers } });
  return performance.now() - began;
}

const original = process.argv[2] ? readFileSync(process.argv[2], "utf8") : madeUpProgramme();
const results = [await measure(original), await measure(repeated(original, 10))];
console.table(
  results.map((row) => Object.fromEntries(Object.entries(row).map(([name, value]) => [name, +value.toFixed(2)]))),
);
