import { db } from "@/lib/platform/runtime";
import { review, seedProposals, setRound } from "@/lib/reviews/testing/seed";
import { aMember, submit, TALK } from "@/lib/testing/factories";
import {
  expect,
  expectAccessible,
  open,
  press,
  pressAndConfirm,
  sessionCookie,
  signIn,
  test,
} from "./support/fixtures";

const AUTHOR = { name: "Zebulon Quarrington", email: "zq@example.org", biography: "Keeps wombats." };
const NAMING = { title: "Quarrington on restores", abstract: "Zebulon shows the Initech way.", speakers: [AUTHOR] };

/** Every response that links lead to from `start`, as a page and as the router's data. */
async function crawl(app, member, start) {
  const cookie = await sessionCookie(member);
  const addresses = new Set(start);
  let seen = "";
  for (const address of addresses) {
    for (const headers of [{ cookie }, { cookie, rsc: "1" }]) {
      const body = await (await fetch(app.url + address, { headers })).text();
      seen += body;
      for (const [, href] of body.matchAll(/<a [^>]*href="(\/[^"#]*)/g)) addresses.add(href.replaceAll("&amp;", "&"));
    }
  }
  return seen;
}

test("nothing that a blind reviewer can reach names the speaker", async ({ app, event, organizer }) => {
  const { slug } = event.event;
  const reviewer = await aMember(event, "reviewer");
  await submit(event, { speakers: [AUTHOR], notes: "Ask for the wombat man." });
  const naming = await submit(event, NAMING);
  await review(await aMember(event, "reviewer"), 1, 5, { comment: "Quarrington is reliable." });
  await review(reviewer, 1, 3);
  const start = ["", "/1", "/2", "?q=restores"].map((path) => `/review/${slug}${path}`);
  start.push(`/organize/${slug}/proposals/${naming.id}`, `/organize/${slug}/reviews/export`, `/${slug}/session/2`);
  const secrets = /zebulon|quarrington|zq@|wombat|initech/i;

  const before = await crawl(app, reviewer, start);
  expect(before).toContain("[name] is reliable.");
  expect(before).not.toMatch(secrets);
  expect(before).not.toContain("on restores");

  await open(organizer, `/organize/${slug}/reviews/redaction`);
  await expectAccessible(organizer);
  await open(organizer, await organizer.getByRole("link", { name: "Edit the reviewers’ copy" }).getAttribute("href"));
  await organizer.getByLabel("Abstract").fill("How one firm does it.");
  await press(organizer, "Save and show to reviewers");
  await expect(organizer.getByText("Blind reviewers see exactly this.")).toBeVisible();
  await expectAccessible(organizer);

  const after = await crawl(app, reviewer, start);
  expect(after).toContain("[name] on restores");
  expect(after).not.toMatch(secrets);
});

test("an organizer sets criteria and assigns, and a reviewer works the queue by keyboard", async ({
  event,
  organizer: page,
}) => {
  const { slug } = event.event;
  const [chair] = await page.context().cookies();
  const reviewer = await aMember(event, "reviewer");
  const talks = await seedProposals(event, [{}, { abstract: "Plain\u200B text." }, {}]);
  await open(page, `/organize/${slug}/reviews/set-up`);
  await page.getByLabel("New criterion").fill("Novelty");
  await page.getByLabel("Weight").last().fill("3");
  await press(page, "Save the criteria");
  await expect(page.getByLabel("Criterion 2")).toHaveValue("Novelty");
  await expect(page.getByLabel("New criterion")).toHaveValue("");
  await expectAccessible(page);
  await open(page, `/organize/${slug}/reviews`);
  await press(page, "Assign reviewers");
  await expect(page.getByText("Made 3 assignments.")).toBeVisible();
  await expectAccessible(page);

  await signIn(page, reviewer);
  await open(page, `/review/${slug}`);
  await expectAccessible(page);
  const keysAt = async (number, ...keys) => {
    await expect(page.getByText(`Proposal ${number}`, { exact: true })).toBeVisible();
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.keyboard.press("r");
  await keysAt(1);
  await expectAccessible(page);
  await keysAt(1, "1", "5", "c", "a", "s", "2", "Control+Enter");
  await expect(page.getByText("[U+200B]")).toBeVisible();
  await keysAt(2, "s");
  await keysAt(3, "a");
  await keysAt(2, "2", "2", "Enter");
  await expect(page.getByText("You are done.")).toBeVisible();
  expect(
    await db().review.findMany({ where: { reviewerId: reviewer.userId }, orderBy: { savedAt: "asc" } }),
  ).toMatchObject([
    { score: 4, comment: "as2" },
    { outcome: "abstained", comment: "" },
    { score: 2, comment: "" },
  ]);

  await page.context().addCookies([chair]);
  await open(page, `/organize/${slug}/reviews/ranking`);
  await expect(page.getByRole("row").nth(1)).toContainText(/#1 .*4\.004\.00$/);
  await expectAccessible(page);
  const download = await page.getByRole("link", { name: "Download reviews" }).getAttribute("href");
  expect(await (await page.request.get(download)).text()).toContain("scored,4,1,5,as2");
  await open(page, `/organize/${slug}/proposals/${talks[0].id}`);
  await expect(page.getByText("Overall 1 · Novelty 5")).toBeVisible();
  await expect(page.getByText(/\d+% alike/)).toBeVisible();
  await open(page, `/organize/${slug}/reviews/set-up`);
  await pressAndConfirm(page, "Start the next round");
  await expect(page.getByText("Round 2 is open")).toBeVisible();
});

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });

  test("a refused review keeps its text, and can be saved later", async ({ event, page }) => {
    await submit(event);
    await signIn(page, await aMember(event, "reviewer"));
    await page.goto(`/review/${event.event.slug}/1`);
    await expect(page.getByRole("heading", { name: TALK.title })).toBeVisible();
    await page.getByRole("radio", { name: "4" }).check();
    await page.getByLabel("Comment").fill("A long thought.");
    await setRound(event, { open: false });
    await press(page, "Save and stay");
    await expect(page.getByRole("alert")).toContainText("closed");
    await expect(page.getByLabel("Comment")).toHaveValue("A long thought.");
    await setRound(event, { open: true });
    await press(page, "Save and stay");
    await expect(page.getByText("4.00")).toBeVisible();
  });
});
