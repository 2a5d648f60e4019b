// Generates a Prisma client for each database from the one schema.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { DIALECTS } from "./dialects";

writeFileSync(`${DIALECTS.postgres.folder}/schema.prisma`, DIALECTS.postgres.schema);

// `generate` never runs the native schema engine, yet downloads it unless it is pointed at some file.
const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" };
for (const { folder } of Object.values(DIALECTS)) {
  const args = ["node_modules/prisma/build/index.js", "generate", "--no-hints", "--schema", `${folder}/schema.prisma`];
  execFileSync(process.execPath, args, { env, stdio: ["ignore", "ignore", "inherit"] });
}
