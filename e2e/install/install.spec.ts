// `npm run test:install`. It is apart from `npm test` because installing needs the package registry.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { startApp } from "../support/app";
import { runMainJob } from "../support/main-job";

const npm = (cwd, ...args) =>
  execFileSync("npm", args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

const SOURCES = {
  "a tarball": (folder) => path.join(folder, npm(".", "pack", "--silent", "--pack-destination", folder).trim()),
  "a git address": () =>
    `git+${pathToFileURL(".")}#${execFileSync("git", ["rev-parse", "HEAD"], { encoding: "utf8" }).trim()}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it runs the main job`, async ({ browser }) => {
    const folder = mkdtempSync(path.join(tmpdir(), "stagedoor-install-"));
    let app;
    try {
      writeFileSync(path.join(folder, "package.json"), "{}");
      npm(folder, "install", "--loglevel=error", "--prefer-offline", source(folder));
      app = await startApp({}, path.join(folder, "node_modules/.bin/stagedoor"));
      await expect(await runMainJob(browser, app)).toContainText("This talk shows how to test database backups");
      expect((await app.run("demo")).code).toBe(0);
      expect(await (await fetch(`${app.url}/demo/agenda`)).text()).toContain("Prompt injection for defenders");
    } finally {
      await app?.remove();
      rmSync(folder, { recursive: true });
    }
  });
}
