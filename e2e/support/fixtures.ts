import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { makeSignInLink, signInWithLink } from "@/lib/auth/sign-in";
import { openRuntime } from "@/lib/platform/open-runtime";
import { db } from "@/lib/platform/runtime";
import { readSettings } from "@/lib/platform/settings";
import { aMember, anEvent } from "@/lib/testing/factories";
import { startApp } from "./app";

export { expect };

/**
 * `app` is a server that a worker's tests share. This process opens the same database, so tests can seed and inspect
 * it with lib/testing/factories. `event` is an organizer's scope in a new event, and `organizer` a page signed in to it.
 * Any script error or CSP violation on `page` fails the test.
 */
export const test = base.extend({
  appEnv: [{}, { option: true, scope: "worker" }],
  app: [
    async ({ appEnv }, provide) => {
      const app = await startApp(appEnv);
      const opened = await openRuntime(readSettings(app.env));
      await provide(app);
      await opened.db.$disconnect();
      await app.remove();
    },
    { scope: "worker" },
  ],
  baseURL: ({ app }, provide) => provide(app.url),
  event: async ({ app }, provide) => app && provide(await anEvent()),
  page: async ({ page }, provide) => {
    const faults = watchForFaults(page);
    await provide(page);
    expect(faults).toEqual([]);
  },
  organizer: async ({ page, event }, provide) => {
    await signIn(page, await aMember(event, "organizer"));
    await provide(page);
  },
});

export function watchForFaults(page) {
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
  return faults;
}

/** The Cookie header of a new session for a member's scope. */
export async function sessionCookie({ userId }) {
  const { email } = await db().user.findUniqueOrThrow({ where: { id: userId } });
  const headers = await signInWithLink((await makeSignInLink(email)).split("/").at(-1));
  return headers.get("set-cookie").split(";")[0];
}

export async function signIn(page, member) {
  const [name, value] = (await sessionCookie(member)).split("=");
  await page.context().addCookies([{ name, value, domain: "127.0.0.1", path: "/" }]);
}

/** Opens a page and waits until its scripts have taken over. */
export async function open(page, address) {
  await page.goto(address);
  // Next adds this in an effect, so only once the page's own effects have run.
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    .analyze();
  expect(violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html}`)).toEqual([]);
}

export async function fillProposal(page, { title, abstract, speakers: [speaker] }) {
  await page.getByLabel("Title", { exact: true }).fill(title);
  await page.getByLabel("Abstract", { exact: true }).fill(abstract);
  await page.getByLabel("Name", { exact: true }).fill(speaker.name);
  await page.getByLabel("Email", { exact: true }).fill(speaker.email);
  await page.getByLabel("Biography", { exact: true }).fill(speaker.biography);
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Presses a button that asks first, and answers yes. */
export async function pressAndConfirm(page, name) {
  await press(page, name);
  await press(page.getByRole("alertdialog"), name);
}
