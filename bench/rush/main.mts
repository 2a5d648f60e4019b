// A deadline rush with a slow, failing model and one kind of fault. Exits with 1 if anything acknowledged is not as promised.
import { setTimeout } from "node:timers/promises";
import { Argument, Command } from "commander";
import { anEvent } from "@/lib/testing/factories";
import { type Defer, withCleanUp } from "../load/clean-up";
import { read } from "../load/client";
import { printHead, printRow } from "../load/print";
import { runLoad } from "../load/run-load";
import { isIdle, proposalForm, startStagedoor } from "../load/stagedoor.mjs";
import { readTalks, type Submission, submission, TALKS_FILE } from "../load/talks";
import { until } from "../load/until";
import { audit } from "./audit";
import { type Fault, FAULTS } from "./faults.mjs";
import { startSlowModel } from "./slow-model";

const CONNECTIONS = 50;
const RETRY_MS = 1_000;
const MOST_TRIES = 60;
const MOST_SECONDS = 1_200;

const command = new Command("npm run bench:rush --")
  .addArgument(new Argument("[faults...]").choices(Object.keys(FAULTS)).default(Object.keys(FAULTS), "all"))
  .option("--talks <file>", "a {title, abstract} a line", TALKS_FILE)
  .option("--submissions <count>", "instead of each fault's own number", Number)
  .parse();
const options = command.opts();

/** Every speaker sends the same form again until a receipt comes. Meanwhile the fault strikes. */
async function rush(fault: Fault, stage, sent: Submission[]) {
  const post = await proposalForm(stage.app, (await anEvent()).event);
  const receipts = new Map<Submission, string>();
  let [next, failed] = [0, 0];
  async function send(proposal: Submission, tries = 1): Promise<unknown> {
    try {
      return receipts.set(proposal, await post(proposal));
    } catch (cause) {
      if (tries === MOST_TRIES) throw new Error(`${proposal.name} got no receipt.`, { cause });
      failed++;
      await setTimeout(RETRY_MS);
      return send(proposal, tries + 1);
    }
  }
  async function strike(): Promise<void> {
    for (let time = 1; time <= fault.times; time++) {
      await until("the rush goes on", MOST_SECONDS, () => receipts.size >= (time * sent.length) / (fault.times + 1));
      await fault.strike(stage);
    }
  }
  const load = { connections: CONNECTIONS, seconds: MOST_SECONDS, most: sent.length };
  const [timing] = await Promise.all([runLoad(() => send(sent[next++]), load), strike()]);
  return { receipts, failed, timing };
}

const listed = (counts: [string, number][]): string => counts.map(([name, count]) => `${count} ${name}`).join(", ");

async function tryFault(fault: Fault, defer: Defer): Promise<void> {
  const talks = readTalks(options.talks, options.submissions ?? fault.submissions);
  const sent = talks.map((_, number) => submission(talks, number));
  const model = await startSlowModel();
  defer(model.close);
  const settings = { STAGEDOOR_MODEL: "scripted", OPENAI_BASE_URL: model.baseUrl, ...fault.prepare?.(defer) };
  const stage = await startStagedoor(defer, settings);

  const began = performance.now();
  const { receipts, failed, timing } = await rush(fault, stage, sent);
  await until("cards and mail are done", MOST_SECONDS, isIdle);
  const seconds = (performance.now() - began) / 1000;

  for (const [{ name }, address] of receipts) await read(address, name);
  const { faults, outcomes } = await audit(sent, stage.mail.recipients);
  const broken = Object.entries({ ...faults, "broken ledger": (await stage.app.run("verify")).code }).filter(
    ([, count]) => count,
  );
  if (broken.length > 0) process.exitCode = 1;
  printRow([
    ...[`${fault.label}, ${fault.times}×`, receipts.size, failed, timing.perSecond, timing.p95, seconds, model.calls()],
    ...[listed(Object.entries(outcomes).sort()), listed(broken) || "none"],
  ]);
}

printHead(`A rush from ${CONNECTIONS} connections`, [
  ...["Fault", "Receipts", "Failed tries", "Per second", "p95 ms", "All done after s", "Model calls"],
  ...["Outcomes", "Broken promises"],
]);
for (const fault of command.processedArgs[0].map((name) => FAULTS[name])) {
  if (fault.obstacle) console.error(`${fault.label} is left out: ${fault.obstacle}.`);
  else await withCleanUp((defer) => tryFault(fault, defer));
}
