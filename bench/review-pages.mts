// Times the review pages over HTTP with 2,000 proposals and 10,000 reviews, for one user. Linux only: it reads the
// server's CPU time, which a busy machine distorts less than the clock.
// Usage: npm run build && npx tsx bench/review-pages.mts [TALKS.jsonl]
import { readFileSync } from "node:fs";
import { startApp } from "../e2e/support/app";
import { sessionCookie } from "../e2e/support/fixtures";
import { openRuntime } from "../lib/platform/open-runtime";
import { readSettings } from "../lib/platform/settings";
import { assignReviewers } from "../lib/reviews/assign";
import { refreshCopies } from "../lib/reviews/copies";
import { seedProposals, seedReviews } from "../lib/reviews/testing/seed";
import { aMember, anEvent, TALK } from "../lib/testing/factories";

const RUNS = 15;
const [file] = process.argv.slice(2);
const talks = file
  ? readFileSync(file, "utf8")
      .split("\n", 2_000)
      .filter(Boolean)
      .map((line) => JSON.parse(line))
  : Array(2_000).fill({ abstract: TALK.abstract.repeat(4) });

const app = await startApp();
const server = readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").trim().split(" ").at(-1);
const serverMs = () => Number(readFileSync(`/proc/${server}/schedstat`, "utf8").split(" ")[0]) / 1e6;
const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);

async function once(name, work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  console.log(`${name}: ${Math.round((user + system) / 1000)} ms of CPU`);
}

const { db } = await openRuntime(readSettings(app.env));
try {
  const scope = await anEvent();
  const [first] = await seedProposals(scope, talks);
  await once("Making every proposal's copy", () => refreshCopies(scope));
  const [member] = await seedReviews(scope);
  const reviewer = await sessionCookie(member);
  const organizer = await sessionCookie(await aMember(scope, "organizer"));
  const [queue, manage] = [`/review/${scope.event.slug}`, `/organize/${scope.event.slug}`];

  const ask = async (cookie, address, body) => {
    const response = await fetch(app.url + address, {
      ...{ method: body ? "POST" : "GET", body, redirect: "manual" },
      headers: { cookie, origin: app.url },
    });
    if (response.status !== (body ? 303 : 200)) throw new Error(`${address} answered ${response.status}`);
    return response.text();
  };
  const form = new FormData();
  for (const [, name, value = ""] of (await ask(reviewer, `${queue}/7`)).matchAll(
    /type="hidden" name="(.*?)"(?: value="(.*?)")?/g,
  ))
    form.append(name, value.replaceAll("&quot;", '"'));
  form.append("mark-overall", "4");

  const requests = {
    queue: [reviewer, queue],
    search: [reviewer, `${queue}?q=data`],
    "one proposal": [reviewer, `${queue}/7`],
    "save a review": [reviewer, `${queue}/7`, form],
    progress: [organizer, `${manage}/reviews`],
    ranking: [organizer, `${manage}/reviews/ranking`],
    "near-duplicates": [organizer, `${manage}/reviews/duplicates`],
    "organizer's proposal page": [organizer, `${manage}/proposals/${first.id}`],
  };
  const results = {};
  for (const [name, request] of Object.entries(requests)) {
    const [cpu, clock] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      const [cpuBefore, began] = [serverMs(), performance.now()];
      await ask(...request);
      clock.push(performance.now() - began);
      cpu.push(serverMs() - cpuBefore);
    }
    results[name] = {
      "median CPU ms": median(cpu),
      "median ms": median(clock),
      "fastest ms": Math.round(Math.min(...clock)),
    };
  }
  console.table(results);
  await db.reviewRound.updateMany({ data: { reviewsWanted: 8 } });
  await once("Assigning three more reviewers to each", () => assignReviewers(scope));
} finally {
  await db.$disconnect();
  await app.remove();
}
