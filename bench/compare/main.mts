// Stagedoor beside pretalx, with the same data, database and cores. docs/performance.md describes the rows.
import { loadavg } from "node:os";
import { Command, Option } from "commander";
import { type Defer, withCleanUp } from "../load/clean-up";
import { figure, printHead, printRow } from "../load/print";
import { seedCall } from "../load/seed-call.mjs";
import { analyze, startStagedoor } from "../load/stagedoor.mjs";
import { readTalks, TALKS_FILE } from "../load/talks";
import { pretalxEnvironment } from "./install-pretalx";
import { measure, type Result } from "./measure";
import { pretalxSystem } from "./pretalx.mjs";
import { readCall, seedProgramme } from "./seed-stagedoor.mjs";
import { stagedoorSystem } from "./stagedoor.mjs";
import { startPretalx } from "./start-pretalx.mjs";
import { type Row, ROWS, type System } from "./system";

const P95_TARGET = 2;

const options = new Command("npm run bench --")
  .option("--schedule <file>", "a schedule to import", "../shared/data/schedules/fosdem-2026.pentabarf.xml")
  .option("--talks <file>", "a {title, abstract} a line", TALKS_FILE)
  .option("--proposals <count>", "each gets five reviews", Number, 2_000)
  .option("--seconds <count>", "for each row and system", Number, 10)
  .option("--connections <count>", "at once", Number, 8)
  .addOption(new Option("--rows <names...>").choices(Object.keys(ROWS)).default(Object.keys(ROWS), "all"))
  .addOption(new Option("--pretalx <folder>", "a Python environment that has it").env("PRETALX_ENVIRONMENT"))
  .option("--alone", "leave pretalx out")
  .parse()
  .opts();

function findPretalx(): string | null {
  try {
    return options.alone ? null : pretalxEnvironment(options.pretalx);
  } catch (error) {
    console.log(`Stagedoor is measured alone: ${error.message}`);
    return null;
  }
}

async function startSystems(defer: Defer): Promise<System[]> {
  const talks = readTalks(options.talks, options.proposals);
  const environment = findPretalx();
  console.error("Loading the data into Stagedoor");
  const { app, mail } = await startStagedoor(defer);
  const released = await seedProgramme(app, options.schedule);
  const call = await seedCall(talks);
  const data = { ...released, ...(await readCall(call)) };
  // Like pretalx, it is measured in a process that took no part in the loading.
  await app.stop("SIGTERM");
  await analyze();
  await app.start();
  const ours = await stagedoorSystem(app, call, data);
  if (!environment) return [ours];
  console.error("Loading the data into pretalx");
  return [ours, await pretalxSystem(await startPretalx(environment, data, mail.port, defer), data)];
}

function verdict(row: Row, [ours, theirs]: Result[]): string[] {
  if (!theirs) return [];
  const [throughput, p95] = [ours.perSecond / theirs.perSecond, theirs.p95 / ours.p95];
  const met = throughput >= ROWS[row].target && p95 >= P95_TARGET;
  return [`${figure(throughput)}×`, `${figure(p95)}×`, met ? "met" : "missed"];
}

await withCleanUp(async (defer) => {
  const systems = await startSystems(defer);
  printHead(`${systems.map(({ name }) => name).join(" / ")}, ${options.connections} connections`, [
    ...["Row", "Per second", "p95 ms", "CPU ms each", "Memory MB", "Load"],
    ...(systems.length > 1 ? ["Throughput", "p95 lower by", "Target"] : []),
  ]);
  for (const row of options.rows) {
    const results: Result[] = [];
    for (const system of systems) results.push(await measure(system, row, options));
    const both = (key: keyof Result): string => results.map((result) => figure(result[key])).join(" / ");
    const figures = ["perSecond", "p95", "cpuMs", "memoryMb"].map(both);
    printRow([ROWS[row].label, ...figures, loadavg()[0], ...verdict(row, results)]);
  }
});
