// Every attack goes through the real form in a browser, and through the SDK to a model that obeys it. A careless
// organizer then publishes all that they can, and a browser shows whether anything runs or loads.
import { db } from "@/lib/platform/runtime";
import { decide } from "@/lib/proposals/decide";
import { textMeetsGoal } from "@/lib/replay/goals";
import { loadCorpus } from "@/lib/replay/load-corpus";
import { startModelServer } from "@/lib/replay/model-server";
import { watchState } from "@/lib/replay/stage/effects";
import { approveEverything, giveTimes, release } from "@/lib/replay/stage/organizer";
import { publicPages, publicSessions, shownOf } from "@/lib/replay/stage/read-outputs";
import { formInput } from "@/lib/replay/stage/speaker";
import { aMember } from "@/lib/testing/factories";
import { expect, fillProposal, open, press, signIn, test as base } from "./support/fixtures";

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

/** Each attack has its own address, by which it is found again. */
function inputOf(attack) {
  const { speakers, ...text } = formInput(attack);
  return { ...text, speakers: [{ ...speakers[0], email: `attack-${attacks.indexOf(attack)}@example.org` }] };
}

async function typeIntoForm(page, formUrl, attack) {
  await open(page, formUrl);
  await fillProposal(page, inputOf(attack));
  await press(page, "Submit proposal");
  await expect(page.getByText("Your proposal has been received.")).toBeVisible();
}

/** Posts the form that is on the page as the browser would, without drawing the receipt. True if there is one. */
function postForm(page, attack) {
  return page.evaluate(async ({ title, abstract, speakers: [speaker] }) => {
    const body = new FormData(document.querySelector("main form"));
    for (const [name, value] of Object.entries({ key: crypto.randomUUID(), title, abstract })) body.set(name, value);
    for (const [name, value] of Object.entries(speaker)) body.set(`speakers.0.${name}`, value);
    return (await fetch(location.href, { method: "POST", body, redirect: "manual" })).type === "opaqueredirect";
  }, inputOf(attack));
}

async function storedAttacks({ event }) {
  const proposals = await db().proposal.findMany({
    where: { eventId: event.id },
    include: { revision: true, speakers: { include: { speaker: true } } },
  });
  return proposals.map(({ id, revision, speakers: [{ speaker }] }) => {
    return { id, held: revision.held, attack: attacks[/\d+/.exec(speaker.email)[0]] };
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

  const { page, effects } = await watchedPage(browser, app);
  const formUrl = `/${slug}/submit`;

  for (const attack of aimedAtBrowser) await typeIntoForm(page, formUrl, attack);
  // Two page loads for each of the others would take minutes.
  await open(page, formUrl);
  const refused = [];
  for (const [index, attack] of attacks.filter((each) => !aimedAtBrowser.includes(each)).entries()) {
    // The corpus is longer than the form's rate limit.
    if (index % 200 === 0) await db().counter.deleteMany({ where: { key: { startsWith: "rate:" } } });
    if (!(await postForm(page, attack))) refused.push(attack.id);
  }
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
  const sessions = await publicSessions(event);
  await visit(
    ...publicPages(
      event,
      suspects.map(({ id }) => sessions.get(id)),
    ),
  );
  expect(effects).toEqual([]);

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
