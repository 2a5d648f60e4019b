import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, expect, test } from "vitest";
import { db } from "@/lib/platform/runtime";
import { DAY } from "@/lib/platform/time";
import { countQueries, travel, withFreshDatabase } from "@/lib/testing/database";
import { anEvent } from "@/lib/testing/factories";
import { hashInlineCode } from "./hash-inline-code";
import { publicAddress } from "./public-address";
import { publicCache } from "./public-cache";
import { inProcessRenderer } from "./render-in-process";

withFreshDatabase();

let server;
afterEach(() => server?.close().closeAllConnections());

const ROOMY = { bytes: 1e6, making: 1, waiting: 100 };

/** The cache in front of a stand-in for Next, which notes each request that reaches it. */
async function aSite({ variants = ROOMY, answer = () => {}, details = {} } = {}) {
  const { event } = await anEvent({ slug: "conf", ...details });
  const rendered = [];
  const render = inProcessRenderer(async (request, response) => {
    const nonce = /nonce-(\w+)/.exec(request.headers["content-security-policy"])[1];
    const count = rendered.push({ url: request.url, cookie: request.headers.cookie });
    response.setHeader("content-type", "text/html").setHeader("set-cookie", "a=b");
    await answer(request, response);
    response.end(
      `<html><body>render ${count} ${"text ".repeat(400)}<script nonce="${nonce}">run()</script></body></html>`,
    );
  });
  const serve = publicCache(render, { plain: ROOMY, variants });
  server = createServer(async (request, response) => {
    const served = await serve(publicAddress(request.url), request, response).catch(() => false);
    if (!served) response.writeHead(418).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const get = (path, headers = {}, method = "GET") =>
    fetch(`http://127.0.0.1:${server.address().port}${path}`, { headers, method });
  return { event, rendered, get };
}

test("many visitors share one render and one query each, and no cookie passes either way", async () => {
  const { get, rendered } = await aSite();
  const responses = await Promise.all([1, 2, 3].map((n) => get(`/conf/agenda?utm=${n}`, { cookie: "session=1" })));
  expect(await countQueries(() => get("/conf/agenda"))).toBe(1);
  expect(rendered).toEqual([{ url: "/conf/agenda", cookie: undefined }]);
  expect(responses.map(({ headers }) => headers.get("set-cookie"))).toEqual([null, null, null]);
});

test.for([
  ["gzip, deflate, br", "br"],
  ["br;q=0, GZIP;q=0.5", "gzip"],
  ["identity", null],
])("Accept-Encoding: %s gets %s", async ([accepted, encoding]) => {
  const response = await (await aSite()).get("/conf/agenda", { "accept-encoding": accepted });
  expect(response.headers.get("content-encoding")).toBe(encoding);
  expect(await response.text()).toContain("render 1 text");
  expect(Number(response.headers.get("content-length")) < 500).toBe(encoding !== null);
});

test("an ETag holds until the public version rises, or the call for proposals closes", async () => {
  const deadline = new Date(Date.now() + 2 * DAY).toISOString().slice(0, 16);
  const { get, event, rendered } = await aSite({ details: { deadline } });
  const known = { "if-none-match": (await get("/conf/agenda", {}, "HEAD")).headers.get("etag") };
  expect((await get("/conf/agenda", known)).status).toBe(304);
  await db().event.update({ where: { id: event.id }, data: { publicVersion: { increment: 1 } } });
  expect(await (await get("/conf/agenda", known)).text()).toContain("render 2");
  travel(3 * DAY);
  await get("/conf/agenda");
  expect(rendered).toHaveLength(3);
});

test("a flood of queries stays within its own memory, and evicts no plain page", async () => {
  const { get, rendered } = await aSite({ variants: { ...ROOMY, bytes: 10_000 } });
  await get("/conf/agenda?day=2099-06-01");
  for (let n = 0; n < 20; n++) await get(`/conf/agenda?q=${n}`);
  for (const query of ["day=2099-06-01", "q=19", "q=0"]) await get(`/conf/agenda?${query}`);
  expect(rendered.slice(21).map(({ url }) => url)).toEqual(["/conf/agenda?q=0"]);
});

test("queries past the queue's length are told to come back, while plain pages are served", async () => {
  let finish;
  const stalled = new Promise((resolve) => (finish = resolve));
  const { get } = await aSite({
    variants: { ...ROOMY, waiting: 2 },
    answer: ({ url }) => url.includes("q=") && stalled,
  });
  const flood = [1, 2, 3].map((n) => get(`/conf/agenda?q=${n}`));
  expect((await Promise.race(flood)).status).toBe(503);
  expect((await get("/conf/agenda")).status).toBe(200);
  finish();
  expect((await Promise.all(flood)).map(({ status }) => status).sort()).toEqual([200, 200, 503]);
});

test("an error, a missing page and a render that breaks off are not kept", async () => {
  const faults = [
    (response) => (response.statusCode = 500),
    (response) => (response.statusCode = 404),
    (response) => (response.write("half"), response.destroy()),
  ];
  const { get } = await aSite({ answer: (_, response) => faults.shift()?.(response) });
  const statuses = [];
  for (let n = 0; n < 4; n++) statuses.push((await get("/conf/session/1")).status);
  expect(statuses).toEqual([500, 404, 418, 200]);
});

test("a stored page's policy has hashes and no nonce, and only the embed may be framed", async () => {
  const { get } = await aSite();
  const policy = async (path) => (await get(path)).headers.get("content-security-policy");
  const hash = createHash("sha256").update("run()").digest("base64");
  expect(await policy("/conf/agenda")).toContain(`script-src 'sha256-${hash}' 'strict-dynamic'; style-src 'self';`);
  expect(await policy("/conf/agenda")).toMatch(/frame-ancestors 'none'$/);
  expect(await policy("/conf/embed")).toMatch(/frame-ancestors \*$/);
  expect((await get("/organize/embed")).status).toBe(418);
});

test("only code that carried the nonce is trusted or loaded", () => {
  const page = `<body><script>stray()</script><script src="/stray.js"></script><script nonce="guess">guess()</script><script src="/ours.js" async="" nonce="abc123"></script></body></html>`;
  const { html, trusted } = hashInlineCode(page, "abc123");
  const [, loader] = /<script>(for.*?)<\/script><\/body>/.exec(html);
  expect(loader).toContain('["/ours.js"]');
  expect(trusted.scripts).toEqual([`'sha256-${createHash("sha256").update(loader).digest("base64")}'`]);
  expect(html).not.toContain("abc123");
});

test("pages that depend on the visitor are no public address", () => {
  for (const path of [
    "/conf",
    "/conf/submit",
    "/conf/proposal/abc",
    "/organize/conf/agenda",
    "//conf/agenda",
    "/conf/agenda/../submit",
  ])
    expect(publicAddress(path)).toBeNull();
});

test("a stored page is made anew when the call for proposals opens", async () => {
  const inDays = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 16);
  const { get, rendered } = await aSite({ details: { opensAt: inDays(2), deadline: inDays(9) } });
  await get("/conf/agenda");
  travel(3 * DAY);
  await get("/conf/agenda");
  expect(rendered).toHaveLength(2);
});
