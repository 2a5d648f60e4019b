import { readFileSync } from "node:fs";

const schema = readFileSync("prisma/schema.prisma", "utf8");

export const DIALECTS = {
  sqlite: { folder: "prisma", schema },
  postgres: {
    folder: "prisma/postgres",
    schema: schema
      .replace(/provider\s*=\s*"sqlite"/, 'provider = "postgresql"')
      .replace("../lib/generated/sqlite", "../../lib/generated/postgres"),
  },
};
