// Times each of the organizer's pages and each command on an event of usual size and on one ten times as large.
// Usage: npm run bench:growth -- [TALKS.jsonl [PROPOSALS]]
import { readdirSync } from "node:fs";
import path from "node:path";
import { sessionCookie } from "@/e2e/support/fixtures";
import { decide } from "@/lib/proposals/decide";
import { saveRoom } from "@/lib/schedule/rooms";
import { aMember } from "@/lib/testing/factories";
import { type Defer, withCleanUp } from "../load/clean-up";
import { read } from "../load/client";
import { figure, printHead, printRow } from "../load/print";
import { cpuMs } from "../load/process-use";
import { runLoad } from "../load/run-load";
import { seedCall } from "../load/seed-call.mjs";
import { analyze, startStagedoor } from "../load/stagedoor.mjs";
import { readTalks, TALKS_FILE } from "../load/talks";

const [talksFile = TALKS_FILE, usual = "200"] = process.argv.slice(2);
const SIZES = [Number(usual), 10 * Number(usual)];
const ACCEPTED_SHARE = 0.2;
const TALKS_A_ROOM = 20;
const VISITS = 5;

/** Every page that needs no id in its address. */
const PAGES = readdirSync("app/organize/[slug]", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith("page.tsx") && !file.includes("["))
  .map((file) => path.dirname(file))
  .sort();

const COMMANDS = [
  "schedule --seconds 1 --event call",
  "release --include-unannounced --event call",
  "approvals list",
  ...["frab-xml", "ical", "xlsx"].map((format) => `export --format ${format} --event call`),
  "export --format json --draft --event call",
  "verify",
  "backup copy.db",
];

/** CPU time, which a busy machine distorts less than the clock. The server and the commands are this process's children. */
async function timed(work: () => Promise<unknown>): Promise<number> {
  const before = cpuMs([process.pid]);
  await work();
  return cpuMs([process.pid]) - before;
}

async function timeAll(size: number, defer: Defer): Promise<Map<string, number>> {
  const { app } = await startStagedoor(defer);
  // On SQLite its worker would only take turns with the loading.
  await app.stop("SIGTERM");
  const { scope, stored } = await seedCall(readTalks(talksFile, size));
  const accepted = stored.slice(0, size * ACCEPTED_SHARE).map(({ id }) => id);
  await decide(scope, accepted, "accepted");
  const hours = { [`hours-${scope.event.startsOn}`]: "09:00-18:00", [`hours-${scope.event.endsOn}`]: "09:00-18:00" };
  for (let room = 0; room < accepted.length / TALKS_A_ROOM; room++)
    await saveRoom(scope, { name: `Room ${room}`, ...hours });
  await analyze();
  await app.start();

  const times = new Map<string, number>();
  for (const command of COMMANDS) {
    const args = command.replace("copy.db", path.join(app.env.STAGEDOOR_DATA, "copy.db")).split(" ");
    const run = async (): Promise<void> => {
      const { code, stderr } = await app.run(...args);
      if (code !== 0) throw new Error(`${command}: ${stderr}`);
    };
    times.set(`\`${command.replace(" --event call", "")}\``, await timed(run));
  }
  const headers = { cookie: await sessionCookie(await aMember(scope, "organizer")) };
  for (const page of PAGES) {
    const address = path.posix.join("/organize/call", page);
    const visit = (): Promise<unknown> => read(app.url + address, "<h1", headers);
    await visit();
    const ms = await timed(() => runLoad(visit, { connections: 1, seconds: Infinity, most: VISITS }));
    times.set(`\`${address.replace("/organize/call", "/organize/SLUG")}\``, ms / VISITS);
  }
  return times;
}

const [small, large] = [
  await withCleanUp((defer) => timeAll(SIZES[0], defer)),
  await withCleanUp((defer) => timeAll(SIZES[1], defer)),
];
printHead("Milliseconds of CPU time", [
  "Command or page",
  ...SIZES.map((size) => `${figure(size)} proposals`),
  "Growth",
]);
for (const [name, ms] of small) printRow([name, ms, large.get(name), `${figure(large.get(name) / ms)}×`]);
