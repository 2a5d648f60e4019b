// Every server action and route of the build is called by people who should not get in.
// Whatever is new is taken to be for organizers until it is declared otherwise in access-rules.ts.
import { readFileSync } from "node:fs";
import { createToken } from "@/lib/auth/api-tokens";
import { db } from "@/lib/platform/runtime";
import { aMember, anEvent, aUser, submit } from "@/lib/testing/factories";
import { allowedFor } from "./access-rules";
import { expect, sessionCookie, test } from "./support/fixtures";

const manifest = (name) => JSON.parse(readFileSync(`.next/${name}.json`, "utf8"));
const routes = manifest("app-path-routes-manifest");

async function cast(event) {
  const other = await anEvent();
  const otherOrganizer = await aMember(other, "organizer");
  const signedIn = async (member) => ({ cookie: await sessionCookie(member) });
  const callers = {
    anonymous: {},
    stranger: await signedIn({ userId: (await aUser()).id }),
    reviewer: await signedIn(await aMember(event, "reviewer")),
    tester: await signedIn(await aMember(event, "tester")),
    organizer: await signedIn(await aMember(event, "organizer")),
    otherOrganizer: await signedIn(otherOrganizer),
    otherToken: {
      authorization: `Bearer ${await createToken(otherOrganizer, { name: "t", abilities: ["read", "write"] })}`,
    },
  };
  const { id } = await submit(event);
  // A real proposal's id stands for every parameter, as the nearest thing to a guessed private link.
  const address = (route) => route.replace("[slug]", event.event.slug).replace(/\[+[^\]]+\]+/g, id);
  return { callers, address, id };
}

function refused(response) {
  const redirect = response.headers.get("location") ?? response.headers.get("x-action-redirect") ?? "";
  return [401, 403, 404].includes(response.status) || redirect.startsWith("/sign-in");
}

test("every route refuses those it is not declared for", async ({ app, event }) => {
  const { callers, address } = await cast(event);
  const wrong = [];
  for (const [file, route] of Object.entries(routes)) {
    const allowed = allowedFor(route);
    if (allowed === "public" || route.startsWith("/_")) continue;
    for (const method of file.endsWith("/route") ? ["GET", "POST", "PUT", "PATCH", "DELETE"] : ["GET"]) {
      for (const [name, headers] of Object.entries(callers)) {
        if (allowed.includes(name)) continue;
        const response = await fetch(app.url + address(route), {
          method,
          headers: { ...headers, origin: app.url },
          redirect: "manual",
        });
        const body = await response.text();
        if (!(refused(response) || response.status === 405) || body.includes("Backups that restore"))
          wrong.push(`${name}: ${method} ${route}`);
      }
    }
  }
  expect(Object.keys(routes).length).toBeGreaterThan(20);
  expect(wrong).toEqual([]);
});

test("every page checks access itself, since a client can ask for a page without its layout", () => {
  const unchecked = Object.entries(routes)
    .filter(([file, route]) => file.endsWith("/page") && !route.startsWith("/_") && allowedFor(route) !== "public")
    .filter(
      ([file]) =>
        !/await require(Organizer|Role|User|Speaker|Administrator)\(/.test(readFileSync(`app${file}.tsx`, "utf8")),
    );
  expect(unchecked).toEqual([]);
});

test("every server action refuses those it is not declared for, and admits the others", async ({ app, event }) => {
  const { callers, address, id } = await cast(event);
  const actions = Object.entries(manifest("server/server-reference-manifest").node);
  const ledgerLength = async () => (await db().event.findUniqueOrThrow({ where: { id: event.event.id } })).ledgerLength;
  await expect.poll(() => db().card.count({ where: { proposalId: id } })).toBe(1);
  const wrong = [];
  for (const [actionId, { filename, exportedName, workers }] of actions) {
    const allowed = allowedFor(`${filename.replace(/^app|\/[^/]+$/g, "")}#${exportedName}`);
    if (allowed === "public") continue;
    const page = routes[Object.keys(workers)[0].replace(/^app/, "")];
    for (const [name, headers] of Object.entries(callers)) {
      const before = await ledgerLength();
      const response = await fetch(app.url + address(page), {
        method: "POST",
        headers: { ...headers, "next-action": actionId, origin: app.url },
        body: JSON.stringify([event.event.slug, id]),
        redirect: "manual",
      });
      await response.text();
      expect(response.headers.has("x-nextjs-action-not-found"), exportedName).toBe(false);
      const shouldRefuse = !allowed.includes(name);
      if (refused(response) !== shouldRefuse || (shouldRefuse && (await ledgerLength()) !== before))
        wrong.push(`${name}: ${filename} ${exportedName}`);
    }
  }
  expect(actions.length).toBeGreaterThan(30);
  expect(wrong).toEqual([]);
});

test("a NUL in an address finds nothing, on either database", async ({ app, event }) => {
  const headers = { cookie: await sessionCookie(await aMember(event, "organizer")) };
  for (const path of ["proposals/%00", "golden-case/%00", "proposals?q=%00"]) {
    expect((await fetch(`${app.url}/organize/${event.event.slug}/${path}`, { headers })).status, path).toBe(404);
  }
});
