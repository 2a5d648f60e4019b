import { TALK } from "@/lib/testing/factories";
import { expect, fillProposal, open, press } from "./fixtures";

/** Makes the administrator's account and the event `journey-conf`. */
export async function setUpEvent(organizer, app, { deadline = "2099-05-01T23:59" } = {}) {
  await open(organizer, app.setupLink());
  await organizer.getByLabel("Name").fill("Olu Chair");
  await organizer.getByLabel("Email").fill("olu@example.org");
  await organizer.getByLabel("Password").fill("a long enough password");
  await press(organizer, "Make the account");
  await organizer.getByLabel("Event name").fill("Journey Conf");
  await organizer.getByLabel("First day").fill("2099-06-01");
  await organizer.getByLabel("Last day").fill("2099-06-02");
  await organizer.getByLabel("Time zone").fill("Europe/Berlin");
  await organizer.getByLabel("Deadline for proposals").fill(deadline);
  await organizer.getByLabel("Tracks").fill("Data\nSecurity");
  await press(organizer, "Make the event");
  await expect(organizer).toHaveURL(`${app.url}/organize/journey-conf`);
}

/** From an empty installation to a card on the public agenda, through the pages alone. Returns the agenda's card. */
export async function runMainJob(browser, app) {
  const [organizer, visitor] = [await browser.newPage(), await browser.newPage()];

  await setUpEvent(organizer, app);

  await open(visitor, `${app.url}/journey-conf/submit`);
  await fillProposal(visitor, TALK);
  await press(visitor, "Submit proposal");
  await expect(visitor.getByText("Your proposal has been received.")).toBeVisible();

  await open(organizer, `${app.url}/organize/journey-conf/proposals`);
  await organizer.getByRole("link", { name: TALK.title }).click();
  await expect(organizer.getByText("Private. You are asked to approve it")).toBeVisible();
  await press(organizer, "Accept");
  await expect(organizer.getByRole("button", { name: "Approve", exact: true })).toBeVisible();

  await open(organizer, `${app.url}/organize/journey-conf/approvals`);
  await organizer.keyboard.press("a");
  await expect(organizer.getByText("Nothing waits here.")).toBeVisible();
  await visitor.goto(`${app.url}/journey-conf/agenda`);
  await expect(visitor.getByText(TALK.title)).toHaveCount(0);

  await open(organizer, `${app.url}/organize/journey-conf/release`);
  await organizer.getByLabel(/have not been told/).check();
  await press(organizer, "Release");
  await expect(organizer.getByText("Version 1 is public.")).toBeVisible();
  await organizer.close();

  await visitor.goto(`${app.url}/journey-conf/agenda`);
  return visitor.getByRole("article").filter({ hasText: TALK.title });
}
