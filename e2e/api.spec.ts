import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import { createToken } from "@/lib/auth/api-tokens";
import { db } from "@/lib/platform/runtime";
import { aMember, anEvent, approveAll, HELD_TALK, submit, TALK, waiting } from "@/lib/testing/factories";
import { expect, open, press, test } from "./support/fixtures";

/** A client that also checks each answer against the OpenAPI document. */
async function client(app, scope, token) {
  token ??= await createToken(await aMember(scope, "organizer"), { name: "test", abilities: ["read", "write"] });
  const document = await (await fetch(`${app.url}/api/v1/openapi.json`)).json();
  const ajv = new Ajv({ strict: false, validateFormats: false });
  return async (method, address, body, headers = {}) => {
    const url = address.startsWith("http") ? address : `${app.url}/api/v1/events/${scope.event.slug}${address}`;
    const response = await fetch(url, {
      method,
      body: typeof body === "string" ? body : JSON.stringify(body),
      headers: { authorization: `Bearer ${token}`, ...headers },
    });
    const answer = await response.json();
    const path = new URL(url).pathname
      .replace("/api/v1", "")
      .replace(scope.event.slug, "{slug}")
      .replace(/(?<=proposals\/)[^/]+/, "{id}");
    const { schema } =
      document.paths[path][method.toLowerCase()].responses[response.ok ? response.status : "4XX"].content[
        "application/json"
      ];
    expect(ajv.validate({ ...schema, components: document.components }, answer), ajv.errorsText()).toBe(true);
    return { status: response.status, ...answer };
  };
}

test("the OpenAPI document describes every route", async ({ app }) => {
  const { paths } = await (await fetch(`${app.url}/api/v1/openapi.json`)).json();
  const routes = Object.values(JSON.parse(readFileSync(".next/app-path-routes-manifest.json", "utf8")));
  const served = routes
    .filter((route) => /^\/api\/v1\/(?!openapi)/.test(route))
    .map((route) => route.slice(7).replaceAll("[", "{").replaceAll("]", "}"));
  expect(Object.keys(paths).sort()).toEqual(served.sort());
});

test("a token made on the team page reads, cannot write, and stops when it is revoked", async ({
  app,
  event,
  organizer: page,
}) => {
  await open(page, `/organize/${event.event.slug}/team`);
  await page.getByLabel("Token name").fill("Website");
  await press(page, "Make a token");
  const call = await client(app, event, await page.locator("code").innerText());
  expect(await call("GET", `${app.url}/api/v1/events`)).toMatchObject({
    count: 1,
    results: [{ slug: event.event.slug, tracks: [{ name: "Data" }, { name: "Security" }] }],
  });
  expect(await call("POST", "/proposals", TALK)).toMatchObject({ status: 403 });
  await press(page, "Revoke");
  await expect.poll(async () => (await call("GET", "")).status).toBe(401);
});

test("adding is idempotent, gated and tainted, and an edit changes only what it names", async ({ app, event }) => {
  const call = await client(app, event);
  const key = { "idempotency-key": "one" };
  const created = await call("POST", "/proposals", TALK, key);
  expect(created).toMatchObject({ status: 201, number: 1, title: TALK.title, held: false });
  expect(await call("POST", "/proposals", TALK, key)).toEqual(created);
  expect(await call("POST", "/proposals", { ...TALK, title: "Other" }, key)).toMatchObject({ status: 409 });
  expect(await call("POST", "/proposals", HELD_TALK)).toMatchObject({ number: 2, held: true });

  const address = `/proposals/${created.id}`;
  const edit = (title) => call("PATCH", address, { baseRevisionId: created.revisionId, title });
  expect(await edit("Edited")).toMatchObject({
    status: 200,
    title: "Edited",
    abstract: TALK.abstract,
    speakers: created.speakers,
  });
  expect(await edit("Edited")).toMatchObject({ status: 200 });
  expect(await edit("Racing")).toMatchObject({ status: 409 });
  expect(await call("GET", address)).toMatchObject({ title: "Edited", conflicts: 2 });
  expect(await call("GET", "/speakers")).toMatchObject({
    count: 2,
    results: [{ email: "ada@example.org", verified: false }, {}],
  });
  expect(await db().revision.count({ where: { eventId: event.event.id, runContext: { not: "tainted" } } })).toBe(0);
});

test("pages cover every match once, and bad input is named", async ({ app, event }) => {
  const call = await client(app, event);
  for (const title of ["Rust 1", "Go", "Rust 2", "Rust 3"]) await submit(event, { title });
  const first = await call("GET", "/proposals?q=rust&pageSize=2");
  const second = await call("GET", first.next);
  expect([[...first.results, ...second.results].map(({ number }) => number), second.next]).toEqual([[1, 3, 4], null]);
  expect((await call("GET", "/proposals?page=9")).results).toEqual([]);
  for (const [method, address, body, status, error] of [
    ["GET", "/proposals?state=maybe", undefined, 400, /state/],
    ["GET", "/proposals?limit=5", undefined, 400, /limit/],
    ["GET", "/proposals/nonsense", undefined, 404, /id/],
    ["GET", `/proposals/${(await submit(await anEvent())).id}`, undefined, 404, /not exist/],
    ["POST", "/proposals", "{", 400, /JSON/],
    ["POST", "/proposals", { ...TALK, state: "accepted" }, 400, /state/],
    ["POST", "/proposals", { title: "x".repeat(301) }, 400, /title.*300/],
    ["POST", "/proposals", { title: "x".repeat(1_000_001) }, 400, /1 MB/],
  ]) {
    expect(await call(method, address, body), address).toMatchObject({ status, error: expect.stringMatching(error) });
  }
});

test("a decision leads to a slot, and a card is listed once a person has approved it", async ({ app, event }) => {
  const call = await client(app, event);
  const { id } = await submit(event);
  const room = await db().room.create({ data: { eventId: event.event.id, name: "Hall" } });
  expect(await call("PUT", `/proposals/${id}/decision`, { state: "accepted" })).toMatchObject({
    state: "accepted",
    announcedState: "submitted",
  });
  await expect.poll(() => waiting(event)).toHaveLength(1);
  expect([(await call("GET", "/cards")).results, (await call("GET", "/cards?drafts=true")).results]).toMatchObject([
    [],
    [{ approved: false }],
  ]);
  await approveAll(event);
  expect((await call("GET", "/cards")).results).toMatchObject([
    { proposalId: id, approved: true, summary: { cites: [1] } },
  ]);

  const [before] = (await call("GET", "/schedule")).slots;
  const changes = [
    { id: before.id, before, after: { ...before, roomId: room.id, start: "2099-06-01T13:30:00+10:00" } },
  ];
  expect([
    (await call("PATCH", "/schedule", { changes })).status,
    (await call("PATCH", "/schedule", { changes })).status,
  ]).toEqual([200, 409]);
  expect((await call("GET", "/schedule")).slots).toMatchObject([
    { id: before.id, roomId: room.id, start: "2099-06-01T03:30:00.000Z" },
  ]);
});
