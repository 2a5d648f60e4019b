import { RATE_LIMITS, limitRate } from "@/lib/auth/rate-limit";
import { makeLateLink } from "@/lib/call/late-links";
import { sha256 } from "@/lib/platform/hash";
import { db } from "@/lib/platform/runtime";
import { decide } from "@/lib/proposals/decide";
import { listInvitations } from "@/lib/speakers/answer-invitation";
import { listPeople } from "@/lib/speakers/list-speakers";
import { announce, aQuestion } from "@/lib/speakers/testing/speakers";
import { tracesOf } from "@/lib/speakers/testing/traces";
import { approveAll, HELD_TALK, submit, TALK } from "@/lib/testing/factories";
import { expect, expectAccessible, fillProposal, open, press, pressAndConfirm, test } from "./support/fixtures";

const stored = ({ event }) =>
  db().proposal.findMany({ where: { eventId: event.id }, include: { revision: true }, orderBy: { number: "asc" } });

async function signInByMail(page, app, email) {
  await page.getByLabel("Email").fill(email);
  await press(page, "Mail me a link");
  const link = () => /http\S+\/sign-in\/\w+/.exec(app.mailTo(email).join())?.[0];
  await expect.poll(link).toBeTruthy();
  await fetch(link()); // As a mail scanner would.
  await open(page, link());
  await press(page, "Sign in");
  await page.waitForURL("**/account");
}

/** Accepts the talk, approves its card and tells its speakers. */
async function accept(event, id) {
  await expect.poll(() => db().card.count({ where: { revision: { proposal: { id } } } })).toBe(1);
  await decide(event, [id], "accepted");
  await approveAll(event);
  await announce(id);
}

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

    test("a draft with a late link saves without a required answer, and submits only with it", async ({
      page,
      event,
    }) => {
      await aQuestion(event, { label: "First talk?", kind: "yes_no", required: "on" });
      await db().event.update({ where: { id: event.event.id }, data: { deadline: new Date(0) } });
      const link = await makeLateLink(event, { uses: 1, days: 1 });
      await visit(page, link);
      await page.getByLabel("Title", { exact: true }).fill("A false start");
      await press(page, "Save draft");
      await press(page, "Discard draft");
      await expect(page.getByLabel("Title", { exact: true })).toHaveValue("");
      await fillProposal(page, TALK);
      await page.getByLabel("Co-speakers").fill("bo@example.org");
      await press(page, "Save draft");
      await expect(page.getByText("Draft saved")).toBeVisible();
      await expect(page.getByLabel("Abstract")).toHaveValue(TALK.abstract);

      if (javaScriptEnabled) await page.evaluate(() => localStorage.clear());
      await visit(page, link);
      await press(page, "Submit proposal");
      await expect(page.getByLabel("First talk?")).toBeFocused();
      await page.getByLabel("First talk?").selectOption("Yes");
      await press(page, "Submit proposal");
      await expect(page.getByText("bo@example.org")).toHaveCount(1);
      expect(await stored(event)).toMatchObject([{ revision: { title: TALK.title, abstract: TALK.abstract } }]);
      expect(await db().proposalDraft.count({ where: { eventId: event.event.id } })).toBe(0);
      await page.goto(link);
      await expect(page.getByText("has been used up")).toBeVisible();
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
    // eslint-disable-next-line no-restricted-properties -- it reads markup and sets none
    const html = await page.locator("main").innerHTML();
    receipts.push(
      html
        .replace(talk.abstract, "")
        .replaceAll(token, "")
        .replace(`>${number}<`, "")
        .replace(/<input type="hidden"[^>]*>/g, ""),
    );
  }
  expect((await stored(event)).map(({ revision }) => revision.verdict)).toEqual(["pass", "hold"]);
  expect(receipts[1]).toBe(receipts[0]);
});

test("signing in by mail and claiming a proposal ends its private link", async ({ page, event, app }) => {
  const email = `${crypto.randomUUID()}@example.org`;
  const { token } = await submit(event, { speakers: [{ name: "Ada", email }] });
  await open(page, "/sign-in");
  await signInByMail(page, app, email);
  await press(page, "This is mine");
  await page.getByRole("link", { name: "Open" }).click();
  await expect(page.getByRole("heading", { name: TALK.title })).toBeVisible();
  expect((await fetch(`${app.url}/${event.event.slug}/proposal/${token}`)).status).toBe(404);
  expect(app.output).not.toContain(token);
});

test("five hundred words outlast a reload and a sign-in from the header, and are gone once sent", async ({
  page,
  event,
  app,
}) => {
  const [form, email] = [`/${event.event.slug}/submit`, `${crypto.randomUUID()}@example.org`];
  const abstract = Array.from({ length: 500 }, (_, index) => `word${index}`).join(" ");
  await open(page, form);
  await fillProposal(page, { ...TALK, abstract, speakers: [{ ...TALK.speakers[0], email }] });
  await page.getByLabel("Track").selectOption("Security");
  await page.getByRole("link", { name: /account/i }).click();
  await page.waitForURL("**/sign-in");
  await signInByMail(page, app, email);
  await open(page, form);
  await open(page, form);
  await expect(page.getByLabel("Abstract")).toHaveValue(abstract);
  await expect(page.getByLabel("Track").locator(":checked")).toHaveText("Security");
  await page.getByLabel("Title", { exact: true }).press("Enter");
  await expect(page.getByText("Your proposal has been received.")).toBeVisible();
  await expect(page.getByText("Keep this private link")).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
});

test("an organizer sets up the call, and two speakers go from an invitation to an erasure", async ({
  organizer,
  browser,
  event,
  app,
}) => {
  const { slug } = event.event;
  await open(organizer, `/organize/${slug}/call`);
  await organizer.getByText("Add a question").click();
  await organizer.getByLabel("Question", { exact: true }).fill("Shirt size");
  await organizer.getByLabel("Kind of answer").selectOption("One of a list");
  await organizer.getByLabel("Options").fill("Small\nLarge");
  await organizer.getByLabel("Ask each speaker").check();
  await press(organizer, "Add the question");
  await expect(organizer.getByRole("heading", { name: "Shirt size" })).toBeVisible();

  const [ada, bo] = [await browser.newPage({ baseURL: app.url }), await browser.newPage({ baseURL: app.url })];
  const email = `${crypto.randomUUID()}@example.org`;
  await open(ada, `/${slug}/submit`);
  await fillProposal(ada, TALK);
  await ada.getByLabel("Shirt size").selectOption("Small");
  await ada.getByLabel("Co-speakers").fill(email);
  await press(ada, "Submit proposal");
  await expect(ada.getByText("Invited, not mailed")).toBeVisible();

  await open(bo, "/sign-in");
  await signInByMail(bo, app, email);
  await bo.getByRole("link", { name: "Reply" }).click();
  await bo.getByLabel("Name", { exact: true }).fill("Bo Xyloquist");
  await bo.getByLabel("Shirt size").selectOption("Large");
  await press(bo, "Join the proposal");
  await expect(bo.getByRole("heading", { name: "Who is speaking" })).toBeVisible();

  await accept(event, (await stored(event))[0].id);
  await open(ada, ada.url());
  await press(ada, "Confirm");
  await expect(ada.getByText("You have confirmed your talk")).toBeVisible();
  await ada.getByText("Ask for a correction").click();
  await ada.getByLabel("What should change?").fill("It is four ways now.");
  await press(ada, "Send the request");
  await expect(ada.getByText("Sent to the organizers.")).toBeVisible();

  const sheet = await (await organizer.request.get(`/organize/${slug}/speakers/sheet?view=accepted`)).text();
  expect(sheet).toMatch(/Ada Quill.*confirmed,Small\r\nBo Xyloquist.*confirmed,Large/);
  await open(organizer, `/organize/${slug}/speakers?view=attention`);
  await organizer.getByRole("link", { name: TALK.title }).first().click();
  await expect(organizer.getByText("It is four ways now.")).toBeVisible();
  await press(organizer, "Mark as dealt with");
  await expect(organizer.getByText("It is four ways now.")).toHaveCount(0);

  expect(await (await bo.request.get("/account/data")).text()).toContain("Bo Xyloquist");
  await open(bo, "/account");
  await bo.getByText("Erase it").click();
  await bo.getByLabel("I understand").check();
  await press(bo, "Erase my data");
  await expect(bo.getByRole("heading", { name: "Your data is erased" })).toBeVisible();
  expect([await tracesOf("Xyloquist"), await tracesOf(email)]).toEqual([[], []]);

  await open(ada, ada.url());
  await pressAndConfirm(ada, "Decline");
  await expect(ada.getByText("Declined", { exact: true })).toBeVisible();
  await Promise.all([ada.close(), bo.close()]);
});

test("every page is accessible and fits a phone, with right-to-left and CJK text", async ({
  organizer: page,
  event,
}) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 740 });
  const { slug } = event.event;
  const wide = `پشتیبان‌گیری 備份 ${"W".repeat(80)}`;
  const { field } = await aQuestion(event, { label: wide, kind: "link", audience: "public", perSpeaker: "on" });
  const user = await db().user.findFirstOrThrow({ where: { memberships: { some: { eventId: event.event.id } } } });
  const speakers = [{ name: wide, email: `${"w".repeat(60)}@example.org`, biography: wide }];
  const link = `https://example.org/${"w".repeat(80)}`;
  const { id, token } = await submit(event, { title: wide, speakers, [field]: link, invite: user.email });
  await accept(event, id);
  const [invitation] = await listInvitations(user);
  const own = `/${slug}/proposal/${token}`;
  for (const address of [
    ...[`/${slug}`, `/${slug}/submit`, own, `${own}/edit`, `${own}/availability`],
    ...["/account", `/account/invitations/${invitation.id}`, `/organize/${slug}/call`, `/organize/${slug}/speakers`],
    `/organize/${slug}/speakers/${(await listPeople(event))[0].id}`,
  ]) {
    await open(page, address);
    await page.locator("main details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(360);
    await expect(page.locator(`a[href="${link}"]`)).toHaveCount(0);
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
