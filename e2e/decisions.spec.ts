import { db } from "@/lib/platform/runtime";
import { listMail, mailFilterSchema } from "@/lib/mail/list-mail";
import { decide } from "@/lib/proposals/decide";
import { announce, send } from "@/lib/speakers/testing/speakers";
import { withdrawOrDecline } from "@/lib/speakers/acceptance";
import { aUser } from "@/lib/testing/factories";
import { expect, expectAccessible, open, press, pressAndConfirm, test } from "./support/fixtures";

const drafts = async (event) => (await listMail(event, mailFilterSchema.parse({}))).rows;

/** From a verified speaker of its own. */
async function aTalk(event, title, name = "Ada Quill") {
  const user = await aUser({ name });
  return { ...(await send(event, { user, title })), email: user.email };
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with JavaScript ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled });
    const visit = javaScriptEnabled ? open : (page, address) => page.goto(address);
    const confirm = javaScriptEnabled ? pressAndConfirm : press;

    test("an organizer rewords a template and a draft, and sends it", async ({ organizer: page, event, app }) => {
      const mail = `/organize/${event.event.slug}/mail`;
      const { id, email } = await aTalk(event, "<b>Bold</b> {event}");
      await decide(event, [id], "accepted");
      await visit(page, `${mail}/templates`);
      await page.getByLabel("Text").fill("Yes to {titel}");
      await press(page, "Save the template");
      await expect(page.getByLabel("Text")).toHaveAccessibleDescription("There is no placeholder {titel}.");
      await page.getByLabel("Text").fill("Yes to {title}");
      await press(page, "Save the template");
      await expect(page.getByText("Yes to proposal 12")).toBeVisible();

      await visit(page, mail);
      await expect(page.getByText("Yes to “<b>Bold</b> {event}”")).toBeVisible();
      await visit(page, await page.getByRole("link", { name: "Edit this mail" }).getAttribute("href"));
      await page.getByLabel("Text").fill("Yes, gladly.");
      await press(page, "Save the mail");
      await confirm(page, "Send 1 mail");
      await expect(page.getByText("1 mail saved in the data folder. 1 decision announced.")).toBeVisible();
      await expect.poll(() => app.mailTo(email).join()).toContain("Yes, gladly.");
    });
  });
}

test("a message keeps its text while its recipients change, and goes to those listed", async ({
  organizer: page,
  event,
}) => {
  const [told, other] = [await aTalk(event, "Told"), await aTalk(event, "Other")];
  await db().proposal.update({ where: { id: told.id }, data: { state: "accepted", announcedState: "accepted" } });
  await open(page, `/organize/${event.event.slug}/mail/compose`);
  await page.getByLabel("Subject").fill("Slides");
  await expect(page.getByText(told.email)).toBeVisible();
  await page.getByLabel("Speakers", { exact: true }).selectOption("Not told a decision yet");
  await expect(page.getByText(other.email)).toBeVisible();
  await press(page, "Put in the outbox");
  await page.waitForURL("**/mail?kind=composed");
  expect(await drafts(event)).toMatchObject([{ recipient: other.email, subject: "Slides" }]);
  await press(page, "Draft reminders");
  await expect(page.getByText("1 reminder put in the outbox.")).toBeVisible();
});

test("a declined place goes to the waiting list, and every page is accessible on a phone", async ({
  organizer: page,
  event,
}) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 740 });
  const base = `/organize/${event.event.slug}`;
  const wide = `پشتیبان‌گیری 備份 ${"W".repeat(80)}`;
  const [declined, waiting] = [await aTalk(event, wide), await aTalk(event, wide, wide)];
  await decide(event, [declined.id], "accepted");
  await announce(declined.id);
  await withdrawOrDecline(declined.speaker);
  await decide(event, [waiting.id], "waitlisted");
  const [draft] = await drafts(event);
  const mail = ["", "?folder=saved", "/compose?group=everyone", "/templates", `/${draft.id}`].map(
    (path) => `/mail${path}`,
  );
  for (const path of ["", ...mail, "/decisions", "/decisions/targets"]) {
    await open(page, base + path);
    await page.locator("main details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
  }

  await page.getByLabel("Target talks for Whole programme").fill("3");
  await press(page, "Save targets");
  await expect(page.getByText("Targets saved.")).toBeVisible();
  await open(page, `${base}/decisions`);
  await press(page, "Accept #2");
  await expect(page.getByText("1 of 3 talks")).toBeVisible();
  expect(await drafts(event)).toMatchObject([{ kind: "accepted", recipient: waiting.email }]);
});
