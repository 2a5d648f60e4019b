import { exec, execFileSync } from "node:child_process";
import { mkdtempSync, rmdirSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import type { Defer } from "../load/clean-up";

const OUTAGE_MS = 5_000;
const DISK_BYTES = 256 * 2 ** 20;

export interface Fault {
  label: string;
  /** How often it strikes, at even steps through the submissions. */
  times: number;
  submissions: number;
  /** Why it cannot be tried here, if so. */
  obstacle?: string | false;
  /** Returns settings for the server. */
  prepare?(defer: Defer): Record<string, string>;
  /** Breaks something, and mends it again. */
  strike(stage: { app; mail }): Promise<void>;
}

const { TEST_POSTGRES_URL, TEST_POSTGRES_CTL } = process.env;
const pgCtl = (command: string) => promisify(exec)(`${TEST_POSTGRES_CTL} ${command}`, { cwd: tmpdir() });

export const FAULTS: Record<string, Fault> = {
  kill: {
    ...{ label: "kill -9", times: 10, submissions: 2_000 },
    async strike({ app }) {
      await app.stop("SIGKILL");
      await app.start();
    },
  },
  disk: {
    ...{ label: "Full disk", times: 2, submissions: 300 },
    obstacle:
      (TEST_POSTGRES_URL && "it fills SQLite's disk") || (process.getuid() !== 0 && "only root can mount a tmpfs"),
    prepare(defer) {
      const disk = mkdtempSync(path.join(tmpdir(), "stagedoor-disk-"));
      defer(() => rmdirSync(disk));
      execFileSync("mount", ["-t", "tmpfs", "-o", `size=${DISK_BYTES}`, "tmpfs", disk]);
      defer(() => execFileSync("umount", ["--lazy", disk]));
      return { STAGEDOOR_DATA: disk };
    },
    async strike({ app }) {
      const ballast = path.join(app.env.STAGEDOOR_DATA, "ballast");
      await writeFile(ballast, Buffer.alloc(DISK_BYTES)).catch((error) => {
        if (error.code !== "ENOSPC") throw error;
      });
      await setTimeout(OUTAGE_MS);
      await rm(ballast);
    },
  },
  database: {
    ...{ label: "PostgreSQL crash", times: 2, submissions: 300 },
    obstacle: !TEST_POSTGRES_CTL && "it needs the throwaway PostgreSQL of .ci/with-postgres",
    async strike() {
      await pgCtl("stop --mode immediate");
      await setTimeout(OUTAGE_MS);
      // Unlike `start`, this remembers the port.
      await pgCtl("restart");
    },
  },
  mail: {
    ...{ label: "Dead SMTP server", times: 1, submissions: 300 },
    async strike({ mail }) {
      await mail.close();
      await setTimeout(4 * OUTAGE_MS);
      await mail.open();
    },
  },
};
