import { expect } from "@playwright/test";
import { db } from "@/lib/platform/runtime";
import { startModelServer } from "@/lib/replay/model-server";
import { aMember, anEvent, submit, waiting } from "@/lib/testing/factories";
import { open, press, signIn } from "./support/fixtures";
import { test } from "./support/installation";

test("granting a mandate lets the model classify, revoking it makes that wait, and the ledger shows both", async ({
  install,
  page,
}) => {
  const model = await startModelServer([]);
  const app = await install({ STAGEDOOR_MODEL: "scripted", OPENAI_BASE_URL: model.baseUrl });
  const scope = await anEvent();
  const home = `${app.url}/organize/${scope.event.slug}`;
  const levelOfNewTalk = async () => {
    const { id } = await submit(scope);
    await expect.poll(() => db().card.count({ where: { proposalId: id } })).toBe(1);
    return (await db().proposal.findUniqueOrThrow({ where: { id } })).level;
  };
  await signIn(page, await aMember(scope, "organizer"));
  await open(page, `${home}/agent`);
  await press(page, "Grant a mandate");
  await expect(page.getByText("Active")).toBeVisible();
  expect(await levelOfNewTalk()).not.toBeNull();
  await press(page, "Revoke");
  await expect(page.getByText("Revoked")).toBeVisible();
  expect(await levelOfNewTalk()).toBeNull();
  expect(await waiting(scope, "classify")).toHaveLength(1);
  await model.close();

  await open(page, `${home}/ledger`);
  await expect(page.locator("summary").filter({ hasText: "Mandate revoked" })).toContainText("Sam Lee");
  await press(page, "Verify the chain");
  await expect(page.getByText("entries verified")).toBeVisible();
});
