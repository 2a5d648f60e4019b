// `npm run migration NAME` writes the SQL that brings both databases up to the schema.
// With no name it writes nothing, and fails if any SQL is missing.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { bindMigrationAwareSqlAdapterFactory, type SqlDriverAdapter } from "@prisma/driver-adapter-utils";
import { readMigrations } from "@/lib/platform/database/migrations";
import { DIALECTS } from "./dialects";
import { scratchDatabase } from "./scratch-databases";

type Engine = typeof import("@prisma/schema-engine-wasm");

/** The package expects a bundler to link its WebAssembly, so that is done here. */
async function loadEngine(): Promise<Engine> {
  const glue = await import(import.meta.resolve("@prisma/schema-engine-wasm/schema_engine_bg"));
  const binary = readFileSync("node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm");
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary), { "./schema_engine_bg.js": glue });
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });
  glue.__wbg_set_wasm(exports);
  (exports.__wbindgen_start as () => void)();
  return glue;
}

async function missingSql(engine: Engine, database: SqlDriverAdapter, schema: string): Promise<string | null> {
  const connect = async (): Promise<SqlDriverAdapter> => database;
  const { provider, adapterName } = database;
  const factory = bindMigrationAwareSqlAdapterFactory({ provider, adapterName, connect, connectToShadowDb: connect });
  const instance = await engine.SchemaEngine.new({ datamodels: [["schema.prisma", schema]] }, () => {}, factory);
  const files = [{ path: "schema.prisma", content: schema }];
  const diff = await instance.diff({
    from: { tag: "schemaDatasource", files, configDir: "." },
    to: { tag: "schemaDatamodel", files },
    filters: { externalTables: [], externalEnums: [] },
    script: true,
    exitCode: true,
  });
  return diff.exitCode === 0 ? null : diff.stdout;
}

const name = process.argv[2];
const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
const engine = await loadEngine();

for (const [dialect, { folder, schema }] of Object.entries(DIALECTS)) {
  const database = await scratchDatabase(dialect);
  for (const migration of readMigrations(`${folder}/migrations`)) await database.executeScript(migration.sql);
  const sql = await missingSql(engine, database, schema);
  if (sql === null) {
    console.log(`${dialect}: the migrations match the schema`);
  } else if (name) {
    const target = `${folder}/migrations/${stamp}_${name}`;
    mkdirSync(target);
    writeFileSync(`${target}/migration.sql`, sql);
    console.log(`${dialect}: wrote ${target}. Read it: nothing warns of data loss.`);
  } else {
    console.error(`${dialect}: no migration has this SQL yet:\n${sql}`);
    process.exitCode = 1;
  }
}
process.exit();
