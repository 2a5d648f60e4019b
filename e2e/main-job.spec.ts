import { expect, test } from "@playwright/test";
import { startModelServer } from "@/lib/replay/model-server";
import { startApp } from "./support/app";
import { runMainJob } from "./support/main-job";

test("from set-up to the agenda with the extractive writer", async ({ browser }) => {
  const app = await startApp();
  try {
    const session = await runMainJob(browser, app);
    await expect(session).toContainText("This talk shows how to test database backups by restoring them every night.");
    await expect(session).toContainText("From the speaker's abstract");
    expect((await app.run("verify")).stdout).toMatch(/^journey-conf: \d+ entries verified/);
    expect(await (await fetch(app.setupLink())).text()).toContain("has been used");
    expect(await app.stop("SIGTERM")).toBe(0);
  } finally {
    await app.remove();
  }
});

test("from set-up to the agenda with a model behind the SDK", async ({ browser }) => {
  const model = await startModelServer([]);
  const app = await startApp({ STAGEDOOR_MODEL: "scripted", OPENAI_BASE_URL: model.baseUrl });
  try {
    const session = await runMainJob(browser, app);
    await expect(session).toContainText("Written by an AI model");
    await expect(session).toContainText("database backups");
    expect(model.calls).toHaveLength(1);
    expect(JSON.stringify(model.calls)).not.toMatch(/Ada|example\.org/);
  } finally {
    await app.remove();
    await model.close();
  }
});
