// Times the decision, mail and overview pages over HTTP with 2,000 proposals, 10,000 reviews and 2,000 drafts.
// Linux only: it reads the server's CPU time. Usage: npm run build && npx tsx bench/decision-pages.mts
import { readFileSync } from "node:fs";
import { startApp } from "../e2e/support/app";
import { sessionCookie } from "../e2e/support/fixtures";
import { aBusyEvent } from "../lib/decisions/testing/busy-event";
import { listMail, mailFilterSchema } from "../lib/mail/list-mail";
import { sendMail } from "../lib/mail/send-mail";
import { openRuntime } from "../lib/platform/open-runtime";
import { readSettings } from "../lib/platform/settings";

const RUNS = 15;
const PAGES = ["", "/decisions", "/decisions/targets", "/mail", "/mail/compose?group=everyone"];

const app = await startApp();
const server = readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").trim().split(" ").at(-1);
const serverMs = () => Number(readFileSync(`/proc/${server}/schedstat`, "utf8").split(" ")[0]) / 1e6;
const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);

const { db } = await openRuntime(readSettings(app.env));
try {
  const scope = await aBusyEvent(2_000, 5);
  const headers = { cookie: await sessionCookie(scope) };
  const results = {};
  for (const page of PAGES) {
    const [cpu, clock] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      const [cpuBefore, began] = [serverMs(), performance.now()];
      const response = await fetch(`${app.url}/organize/${scope.event.slug}${page}`, { headers, redirect: "manual" });
      await response.text();
      if (response.status !== 200) throw new Error(`${page} answered ${response.status}`);
      clock.push(performance.now() - began);
      cpu.push(serverMs() - cpuBefore);
    }
    results[page || "overview"] = { "median CPU ms": median(cpu), "median ms": median(clock) };
  }
  console.table(results);

  const filter = mailFilterSchema.parse({});
  const { fingerprint } = await listMail(scope, filter);
  const before = process.cpuUsage();
  const { queued } = await sendMail(scope, { filter, fingerprint });
  const { user, system } = process.cpuUsage(before);
  console.log(
    `Announcing ${queued} decisions and queueing their mail: ${Math.round((user + system) / 1000)} ms of CPU`,
  );
} finally {
  await db.$disconnect();
  await app.remove();
}
