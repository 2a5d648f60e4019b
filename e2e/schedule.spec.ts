import { db } from "@/lib/platform/runtime";
import { decide } from "@/lib/proposals/decide";
import { runSolver } from "@/lib/schedule/run-solver";
import { aProgramme, at, edit, scheduleOf, slotOf } from "@/lib/schedule/testing/schedules";
import { aMember, anAcceptedTalk } from "@/lib/testing/factories";
import { expect, expectAccessible, open, press, pressAndConfirm, signIn, test } from "./support/fixtures";

// The browser is far from the event, in a week when only one of the two has summer time.
test.use({ timezoneId: "Europe/Berlin", viewport: { width: 1280, height: 900 } });
const LOS_ANGELES = {
  timeZone: "America/Los_Angeles",
  startsOn: "2099-03-16",
  endsOn: "2099-03-17",
  deadline: "2099-03-01T12:00",
};
const PIXELS_PER_MINUTE = 3;

const editorOf = ({ event }) => `/organize/${event.slug}/schedule`;
const tile = (page, title) =>
  page.locator("[data-slot]").filter({ has: page.getByText(new RegExp(`^(Undecided:)?${title}$`)) });
const column = (page, name) => page.getByRole("group", { name });
const saved = (page, text) => expect(page.getByRole("status")).toHaveText(new RegExp(`^Saved\\..*${text}`));

async function openEditor(page, scope) {
  await signIn(page, await aMember(scope, "organizer"));
  await open(page, editorOf(scope));
  await page.getByRole("heading", { name: "Tray" }).waitFor();
}

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

test("an organizer drags, resizes and undoes, and sees a clash on the talk", async ({ page }) => {
  const { scope, hall, annex } = await aProgramme(["Ada", "Ada"], LOS_ANGELES);
  await edit(scope, 2, { roomId: annex, start: Date.parse("2099-03-16T18:00Z") });
  await openEditor(page, scope);
  await expect(tile(page, "Talk 2")).toContainText("11:00–11:30");
  const [label, box] = [
    await page.getByText("11:00", { exact: true }).boundingBox(),
    await tile(page, "Talk 2").boundingBox(),
  ];
  expect(box.y).toBe(label.y);

  await tile(page, "Talk 1").dragTo(column(page, "Hall"), { targetPosition: { x: 50, y: 90 * PIXELS_PER_MINUTE } });
  await saved(page, "10:30–11:00");
  const edge = await column(page, "Hall").locator("[data-resize]").boundingBox();
  await page.mouse.move(edge.x + 20, edge.y + 2);
  await page.mouse.down();
  await page.mouse.move(edge.x + 20, edge.y + 2 + 15 * PIXELS_PER_MINUTE, { steps: 3 });
  await page.mouse.up();
  await expect(tile(page, "Talk 1")).toContainText('Ada is also in "Talk 2" at this time.');
  expect(await slotOf(scope, 1)).toMatchObject({ roomId: hall, start: at(scope, "10:30"), minutes: 45 });
  await expectAccessible(page);

  await tile(page, "Talk 1").dragTo(page.getByRole("heading", { name: "Tray" }));
  await saved(page, "in the tray");
  await keys(page, "Control+z", "Control+z", "Control+z", "Control+Shift+z");
  await saved(page, "10:30–11:00");
  expect(await slotOf(scope, 1)).toMatchObject({ roomId: hall, minutes: 30 });
});

test("the keyboard does all that the pointer does", async ({ page }) => {
  const { scope, hall, annex } = await aProgramme(["Ada", "Bo"]);
  await edit(scope, 2, { roomId: hall, start: at(scope, "09:00") });
  await openEditor(page, scope);
  await tile(page, "Talk 1").focus();
  await keys(page, "Space", "ArrowRight", "ArrowDown", "Shift+ArrowDown");
  await expect(page.getByText(/Holding in Annex, .*09:35–10:10/)).toBeAttached();
  await keys(page, "Space", "p");
  await saved(page, "pinned in Annex");
  expect(await slotOf(scope, 1)).toMatchObject({ roomId: annex, start: at(scope, "09:35"), minutes: 35, pinned: true });

  await keys(page, "ArrowLeft", "Space", "ArrowDown", "Escape", "Space", "PageDown", "Enter");
  await expect(tile(page, "Talk 2")).toContainText("The room is not open");
  expect((await slotOf(scope, 2)).start).toBe(at(scope, "09:00") + 24 * 3_600_000);
  await keys(page, "Delete");
  await saved(page, "in the tray");
  await expect(tile(page, "Talk 2")).toBeFocused();
});

test("another organizer's change is shown, and neither a move nor an undo overwrites it", async ({ page }) => {
  const { scope, hall, annex } = await aProgramme(["Ada"]);
  await edit(scope, 1, { roomId: hall, start: at(scope, "09:00") });
  await openEditor(page, scope);
  await tile(page, "Talk 1").focus();
  await keys(page, "p");
  await saved(page, "pinned");
  await keys(page, "Space", "ArrowDown");
  await edit(scope, 1, { roomId: annex, start: at(scope, "11:00") });
  await expect(column(page, "Annex")).toContainText("11:00–11:30");
  for (const key of ["Enter", "Control+z"]) {
    await keys(page, key);
    await expect(page.getByRole("main").getByRole("alert")).toHaveText(
      'Someone else has changed "Talk 1", so your change was not saved.',
    );
  }
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  expect(await slotOf(scope, 1)).toMatchObject({ roomId: annex, start: at(scope, "11:00"), pinned: true });
});

test("the solver's preview changes nothing until it is accepted, and can be undone", async ({ page }) => {
  const { scope, talks } = await aProgramme(["Ada", "Ada", "Bo", "Cy"]);
  await edit(scope, 3, { minutes: 150 });
  await decide(scope, [talks[3].id], "waitlisted");
  await openEditor(page, scope);
  await press(page, "Add a break");
  await page.getByLabel("Name").fill("Tea");
  await page.getByLabel("Start").fill("2099-06-01T10:00");
  await expectAccessible(page);
  await press(page, "Save");
  await page.getByText("Try an undecided talk").click();
  await press(page, "Add to tray");
  await saved(page, "Talk 4");

  const placed = () => db().slot.count({ where: { eventId: scope.event.id, roomId: { not: null } } });
  await press(page, "Solve");
  await expectAccessible(page);
  await press(page, "Run");
  await expect(page.getByRole("region", { name: "Preview" })).toContainText("3 talks placed from the tray.");
  await expect(tile(page, "Talk 3")).toContainText("No room is open for 150 minutes without a break.");
  await expectAccessible(page);
  expect(await placed()).toBe(0);
  await press(page, "Accept");
  await saved(page, "3 talks placed");
  expect([await placed(), (await scheduleOf(scope)).clashes]).toEqual([3, []]);
  await press(page, "Undo");
  await saved(page, "Undone");
  expect(await placed()).toBe(0);
});

test("a run leaves the server free, stops when cancelled, and is refused from another site", async ({ app, page }) => {
  const { scope } = await aProgramme([..."ABCDEFGHIJKLMNOPQRST"]);
  await openEditor(page, scope);
  // Only two runs may go on at once, so the third shows progress only if cancelling ended the others.
  for (let run = 0; run < 3; run++) {
    await press(page, "Solve");
    await page.getByText("Time and seed").click();
    await page.getByLabel("Seconds at most").fill("600");
    await press(page, "Run");
    await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
    expect((await fetch(`${app.url}/api/health`)).status).toBe(200);
    await press(page, "Cancel");
  }
  expect(await db().slot.count({ where: { eventId: scope.event.id } })).toBe(0);
  const foreign = await page.request.post(`${editorOf(scope)}/solve`, { headers: { origin: "http://localhost:1" } });
  expect(foreign.status()).toBe(403);
});

test("a third run at once is turned away", async ({ event: scope }) => {
  await anAcceptedTalk(scope);
  const runs = await Promise.allSettled([1, 2, 3].map(() => runSolver(scope, {}, { onProgress() {} })));
  expect(
    runs
      .map(({ value, reason }) => value?.unplaced[0].cause ?? reason.kind)
      .sort()
      .reverse(),
  ).toEqual(["no-hours", "no-hours", "limited"]);
});

test("on a phone, talks are filtered in a list and moved in a form", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  const { scope, hall, annex, talks } = await aProgramme(["Zoe", "Bo"]);
  await edit(scope, 2, { roomId: hall, start: at(scope, "09:00") });
  await openEditor(page, scope);
  await page.getByLabel("Find a talk or speaker").fill("zoë");
  await expect(page.locator("[data-slot]")).toHaveCount(1);
  await tile(page, "Talk 1").click();
  await page.getByRole("dialog").getByLabel("Room").selectOption("Annex");
  await page.getByLabel("Expected audience").fill("250");
  await press(page, "Save");
  await expect(page.getByRole("dialog")).toBeHidden();
  await tile(page, "Talk 1").click();
  await press(page, "Add a repeat");
  await saved(page, "added in the tray");
  const schedule = await scheduleOf(scope);
  const own = schedule.slots.filter(({ proposalId }) => proposalId === talks[0].id);
  expect(own).toMatchObject([{ start: null }, { roomId: annex, start: at(scope, "09:30") }]);
  expect(schedule.talks[0].audience).toBe(250);
  await expectAccessible(page);
});

test("rooms, hours and a speaker's own availability steer the command", async ({ app, event, organizer: page }) => {
  const { slug } = event.event;
  const talk = await anAcceptedTalk(event);
  await db().proposal.update({ where: { id: talk.id }, data: { announcedState: "accepted" } });
  await open(page, `${editorOf(event)}/rooms`);
  for (const name of ["Cellar", "Hall"]) {
    await page.getByLabel("Name").fill(name);
    await page.getByLabel("Monday 1 June").fill("9-12, 14-18");
    await press(page, "Add room");
    await expect(page.getByRole("row", { name })).toContainText("09:00-12:00, 14:00-18:00");
  }
  await expectAccessible(page);
  await page.getByRole("link", { name: "Cellar" }).click();
  await pressAndConfirm(page, "Remove room");
  await expect(page.getByRole("row")).toHaveCount(2);

  await open(page, `/${slug}/proposal/${talk.token}`);
  await page.getByRole("link", { name: "Say when you can speak" }).click();
  for (const [hours, answer] of [
    ["afternoon", "Write hours like"],
    ["13-15", "Saved."],
    ["15-16", "Saved."],
  ]) {
    await page.getByLabel("Monday 1 June").fill(hours);
    await press(page, "Save");
    await expect(page.getByRole("button", { name: "Save" })).not.toHaveAttribute("aria-disabled");
    await expect(page.getByText(answer).first()).toBeVisible();
  }
  await expectAccessible(page);
  await open(page, `${editorOf(event)}/availability`);
  await page.getByRole("link", { name: "Ada Quill" }).click();
  await expect(page.getByLabel("Monday 1 June")).toHaveValue("15:00-16:00");
  await expectAccessible(page);

  const schedule = (...options) => app.run("schedule", "--event", slug, ...options);
  expect((await schedule("--dry-run")).stdout).toContain("1 session placed, 0 unplaced");
  expect((await slotOf(event, 1)).start).toBeNull();
  expect(JSON.parse((await schedule("--json")).stdout)).toMatchObject({ placed: 1, unplaced: 0 });
  expect((await slotOf(event, 1)).start).toBe(at(event, "15:00"));
  expect(await schedule("--seconds", "soon")).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^.*seconds.*\n$/),
  });
});
