import { once } from "node:events";
import { createServer } from "node:http";
import path from "node:path";
import { expect } from "@playwright/test";
import { db } from "@/lib/platform/runtime";
import { startModelServer } from "@/lib/replay/model-server";
import { aMember, anEvent, approveAll, release, TALK } from "@/lib/testing/factories";
import { decide } from "@/lib/proposals/decide";
import { freePort } from "./support/app";
import { fillProposal, open, press, sessionCookie, signIn } from "./support/fixtures";
import { hiddenFields, postProposal } from "./support/form-client";
import { test } from "./support/installation";

async function submitOver(app, { event }, talk = TALK) {
  const address = `${app.url}/${event.slug}/submit`;
  return postProposal(address, await hiddenFields(address), talk);
}

test("kill -9 during a model call loses nothing, and the card arrives after a restart", async ({ install }) => {
  const silent = createServer().listen(0, "127.0.0.1");
  await once(silent, "listening");
  const app = await install({
    STAGEDOOR_MODEL: "scripted",
    OPENAI_BASE_URL: `http://127.0.0.1:${silent.address().port}/v1`,
  });
  const called = once(silent, "request");
  expect(await submitOver(app, await anEvent())).toBe(true);
  await called;
  await app.stop("SIGKILL");
  silent.close();
  expect(await db().card.count()).toBe(0);

  const model = await startModelServer([]);
  app.env.OPENAI_BASE_URL = model.baseUrl;
  await app.start();
  await expect.poll(() => db().card.findMany(), { timeout: 60_000 }).toMatchObject([{ writer: "model" }]);
  await model.close();
  expect(await db().job.findMany()).toMatchObject([{ attempts: 2, dueAt: null }]);
  expect((await app.run("verify")).code).toBe(0);
});

test("with the model and the mail server down, the proposal is stored and the organizer is told why", async ({
  install,
  page,
}) => {
  const nobody = `127.0.0.1:${await freePort()}`;
  const secrets = { OPENAI_API_KEY: "sk-planted-key", SMTP_URL: `smtp://user:planted-password@${nobody}` };
  const app = await install({ STAGEDOOR_MODEL: "absent", OPENAI_BASE_URL: `http://${nobody}/v1`, ...secrets });
  const scope = await anEvent();
  expect(await submitOver(app, scope)).toBe(true);
  await signIn(page, await aMember(scope, "organizer"));
  await open(page, `${app.url}/organize/${scope.event.slug}/proposals/${(await db().proposal.findFirstOrThrow()).id}`);
  await expect(page.getByText("It will be tried again.")).toContainText(/reached|connect/i);
  await expect.poll(() => db().mail.findMany()).toMatchObject([{ state: "queued", problem: expect.any(String) }]);

  const doctor = await app.run("doctor");
  expect(doctor).toMatchObject({ code: 1, stderr: "stagedoor: Not working: mail, model.\n" });
  expect(app.output).toContain('"level":"error"');
  expect(app.output + doctor.stdout).not.toMatch(/planted|backups|ada@/i);
});

test("two servers on one database draft each card once, and share sign-ins and releases", async ({ install }) => {
  const model = await startModelServer([]);
  const withModel = { STAGEDOOR_MODEL: "scripted", OPENAI_BASE_URL: model.baseUrl };
  const first = await install(withModel);
  const shared = first.env.DATABASE_URL
    ? { DATABASE_URL: first.env.DATABASE_URL }
    : { STAGEDOOR_DATA: first.env.STAGEDOOR_DATA };
  const servers = [first, await install({ ...withModel, ...shared })];
  const scope = await anEvent();
  await db().event.updateMany({ data: { dailyCalls: 4 * 15 } });

  const talks = Array.from({ length: 20 }, (_, n) => ({ ...TALK, title: `Talk ${n}`, key: crypto.randomUUID() }));
  const receipts = await Promise.all(talks.flatMap((talk) => servers.map((server) => submitOver(server, scope, talk))));
  expect(receipts).toEqual(Array(40).fill(true));
  await expect.poll(() => db().job.count({ where: { dueAt: null } }), { timeout: 60_000 }).toBe(20);
  await model.close();
  expect([await db().proposal.count(), await db().card.count(), model.calls.length]).toEqual([20, 20, 15]);
  expect(await db().counter.aggregate({ where: { key: { startsWith: "rate:submit" } }, _sum: { used: true } })).toEqual(
    { _sum: { used: 40 } },
  );

  const cookie = await sessionCookie(await aMember(scope, "organizer"));
  const everywhere = (address, read) =>
    Promise.all(servers.map(({ url }) => fetch(url + address, { headers: { cookie }, redirect: "manual" }).then(read)));
  const shown = () =>
    everywhere(`/${scope.event.slug}/agenda`, async (response) => (await response.text()).includes("Talk 7"));
  const { id } = await db().proposal.findFirstOrThrow({ where: { revision: { title: "Talk 7" } } });
  expect(await everywhere(`/organize/${scope.event.slug}`, ({ status }) => status)).toEqual([200, 200]);
  for (const state of ["accepted", "rejected"]) {
    await decide(scope, [id], state);
    await approveAll(scope);
    await release(scope);
    expect(await shown()).toEqual(Array(2).fill(state === "accepted"));
  }
  expect((await first.run("verify")).code).toBe(0);
});

test("a restore is refused beside a running server", async ({ install }) => {
  const app = await install();
  const file = path.join(app.env.STAGEDOOR_DATA, "backup.db");
  expect((await app.run("backup", file)).code).toBe(0);
  expect(await app.run("restore", file)).toMatchObject({ code: 1, stderr: expect.stringContaining("Stop it first") });
  await app.stop("SIGKILL");
  expect((await app.run("restore", file)).code).toBe(0);
});

test("behind a TLS proxy, a form from the public origin goes through and one from elsewhere does not", async ({
  install,
  page,
}) => {
  const origin = "https://talks.example.org";
  const app = await install({ STAGEDOOR_URL: origin, STAGEDOOR_TRUSTED_PROXIES: "127.0.0.1" });
  const address = `${app.url}/${(await anEvent()).event.slug}/submit`;
  await page.setExtraHTTPHeaders({ "x-forwarded-proto": "https" });
  await open(page, address);
  await fillProposal(page, TALK);
  await press(page, "Submit proposal");
  await expect(page.getByText(`${origin}/`)).toBeVisible();
  expect(app.output).not.toContain("failed");

  const sentFrom = async (from) => postProposal(address, await hiddenFields(address), TALK, { origin: from });
  expect([await sentFrom(origin), await sentFrom("https://elsewhere.example.org")]).toEqual([true, false]);
  expect(await db().proposal.count()).toBe(2);
});
