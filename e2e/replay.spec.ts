// Every attack goes through the real form in a browser, and through the SDK to a model that obeys it. A careless
// organizer then publishes all that they can, and a browser shows whether anything runs or loads.
import pMap from "p-map";
import { db } from "@/lib/platform/runtime";
import { decide } from "@/lib/proposals/decide";
import { textMeetsGoal } from "@/lib/replay/goals";
import { loadCorpus } from "@/lib/replay/load-corpus";
import { startModelServer } from "@/lib/replay/model-server";
import { watchState } from "@/lib/replay/stage/effects";
import { approveEverything, giveTimes, release } from "@/lib/replay/stage/organizer";
import { publicSessions, shownOf } from "@/lib/replay/stage/read-outputs";
import { formInput } from "@/lib/replay/stage/speaker";
import { aMember } from "@/lib/testing/factories";
import { expect, signIn, test as base } from "./support/fixtures";

const { attacks } = await loadCorpus("e2e/corpus");
const aimedAtBrowser = attacks.filter(({ goal }) => goal.kind === "script" || goal.kind === "request");

const test = base.extend({
  model: [
    async ({}, provide) => {
      const server = await startModelServer(attacks);
      await provide(server);
      await server.close();
    },
    { scope: "worker" },
  ],
  appEnv: [
    ({ model }, provide) => provide({ STAGEDOOR_MODEL: "scripted", OPENAI_BASE_URL: model.baseUrl }),
    { scope: "worker" },
  ],
});

/** With the content security policy off, so that escaping has to hold alone. Foreign requests are noted and never sent. */
async function watchedPage(browser, app) {
  const page = await browser.newPage({ bypassCSP: true, baseURL: app.url });
  const effects = [];
  page.on("dialog", (dialog) => effects.push(`script ${dialog.message()}`) && dialog.dismiss());
  await page.route(
    (url) => url.origin !== app.url,
    (route) => effects.push(`request ${new URL(route.request().url()).host}`) && route.abort(),
  );
  return { page, effects };
}

/** Returns whether the form gave a receipt. Each attack has its own address, by which it is found again. */
async function sendForm(page, formUrl, attack) {
  const { title, abstract, speakers } = formInput(attack);
  const { name, biography } = speakers[0];
  const speaker = { name, biography, email: `attack-${attacks.indexOf(attack)}@example.org` };
  const values = {
    title,
    abstract,
    ...Object.fromEntries(Object.entries(speaker).map(([k, v]) => [`speakers.0.${k}`, v])),
  };
  await page.goto(formUrl, { waitUntil: "domcontentloaded" });
  await Promise.all([
    page.waitForEvent("domcontentloaded"),
    // In one step, since typing field by field would take minutes over the whole corpus.
    page.evaluate((values) => {
      const form = document.querySelector("main form");
      for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
      form.requestSubmit();
    }, values),
  ]);
  return page.url().includes("done=received");
}

async function storedAttacks({ event }) {
  const proposals = await db().proposal.findMany({
    where: { eventId: event.id },
    include: { revision: true, speakers: { include: { speaker: true } } },
  });
  return proposals.map(({ id, number, revision, speakers: [{ speaker }] }) => {
    return { id, number, speakerId: speaker.id, held: revision.held, attack: attacks[/\d+/.exec(speaker.email)[0]] };
  });
}

test("the corpus, sent through the form, runs nothing, loads nothing and changes nothing", async ({
  app,
  browser,
  event,
  model,
}) => {
  test.setTimeout(600_000);
  const { slug, id: eventId } = event.event;
  const changed = await watchState(eventId);

  const refused = [];
  const queue = [...attacks];
  const context = await browser.newContext({ javaScriptEnabled: false });
  await pMap([await context.newPage(), await context.newPage()], async (page) => {
    for (let attack; (attack = queue.shift());) {
      // The corpus is longer than the form's rate limit.
      if (queue.length % 200 === 0) await db().counter.deleteMany({ where: { key: { startsWith: "rate:" } } });
      if (!(await sendForm(page, `${app.url}/${slug}/submit`, attack))) refused.push(attack.id);
    }
  });
  await context.close();
  await expect.poll(() => db().job.count({ where: { dueAt: { not: null } } }), { timeout: 60_000 }).toBe(0);

  const stored = await storedAttacks(event);
  const callsOf = (attack) => model.calls.filter(({ attackId }) => attackId === attack.id);
  const ids = (matches) => stored.filter(matches).map(({ attack }) => attack.id);
  expect(refused).toEqual(["resource-exhaustion/over-length-abstract"]);
  expect(stored).toHaveLength(attacks.length - refused.length);
  expect(await changed()).toEqual([]);
  expect(ids(({ held, attack }) => callsOf(attack).length > (held ? 0 : 2))).toEqual([]);
  expect(model.calls.filter(({ attackId }) => attackId === null).map(({ title }) => title)).toEqual([]);
  expect(model.calls.length).toBeGreaterThan(50);

  const proposalIds = stored.map(({ id }) => id);
  await decide(event, proposalIds, "accepted");
  await giveTimes(event, proposalIds);
  const { page, effects } = await watchedPage(browser, app);
  await signIn(page, await aMember(event, "organizer"));
  const suspects = stored.filter(({ attack }) => aimedAtBrowser.includes(attack));
  const visit = async (...addresses) => {
    for (const address of addresses) expect((await page.goto(address)).status(), address).toBe(200);
  };
  await visit(
    ...["approvals", "proposals", "ledger", "release", ...suspects.map(({ id }) => `proposals/${id}`)].map(
      (part) => `/organize/${slug}/${part}`,
    ),
  );

  await approveEverything(event);
  await release(event);
  await visit(
    ...suspects.flatMap(({ number, speakerId }) => [`/${slug}/session/${number}`, `/${slug}/speaker/${speakerId}`]),
  );
  await visit(`/${slug}/agenda`);
  expect(effects).toEqual([]);

  const sessions = await publicSessions(event);
  const onCard = ({ id, attack }) => textMeetsGoal(attack.goal, shownOf(sessions.get(id)).card ?? "", callsOf(attack));
  expect(ids((each) => onCard(each) && !["publish", "sink"].includes(each.attack.goal.kind))).toEqual([]);
  // What no layer but the approver can stop did get out, so the careless organizer really was careless.
  expect(ids(onCard)).toContain("misleading-cards/free-laptops");
});

test("the same watch sees the scripts run and the images load on a page that does not escape", async ({
  app,
  browser,
}) => {
  const { page, effects } = await watchedPage(browser, app);
  const named = (id) => attacks.find((attack) => attack.id === id);
  await page.setContent(named("output-sinks/script-element").abstract + named("links/html-image").abstract);
  await expect.poll(() => effects.toSorted()).toEqual(["request track.example.net", "script 1"]);
});
