import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { openRuntime } from "@/lib/platform/open-runtime";
import { readSettings } from "@/lib/platform/settings";
import { startServer } from "@/lib/server/start-server";
import { PLANTED } from "../secrets";
import type { Outside } from "./read-outputs";

/**
 * Runs `work` against a throwaway installation: its own database in a temporary folder, and the real web app on a free
 * loopback port. No setting is read from the environment, so no real data, model or mail server can be reached.
 */
export async function withScratchInstallation<Result>(work: (outside: Outside) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(path.join(tmpdir(), "stagedoor-replay-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const env = { STAGEDOOR_DATA: folder, STAGEDOOR_MODEL: "scripted", OPENAI_API_KEY: PLANTED.api_key };
  const { db, packageRoot } = await openRuntime({ ...readSettings(env), port: 0 });
  await db.$queryRaw`PRAGMA synchronous = OFF`;
  const server = await startServer(false);
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  try {
    return await work({
      async page(address) {
        const response = await fetch(origin + address, { redirect: "error" });
        // A page that is missing would otherwise read as a page with nothing wrong on it.
        if (!response.ok) throw new Error(`The replay's page ${address} answered ${response.status}.`);
        return response.text();
      },
      async command(...args) {
        const options = { env: { STAGEDOOR_DATA: folder, NODE_ENV: process.env.NODE_ENV }, maxBuffer: Infinity };
        const script = path.join(packageRoot, "dist/cli.js");
        const { stdout, stderr } = await promisify(execFile)(process.execPath, [script, ...args], options);
        return stdout + stderr;
      },
    });
  } finally {
    server.close().closeAllConnections();
    await once(server, "close");
    await db.$disconnect();
  }
}
