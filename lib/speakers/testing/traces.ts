import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { Prisma } from "@/lib/generated/sqlite/client";
import { db, runtime } from "@/lib/platform/runtime";

/** Every table, and every file of the data folder (SQLite's own bytes included), that holds the word. */
export async function tracesOf(word) {
  const holds = (text) => text.toLowerCase().includes(word.toLowerCase());
  const found = [];
  for (const model of Object.keys(Prisma.ModelName)) {
    if (holds(JSON.stringify(await db()[model[0].toLowerCase() + model.slice(1)].findMany()))) found.push(model);
  }
  for (const entry of await readdir(runtime().settings.dataFolder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const bytes = await readFile(path.join(entry.parentPath, entry.name), "latin1");
    if (holds(bytes.replace(/=\r?\n/g, ""))) found.push(path.extname(entry.name) || entry.name);
  }
  return found;
}
