// A whole conference through the pages alone: nothing here reads or writes the database.
import { expect, test } from "@playwright/test";
import { TALK } from "@/lib/testing/factories";
import { startApp } from "./support/app";
import { fillProposal, open, press, pressAndConfirm, watchForFaults } from "./support/fixtures";
import { setUpEvent } from "./support/main-job";

const OTHER_TALK = {
  title: "Keys that rotate",
  abstract: "This talk explains how to replace signing keys without an outage. We walk through two real rotations.",
  speakers: [{ name: "Cy Marsh", email: "cy@example.org", biography: "Cy keeps keys." }],
};

test("a conference runs from its call to its agenda", async ({ browser }) => {
  test.slow();
  const app = await startApp();
  const newPage = () => browser.newPage({ baseURL: app.url });
  const pages = [await newPage(), await newPage(), await newPage(), await newPage(), await newPage()];
  const [chair, ada, bo, cy, reviewer] = pages;
  const faults = pages.map(watchForFaults);
  const organize = (path) => open(chair, `/organize/journey-conf${path}`);
  const sees = (page, text) => expect(page.getByText(text).first()).toBeVisible();
  const follow = async (page, name) => open(page, await page.getByRole("link", { name }).first().getAttribute("href"));

  async function mailTo(email, pattern) {
    const find = () => app.mailTo(email).find((mail) => pattern.test(mail));
    await expect.poll(find).toBeTruthy();
    return find();
  }

  async function signIn(page, email) {
    const link = /http\S+\/sign-in\/\w+/;
    await open(page, "/sign-in");
    await page.getByLabel("Email").fill(email);
    await press(page, "Mail me a link");
    await open(page, link.exec(await mailTo(email, link))[0]);
    await press(page, "Sign in");
    await page.waitForURL((url) => !url.pathname.startsWith("/sign-in"));
  }

  try {
    await test.step("open the call", async () => {
      await setUpEvent(chair, app, { deadline: "" });
      await sees(chair, "The call is closed.");
      await organize("/settings");
      await chair.getByLabel("Deadline for proposals").fill("2099-05-01T23:59");
      await chair.getByLabel("Deadline for proposals").press("Enter");
      await expect(chair.getByRole("status")).toBeVisible();
      await organize("/team");
      await chair.getByLabel("Email").fill("rae@example.org");
      await press(chair, "Invite");
      await mailTo("rae@example.org", /reviewer role/);
    });

    await test.step("submit with a co-speaker", async () => {
      await open(ada, "/journey-conf/submit");
      await fillProposal(ada, TALK);
      await ada.getByLabel("Co-speakers").fill("bo@example.org");
      await press(ada, "Submit proposal");
      await sees(ada, "Your proposal has been received.");
      await signIn(bo, "bo@example.org");
      await follow(bo, "Reply");
      await bo.getByLabel("Name", { exact: true }).fill("Bo Lindqvist");
      await press(bo, "Join the proposal");
      await sees(bo, "Who is speaking");

      await open(cy, "/journey-conf/submit");
      await fillProposal(cy, OTHER_TALK);
      await press(cy, "Submit proposal");
      await sees(cy, "Your proposal has been received.");
    });

    await test.step("review blind", async () => {
      await signIn(reviewer, "rae@example.org");
      for (const [number, { title }, mark] of [
        [1, TALK, "5"],
        [2, OTHER_TALK, "2"],
      ]) {
        await open(reviewer, `/review/journey-conf/${number}`);
        await sees(reviewer, title);
        expect(await reviewer.content()).not.toMatch(/Quill|Lindqvist|Marsh|(ada|bo|cy)@/);
        await reviewer.keyboard.press(mark);
        await reviewer.keyboard.press("Enter");
        await reviewer.waitForURL((url) => !url.pathname.endsWith(`/${number}`));
      }
    });

    await test.step("decide", async () => {
      await organize("");
      await follow(chair, "Decide on 2 proposals");
      await expect(chair.getByRole("row").nth(1)).toContainText(/Backups that restore.*raw 5\.00/);
      await chair.getByLabel("Select proposal 1").check();
      await pressAndConfirm(chair, "Accept");
      await chair.getByLabel("Select all 1 match").check();
      await pressAndConfirm(chair, "Reject");
      await sees(chair, "No proposal matches.");
      await open(ada, ada.url());
      await expect(ada.getByRole("main")).not.toContainText("Accepted");
    });

    await test.step("mail", async () => {
      await follow(chair, "Announce 2 decisions");
      await sees(chair, "Please confirm: “Backups that restore” is accepted for Journey Conf");
      await pressAndConfirm(chair, "Send 3 mails");
      await sees(chair, "2 decisions announced.");
      expect(await mailTo("bo@example.org", /glad to accept/)).toContain("Dear Bo Lindqvist,");
      expect(await mailTo("ada@example.org", /glad to accept/)).not.toMatch(/Quill|Backups/);
      await mailTo("cy@example.org", /our decision on proposal 2/);
    });

    await test.step("confirm", async () => {
      await open(bo, /http\S+\/account/.exec(await mailTo("bo@example.org", /glad to accept/))[0]);
      await follow(bo, /^Open|^Confirm/);
      await press(bo, "Confirm");
      await sees(bo, "You have confirmed your talk");
      await organize("/decisions");
      await expect(chair.getByRole("row").nth(1)).toContainText("Confirmed");
    });

    await test.step("approve cards", async () => {
      await organize("");
      await follow(chair, "Approve 1 card");
      await chair.keyboard.press("a");
      await sees(chair, "Nothing waits here.");
    });

    await test.step("schedule", async () => {
      await organize("/schedule/rooms");
      await chair.getByLabel("Name", { exact: true }).fill("Great Hall");
      await chair.getByLabel("Monday 1 June").fill("09:00-17:00");
      await press(chair, "Add room");
      await sees(chair, "Great Hall");
      await organize("");
      await follow(chair, "Schedule 1 accepted talk");
      await press(chair, "Solve");
      await press(chair, "Run");
      await press(chair, "Accept");
      await expect(chair.getByRole("status")).toHaveText(/^Saved\..*1 talk placed/);
    });

    await test.step("release", async () => {
      await cy.goto("/journey-conf/agenda");
      await expect(cy.getByText(TALK.title)).toHaveCount(0);
      await organize("");
      await follow(chair, "Release the agenda");
      await press(chair, "Release");
      await sees(chair, "Version 1 is public.");
      await cy.goto("/journey-conf/agenda");
      await expect(cy.getByRole("main")).not.toContainText(OTHER_TALK.title);
      await follow(cy, TALK.title);
      for (const text of ["Ada Quill", "Bo Lindqvist", "Great Hall", "From the speaker's abstract"])
        await expect(cy.getByRole("main")).toContainText(text);
    });

    expect(faults.flat()).toEqual([]);
    expect((await app.run("verify")).stdout).toMatch(/^journey-conf: \d+ entries verified/);
  } finally {
    await Promise.all(pages.map((page) => page.close()));
    await app.remove();
  }
});
