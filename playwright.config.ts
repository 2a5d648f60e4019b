import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/find-chromium";

export default defineConfig({
  projects: [
    { name: "app", testDir: "e2e", testIgnore: "e2e/install/**" },
    { name: "install", testDir: "e2e/install", timeout: 1_200_000 },
  ],
  reporter: "list",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  // A shared runner can stall. A test that needed its second try is still reported, as flaky.
  retries: process.env.CI ? 1 : 0,
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: findChromium(),
      // The browser can reach loopback and nothing else.
      args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"],
    },
  },
});
