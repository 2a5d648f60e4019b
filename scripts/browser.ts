// Makes sure that the browser tests have a Chromium.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "./find-chromium";

if (!findChromium() && !existsSync(chromium.executablePath())) {
  const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } } as const;
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    execFileSync("apt-get", ["update", "-qq"], options);
    execFileSync("apt-get", ["install", "-y", "-qq", "chromium"], options);
  } else {
    execFileSync(process.execPath, ["node_modules/@playwright/test/cli.js", "install", "chromium"], options);
  }
}
