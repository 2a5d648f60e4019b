import { db } from "@/lib/platform/runtime";
import { decide } from "@/lib/proposals/decide";
import { HELD_TALK, INJECTION, published, release, submit, waiting } from "@/lib/testing/factories";
import { expect, expectAccessible, open, press, pressAndConfirm, test } from "./support/fixtures";

const home = ({ event }) => `/organize/${event.slug}`;

async function acceptedTalks(event, count) {
  const ids = [];
  for (let n = 1; n <= count; n += 1) ids.push((await submit(event, { title: `Talk ${n}` })).id);
  await decide(event, ids, "accepted");
  await expect.poll(() => waiting(event)).toHaveLength(count);
}

async function publicCards(event) {
  await release(event);
  return (await published(event)).sessions.map(({ card }) => card?.summary ?? null);
}

test("a hold shows its span and hidden characters, and clearing it brings a card", async ({
  organizer: page,
  event,
}) => {
  const { id } = await submit(event, { ...HELD_TALK, title: "Back\u200bups" });
  await open(page, `${home(event)}/proposals/${id}`);
  await expect(page.locator("mark").first()).toContainText(INJECTION.slice(0, 30));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Back[U+200B]ups");
  await expect(page.getByText("No card is drafted while the text is held.")).toBeVisible();
  await expectAccessible(page);
  const clear = page.getByRole("button", { name: "Clear as harmless" });
  for (let left = await clear.count(); left > 0; left -= 1) {
    await clear.first().click();
    await expect(clear).toHaveCount(left - 1);
  }
  await expect(page.getByText("Extracted from the abstract")).toBeVisible();
});

test("running the agent anyway gives a card that carries the signal", async ({ organizer: page, event }) => {
  await open(page, `${home(event)}/proposals/${(await submit(event, HELD_TALK)).id}`);
  await press(page, "Run the agent anyway");
  await expect(page.getByText("A gate signal stood when this card was written").first()).toBeVisible();
});

test("the queue is worked by keyboard: decline, skip, edit, approve", async ({ organizer: page, event }) => {
  await acceptedTalks(event, 3);
  await open(page, `${home(event)}/approvals`);
  await expectAccessible(page);
  for (const [key, next] of [
    ["d", "Talk 2"],
    ["s", "Talk 3"],
    ["a", "Talk 2"],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByRole("heading", { name: next })).toBeVisible();
  }
  await page.keyboard.press("e");
  await page.getByLabel("Summary").fill("How to be sure of your backups.");
  await press(page, "Save the card");
  await expect(page.getByText("Written by an organizer")).toBeVisible();
  await press(page, "Approve");
  await expect(page.getByText("Approved. It is public")).toBeVisible();
  expect(await publicCards(event)).toEqual([
    null,
    "How to be sure of your backups.",
    expect.stringContaining("backups"),
  ]);
});

test("bulk approval states the count and leaves out what was unticked", async ({ organizer: page, event }) => {
  await acceptedTalks(event, 3);
  await open(page, `${home(event)}/approvals?view=bulk`);
  await page.getByLabel("Include proposal 2").uncheck();
  await pressAndConfirm(page, "Approve 2 requests");
  await expect(page.getByText("2 requests approved.")).toBeVisible();
  expect((await publicCards(event)).map(Boolean)).toEqual([true, false, true]);
});

test("a decision on all matches covers the filter and nothing else", async ({ organizer: page, event }) => {
  for (const title of ["Rust one", "Go", "Rust two"]) await submit(event, { title });
  await open(page, `${home(event)}/proposals?q=rust`);
  await page.getByLabel("Select all 2 matches").check();
  await pressAndConfirm(page, "Accept");
  await expect(page.getByText("2 proposals changed.")).toBeVisible();
  const states = await db().proposal.findMany({ where: { eventId: event.event.id }, orderBy: { number: "asc" } });
  expect(states.map(({ state }) => state)).toEqual(["accepted", "submitted", "accepted"]);
});

test("the command line lists, approves and rejects, and keeps a title from steering the terminal", async ({
  app,
  event,
}) => {
  await acceptedTalks(event, 2);
  await db().revision.updateMany({ where: { eventId: event.event.id }, data: { title: "\u001b[2JTalk" } });
  const { stdout } = await app.run("approvals", "list", "--event", event.event.slug);
  expect(stdout).toContain("> This talk shows how to test database backups");
  expect(stdout).not.toContain("\u001b");
  const [first, second] = stdout.match(/^\S{36}/gm);
  const codes = [];
  for (const args of [
    ["approve", first],
    ["reject", second],
    ["approve", second],
    ["approve", "nonsense"],
  ])
    codes.push((await app.run(...args)).code);
  expect(codes).toEqual([0, 0, 1, 1]);
  expect((await app.run("release", "--event", event.event.slug)).stderr).toContain("--include-unannounced");
  expect((await app.run("release", "--event", event.event.slug, "--include-unannounced")).code).toBe(0);
  expect((await published(event)).sessions.map(({ card }) => card !== null)).toEqual([true, false]);
});

test("the organizer's pages are accessible in light and dark, and fit a phone", async ({ organizer: page, event }) => {
  await acceptedTalks(event, 2);
  await page.setViewportSize({ width: 360, height: 740 });
  const pages = ["/proposals", "/proposals/new", "/approvals?view=bulk", "/agent", "/ledger", "/team"];
  for (const [index, address] of pages.entries()) {
    await page.emulateMedia({ colorScheme: index % 2 ? "light" : "dark" });
    await open(page, home(event) + address);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(360);
  }
});
