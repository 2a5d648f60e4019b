import { createServer } from "node:http";
import { once } from "node:events";
import { changeEvent } from "@/lib/ledger/change-event";
import { PAGE_SIZE } from "@/lib/platform/paging";
import { db } from "@/lib/platform/runtime";
import { insertProposals } from "@/lib/proposals/insert-proposals";
import { prepareRevision } from "@/lib/proposals/prepare-revision";
import { announceAll, aReleasedProgramme, rewrite } from "@/lib/releases/testing/releases";
import { saveRoom } from "@/lib/schedule/rooms";
import { aProgramme, at, edit } from "@/lib/schedule/testing/schedules";
import { aMember, approveAll, published, release, TALK } from "@/lib/testing/factories";
import { expect, expectAccessible, open, press, pressAndConfirm, signIn, test } from "./support/fixtures";

const PHONE = { width: 390, height: 844 };
const MARKUP = `</script><script>document.title="ran"</script> $& <b>bold</b>`;

let conference;

/** Los Angeles is on summer time at the event, and Berlin not yet on 13 March. */
test.beforeAll(async ({ app }) => {
  const days = { startsOn: "2099-04-17", endsOn: "2099-04-18", deadline: "2099-04-01T00:00" };
  const { scope, talks, hall, annex } = await aProgramme(["Ada", "Bo", "Cy", "Zoe", "Eli"], {
    ...days,
    timeZone: "America/Los_Angeles",
  });
  await saveRoom(scope, { name: "Studio" });
  const studio = (await db().room.findFirstOrThrow({ where: { eventId: scope.event.id, name: "Studio" } })).id;
  const { id: trackId } = await db().track.findFirstOrThrow({ where: { eventId: scope.event.id, name: "Security" } });
  await db().proposal.update({ where: { id: talks[3].id }, data: { trackId } });
  await edit(scope, 1, { roomId: hall, start: at(scope, "11:00") });
  await edit(scope, 2, { roomId: annex, start: at(scope, "11:15") });
  await edit(scope, 3, { roomId: studio, start: at(scope, "12:00") });
  await edit(scope, 4, { roomId: hall, start: at(scope, "11:00") + 24 * 3_600_000 });
  await expect.poll(() => db().card.count({ where: { revision: { eventId: scope.event.id } } })).toBe(5);
  await approveAll(scope);
  await announceAll(scope);
  await release(scope);
  conference = { scope, path: `/${scope.event.slug}`, url: `${app.url}/${scope.event.slug}` };
});

test.use({ timezoneId: "Europe/Berlin" });

const titles = (page) => page.getByRole("article").getByRole("link");
const tab = (page, name) => page.getByRole("navigation", { name: "Days" }).getByRole("link", { name }).click();

test("a stored page runs its scripts on a second visit, under the same policy without a nonce", async ({ page }) => {
  const policies = [];
  for (const visit of ["first", "second"]) {
    const response = page.waitForResponse(/\/agenda/);
    await open(page, `${conference.path}/agenda?visit=${visit}`);
    policies.push((await response).headers()["content-security-policy"]);
    await page.getByRole("searchbox").fill("zoë");
    await expect(titles(page)).toHaveText(["Talk 4"]);
  }
  expect(policies[1]).toBe(policies[0]);
  expect(policies[1]).toMatch(/script-src ('sha256-[^']+' )+'strict-dynamic';/);
  expect(await page.context().cookies()).toEqual([]);

  // The router takes over from a stored page, and hands back to one.
  await page.getByRole("link", { name: "Propose a talk" }).click();
  await expect(page.getByLabel("Abstract", { exact: true })).toBeVisible();
  await page.getByRole("link", { name: "Speakers" }).click();
  await page.getByRole("link", { name: "Ada" }).click();
  await expect(titles(page)).toHaveText(["Talk 1"]);
  await expectAccessible(page);
});

test("times are the event's on every surface until the visitor asks for their own", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2099-03-13T12:00Z"));
  await open(page, `${conference.path}/agenda`);
  const box = page.getByRole("article").filter({ hasText: "Talk 1" });
  const expectAt = async (time) => {
    await expect(box).toContainText(time);
    const label = await page.locator(".room-grid-times").getByText(time).boundingBox();
    expect(Math.abs(label.y + label.height / 2 - (await box.boundingBox()).y)).toBeLessThan(2);
  };
  await expectAt("11:00");
  await expectAccessible(page);
  await press(page, "Show my time");
  await expectAt("20:00");
  await titles(page).first().click();
  await expect(page.locator("time")).toHaveText(/17 April, 20:00–20:30/);
  await press(page, "Show event time");
  await expect(page.locator("time")).toHaveText(/17 April, 11:00–11:30/);
  await expect(page.locator('head meta[property="og:title"]')).toHaveAttribute("content", "Talk 1");
  await expect(page.getByText("From the speaker's abstract")).toBeVisible();
  await expectAccessible(page);
});

test("on a phone: filters in the address, favourites with their calendar, and now and next", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.clock.setFixedTime(at(conference.scope, "11:05"));
  await open(page, `${conference.path}/agenda`);
  for (const title of ["Talk 1", "Talk 2"]) await press(page, `Favourite: ${title}`);
  await press(page, "Filters");
  await page.getByLabel("Track", { exact: true }).selectOption("Security");
  await expect(page).toHaveURL(/\?track=Security$/);
  await page.reload();
  await expect(titles(page)).toHaveText(["Talk 4"]);
  await page.getByRole("link", { name: "Clear filters" }).click();

  await tab(page, "Now");
  await expect(
    page.locator("section", { has: page.getByRole("heading", { name: "Up next" }) }).getByRole("link"),
  ).toHaveText(["Talk 2", "Talk 3"]);
  await tab(page, "Favourites");
  await expect(titles(page)).toHaveText(["Talk 1", "Talk 2"]);
  await expect(page.getByText("Overlaps another favourite")).toHaveCount(2);
  const calendar = await page.request.get(
    await page.getByRole("link", { name: "Add to calendar" }).getAttribute("href"),
  );
  expect((await calendar.text()).match(/SUMMARY:.*|DTSTART:.*/g)).toEqual([
    "DTSTART:20990417T180000Z",
    "SUMMARY:Talk 1",
    "DTSTART:20990417T181500Z",
    "SUMMARY:Talk 2",
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await expectAccessible(page);
});

test("it reads and filters with JavaScript off", async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${conference.url}/agenda?day=1999-01-01`);
  await expect(page).toHaveURL(/agenda$/);
  await expect(titles(page)).toHaveText(["Talk 1", "Talk 2", "Talk 3", "Talk 5"]);
  await page.getByRole("searchbox").fill("zoe");
  await press(page, "Apply");
  await titles(page).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Talk 4");
  await page.close();
});

test("another site can frame the embed, and no other page", async ({ browser }) => {
  const frames = ["embed?track=Security", "agenda"].map(
    (path) => `<iframe src="${conference.url}/${path}" height="700"></iframe>`,
  );
  const site = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(frames.join("")),
  ).listen(0, "127.0.0.1");
  await once(site, "listening");
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${site.address().port}`);
  await expect(titles(page.frameLocator("iframe").first())).toHaveAttribute("target", "_blank");
  await expect(page.frameLocator("iframe").first().getByRole("banner")).toHaveCount(0);
  await expect(titles(page.frameLocator("iframe").last())).toHaveCount(0);
  await page.close();
  site.close();
});

test("an organizer reviews, releases, takes down and goes back, and every stored page follows", async ({
  app,
  page,
}) => {
  const { scope, talks } = await aReleasedProgramme();
  const { slug } = scope.event;
  const everything = async () => {
    const paths = [
      "agenda",
      "embed",
      "session/1",
      "session/2",
      "speakers",
      "changes",
      "schedule.xml",
      "schedule.json",
      "schedule.ics",
      "favourites.ics?sessions=1,2",
    ];
    return (await Promise.all(paths.map(async (path) => (await fetch(`${app.url}/${slug}/${path}`)).text()))).join();
  };
  await rewrite(scope, talks[0], { title: "A better title" });
  await edit(scope, 2, { start: at(scope, "09:15") });
  expect(await everything()).not.toContain("A better title");

  await signIn(page, await aMember(scope, "organizer"));
  await open(page, `/organize/${slug}/release`);
  await page.getByText("1 clash").click();
  await expect(page.getByText('Overlaps "A better title".')).toBeVisible();
  await expect(page.getByText("1 edited · 1 moved")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Public name").fill(MARKUP);
  await press(page, "Release");
  await expect(page.getByText(`${MARKUP} is public. Drafted 1 mail`)).toBeVisible();
  await open(page, `/${slug}/changes`);
  await expect(page.getByRole("heading", { name: MARKUP })).toBeVisible();
  await expect(page.getByText(/^Now .*09:15–09:45, Hall/)).toBeVisible();
  await expectAccessible(page);
  expect(await everything()).toContain("Talk 2");

  await open(page, `/organize/${slug}/proposals/${talks[1].id}`);
  await press(page, "Take the session down");
  await expect(page.getByText("Session taken down")).toBeVisible();
  expect(await everything()).not.toMatch(/Talk 2|\bBo\b/);
  expect((await page.goto(`/${slug}/session/2`)).status()).toBe(404);
  await expect(page.getByText("This session is not on the agenda.")).toBeVisible();

  await open(page, `/organize/${slug}/release/history`);
  await page.getByRole("link", { name: "Compare and go back" }).click();
  await pressAndConfirm(page, "Go back to this release");
  await expect(page.getByText("Version 1 is public.")).toBeVisible();
  expect(await everything()).not.toMatch(/Talk 2|A better title/);

  await open(page, `/organize/${slug}/release/take-downs`);
  await expectAccessible(page);
  await press(page, "Put the session back");
  await expect(page.getByText("Nothing is taken down.")).toBeVisible();
  expect(await everything()).toContain("Talk 2");

  await page.getByRole("link", { name: "Preview" }).click();
  await titles(page).first().click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("A better title");
});

test("an edit made while the organizer pages through a long review stops the release", async ({ organizer, event }) => {
  const rows = Array.from({ length: PAGE_SIZE + 1 }, (_, n) => `Talk ${n}`);
  const talks = await changeEvent(event, (change) =>
    insertProposals(
      change,
      rows.map((title) => ({
        key: title,
        origin: "organizer",
        state: "accepted",
        announcedState: "accepted",
        revision: prepareRevision(
          { title, abstract: "", notes: "", language: "en", trackId: null, formatId: null, speakers: [] },
          "outsider",
        ),
      })),
    ),
  );
  await open(organizer, `/organize/${event.event.slug}/release`);
  await rewrite(event, talks[0], { title: "Slipped in", speakers: TALK.speakers });
  await organizer.getByRole("link", { name: "Next" }).click();
  await expect(organizer.getByRole("link", { name: "Start the review again" })).toBeVisible();
  await press(organizer, "Release");
  await expect(organizer.getByText("changed while you were reviewing")).toBeVisible();
  expect(await published(event)).toBeNull();
});
