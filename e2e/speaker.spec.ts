import { RATE_LIMITS, limitRate } from "@/lib/auth/rate-limit";
import { sha256 } from "@/lib/platform/hash";
import { db } from "@/lib/platform/runtime";
import { HELD_TALK, submit, TALK } from "@/lib/testing/factories";
import { expect, expectAccessible, fillProposal, open, press, pressAndConfirm, test } from "./support/fixtures";

const stored = ({ event }) =>
  db().proposal.findMany({ where: { eventId: event.id }, include: { revision: true }, orderBy: { number: "asc" } });

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with JavaScript ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled });
    const visit = javaScriptEnabled ? open : (page, address) => page.goto(address);

    test("a refused form keeps its text, and then submits, edits and withdraws", async ({ page, event }) => {
      await visit(page, `/${event.event.slug}/submit`);
      await fillProposal(page, { ...TALK, title: "x".repeat(301), abstract: `${TALK.abstract}\n\nSecond paragraph.` });
      await page.getByLabel("Track").selectOption("Security");
      await press(page, "Submit proposal");
      await expect(page.getByLabel("Title", { exact: true })).toHaveAccessibleDescription(/300/);
      await expect(page.getByLabel("Abstract")).toHaveValue(`${TALK.abstract}\n\nSecond paragraph.`);
      await expect(page.getByLabel("Track").locator(":checked")).toHaveText("Security");
      expect(await stored(event)).toEqual([]);

      await page.getByLabel("Title", { exact: true }).fill(TALK.title);
      await press(page, "Submit proposal");
      await expect(page.getByText("Your proposal has been received.")).toBeVisible();
      await page.getByRole("link", { name: "Edit" }).click();
      await page.getByLabel("Title", { exact: true }).fill("Backups, revised");
      await press(page, "Save changes");
      await expect(page.getByRole("heading", { name: "Backups, revised" })).toBeVisible();
      await (javaScriptEnabled ? pressAndConfirm : press)(page, "Withdraw");
      await expect(page.getByText("Withdrawn")).toBeVisible();
      expect(await stored(event)).toMatchObject([
        {
          state: "withdrawn",
          revision: { title: "Backups, revised", abstract: `${TALK.abstract}\n\nSecond paragraph.` },
        },
      ]);
    });

    test("a form sent after the deadline hands the text back", async ({ page, event }) => {
      await visit(page, `/${event.event.slug}/submit`);
      await fillProposal(page, TALK);
      await db().event.update({ where: { id: event.event.id }, data: { deadline: new Date(0) } });
      await press(page, "Submit proposal");
      await expect(page.getByText("Copy your text")).toBeVisible();
      await expect(page.getByLabel("Abstract")).toHaveValue(TALK.abstract);
    });
  });
}

test("a lost answer keeps the text, and sending again makes no second proposal", async ({ page, event }) => {
  await open(page, `/${event.event.slug}/submit`);
  await fillProposal(page, TALK);
  await page.route("**/submit", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, "Submit proposal");
  await expect(page.getByText("Your text is still here.")).toBeVisible();
  await press(page, "Submit proposal");
  await expect(page.getByText("Your proposal has been received.")).toBeVisible();
  expect(await stored(event)).toHaveLength(1);
});

test("the same form with other text asks whether it is a new talk", async ({ page, event }) => {
  await open(page, `/${event.event.slug}/submit`);
  await submit(event, {}, await page.locator("[name=key]").inputValue());
  await fillProposal(page, { ...TALK, title: "A second talk" });
  await press(page, "Submit proposal");
  await press(page, "It is a new talk");
  await expect(page.getByRole("heading", { name: "A second talk", level: 1 })).toBeVisible();
  expect((await stored(event)).map(({ revision, conflicts }) => [revision.title, conflicts])).toEqual([
    [TALK.title, 0],
    ["A second talk", 0],
  ]);
});

test("a held proposal gets the same receipt as one that passed", async ({ page, event }) => {
  const receipts = [];
  for (const talk of [TALK, HELD_TALK]) {
    const { token, number } = await submit(event, talk);
    await page.goto(`/${event.event.slug}/proposal/${token}?done=received`);
    receipts.push(
      (await page.locator("main").innerHTML())
        .replace(talk.abstract, "")
        .replaceAll(token, "")
        .replace(`>${number}<`, ""),
    );
  }
  expect((await stored(event)).map(({ revision }) => revision.verdict)).toEqual(["pass", "hold"]);
  expect(receipts[1]).toBe(receipts[0]);
});

test("signing in by mail and claiming a proposal ends its private link", async ({ page, event, app }) => {
  const email = `${crypto.randomUUID()}@example.org`;
  const { token } = await submit(event, { speakers: [{ name: "Ada", email }] });
  await open(page, "/sign-in");
  await page.getByLabel("Email").fill(email);
  await press(page, "Mail me a link");
  const link = () => /http\S+\/sign-in\/\w+/.exec(app.mailTo(email).join())?.[0];
  await expect.poll(link).toBeTruthy();
  await fetch(link()); // As a mail scanner would.
  await open(page, link());
  await press(page, "Sign in");
  await press(page, "This is mine");
  await page.getByRole("link", { name: "Open" }).click();
  await expect(page.getByRole("heading", { name: TALK.title })).toBeVisible();
  expect((await fetch(`${app.url}/${event.event.slug}/proposal/${token}`)).status).toBe(404);
  expect(app.output).not.toContain(token);
});

test("the speaker's pages are accessible and fit a phone", async ({ page, event }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { slug } = event.event;
  const { token } = await submit(event, { title: `پشتیبان‌گیری 備份 ${"W".repeat(80)}` });
  for (const address of [
    "/sign-in",
    `/${slug}`,
    `/${slug}/submit`,
    `/${slug}/proposal/${token}`,
    `/${slug}/proposal/${token}/edit`,
  ]) {
    await open(page, address);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(360);
  }
});

test("a forged address does not get round the rate limit", async ({ page, event }) => {
  const forged = { "x-forwarded-for": "203.0.113.7", "x-stagedoor-client": "203.0.113.7" };
  await page.setExtraHTTPHeaders(forged);
  await open(page, `/${event.event.slug}/submit`);
  await fillProposal(page, TALK);
  try {
    await limitRate("submit", "127.0.0.1");
    // The next window is filled too, in case it begins meanwhile.
    const counter = await db().counter.findFirstOrThrow({
      where: { key: { startsWith: `rate:submit:${sha256("127.0.0.1")}` } },
      orderBy: { endMinute: "desc" },
    });
    await db().counter.update({ where: { key: counter.key }, data: { used: RATE_LIMITS.submit } });
    await db().counter.create({
      data: {
        key: counter.key.replace(/\d+$/, (index) => +index + 1),
        used: RATE_LIMITS.submit,
        endMinute: counter.endMinute + 10,
      },
    });
    await press(page, "Submit proposal");
    await expect(page.getByText("too many tries")).toBeVisible();
    await expect(page.getByLabel("Abstract")).toHaveValue(TALK.abstract);
    expect(await stored(event)).toEqual([]);
  } finally {
    await db().counter.deleteMany({ where: { key: { startsWith: "rate:submit" } } });
  }
});
