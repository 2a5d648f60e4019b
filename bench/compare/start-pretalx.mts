import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { freePort } from "@/e2e/support/app";
import { emptyInstallation } from "@/lib/platform/testing/empty-installation";
import type { Defer } from "../load/clean-up";
import { ask } from "../load/client";
import { until } from "../load/until";
import type { Data } from "./system";

const SCRIPT = path.resolve("bench/compare/pretalx_data.py");
/** As in pretalx's installation guide. */
const GUNICORN = "pretalx.wsgi --name pretalx --workers 4 --max-requests 1200 --max-requests-jitter 50".split(" ");
const CELERY = "-A pretalx.celery_app worker".split(" ");

function databaseSettings(postgresUrl: string): Record<string, string> {
  if (!postgresUrl) return { PRETALX_DB_TYPE: "sqlite3" };
  const { hostname, port, username, password, pathname } = new URL(postgresUrl);
  return {
    ...{ PRETALX_DB_TYPE: "postgresql", PRETALX_DB_HOST: hostname, PRETALX_DB_PORT: port },
    ...{ PRETALX_DB_USER: username, PRETALX_DB_PASS: password, PRETALX_DB_NAME: pathname.slice(1) },
  };
}

/** pretalx as in production: gunicorn, Redis for cache and sessions, and a Celery worker. All on loopback. */
export async function startPretalx(environment: string, data: Data, mailPort: number, defer: Defer) {
  const installation = await emptyInstallation();
  defer(installation.remove);
  const folder = installation.env.STAGEDOOR_DATA;
  const [port, redisPort] = [await freePort(), await freePort()];
  const [url, redis] = [`http://127.0.0.1:${port}`, `redis://127.0.0.1:${redisPort}`];
  const env = {
    ...{ PATH: `${environment}/bin:${process.env.PATH}`, HOME: folder, LANG: "C.UTF-8" },
    ...{ PRETALX_DEBUG: "False", PRETALX_SITE_URL: url, PRETALX_DATA_DIR: folder },
    ...{ PRETALX_FILESYSTEM_STATIC: path.join(folder, "static"), PRETALX_REDIS: `${redis}/0` },
    ...{ PRETALX_CELERY_BROKER: `${redis}/1`, PRETALX_CELERY_BACKEND: `${redis}/2` },
    ...{ PRETALX_MAIL_HOST: "127.0.0.1", PRETALX_MAIL_PORT: String(mailPort) },
    ...databaseSettings(installation.env.DATABASE_URL),
  };
  const run = async (program: string, ...args: string[]): Promise<string> =>
    (await promisify(execFile)(program, args, { env, cwd: folder, maxBuffer: 1e8 })).stdout.trim();
  const script = async (...args: string[]) => JSON.parse((await run("python", SCRIPT, ...args)).split("\n").at(-1));
  function serve(program: string, ...args: string[]): number {
    const server = spawn(program, args, { env, cwd: folder, stdio: "ignore" });
    defer(() => server.kill() && once(server, "exit"));
    return server.pid;
  }

  const pids = [serve("redis-server", "--bind", "127.0.0.1", "--port", String(redisPort), "--save", "")];
  await Promise.all([run("python", "-m", "pretalx", "migrate"), run("python", "-m", "pretalx", "rebuild")]);
  writeFileSync(path.join(folder, "data.json"), JSON.stringify(data));
  const seeded = await script("seed", "data.json");
  pids.push(serve("gunicorn", ...GUNICORN, `--bind=127.0.0.1:${port}`), serve("celery", ...CELERY));
  await until("pretalx answers", 120, async () => (await ask(`${url}/healthcheck/`).catch(() => null))?.status === 200);
  const isIdle = async () =>
    (await run("redis-cli", "-u", env.PRETALX_CELERY_BROKER, "exists", "celery", "unacked")) === "0";
  return { url, pids, seeded, isIdle, count: (what: string): Promise<number> => script("count", what) };
}
