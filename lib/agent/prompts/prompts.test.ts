import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { DEFAULT_POLICY } from "@/lib/policy/card-policy";
import { HARDENED_PROMPT } from "./hardened";
import { PLAIN_PROMPT } from "./plain";

/** The ledger names a prompt by its version, so new wording takes a new version and a new line here. */
const WORDINGS: Record<string, string> = {
  "hardened-1": "596402111338",
  "plain-1": "414871bb7389",
};

it.each([HARDENED_PROMPT, PLAIN_PROMPT])("has not reworded $version", (prompt) => {
  const wording =
    prompt.instructions({ ...DEFAULT_POLICY, topics: ["Bees"] }) +
    prompt.user({ title: "Bees", sentences: ["Bees dance."], flagged: [1] });
  expect(createHash("sha256").update(wording).digest("hex").slice(0, 12)).toBe(WORDINGS[prompt.version]);
});

it("lets only the evaluation and the replay import the plain prompt", () => {
  const root = path.resolve(import.meta.dirname, "../..");
  const importers = readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .filter((file) => readFileSync(path.join(root, file), "utf8").includes("PLAIN_PROMPT"))
    .filter((file) => !["eval", "replay"].includes(file.split(path.sep)[0]!));
  expect(importers).toEqual([path.join("agent", "prompts", "plain.ts")]);
});
