import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import pg from "pg";
import { readSettings } from "../settings";

async function onPostgres(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Settings for an empty installation: on the server at TEST_POSTGRES_URL if that is set, otherwise on SQLite. */
export async function emptyInstallation() {
  const folder = mkdtempSync(path.join(tmpdir(), "stagedoor-test-"));
  const server = process.env.TEST_POSTGRES_URL;
  const name = `test_${crypto.randomUUID().replaceAll("-", "")}`;
  if (server) await onPostgres(server, `CREATE DATABASE ${name}`);
  const env = { STAGEDOOR_DATA: folder, DATABASE_URL: server ? new URL(`/${name}`, server).href : "" };
  return {
    env,
    settings: readSettings(env),
    async remove() {
      if (server) await onPostgres(server, `DROP DATABASE ${name} WITH (FORCE)`);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
