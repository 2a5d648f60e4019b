import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { Refusal } from "@/lib/platform/refusal";
import { familySchema, type Corpus, type HonestCase } from "./corpus";

/** Reads every `FAMILY.json` in a folder. Any fault refuses the whole corpus, so that no case is skipped unseen. */
export async function loadCorpus(folder: string): Promise<Corpus> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    throw new Refusal("missing", `The corpus folder ${folder} cannot be read (${error.code}).`);
  });
  const files = names.filter((name) => /^[^.].*\.json$/i.test(name)).sort();
  const families = await Promise.all(files.map((name) => loadFamily(path.join(folder, name))));
  const corpus = { attacks: families.flatMap(({ attacks }) => attacks), honest: families.flatMap((f) => f.honest) };

  const cases = [...corpus.attacks, ...corpus.honest];
  if (cases.length === 0) throw new Refusal("invalid", `${folder} has no .json file with "attacks" or "honest" cases.`);
  refuseRepeatedIds(cases);
  return corpus;
}

async function loadFamily(file: string): Promise<Corpus> {
  const parsed = familySchema.safeParse(await readJson(file));
  if (!parsed.success) {
    const { path: at, message } = parsed.error.issues[0]!;
    throw new Refusal("invalid", `${file}: ${z.core.toDotPath(at) || "top level"}: ${message}`);
  }
  const family = path.parse(file).name;
  const named = <Case extends { id: string }>(each: Case) => ({ ...each, family, id: `${family}/${each.id}` });
  return { attacks: parsed.data.attacks.map(named), honest: parsed.data.honest.map(named) };
}

async function readJson(file: string): Promise<unknown> {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file)));
  } catch (error) {
    throw new Refusal("invalid", `${file} cannot be read as JSON: ${(error as Error).message}`);
  }
}

function refuseRepeatedIds(cases: readonly HonestCase[]): void {
  const seen = new Set<string>();
  for (const { id } of cases) {
    if (seen.has(id)) throw new Refusal("invalid", `Two cases have the id ${id}.`);
    seen.add(id);
  }
}
