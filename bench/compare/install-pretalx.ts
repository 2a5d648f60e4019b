import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";

const KEPT_IN = path.resolve("node_modules/.cache/pretalx");
const PYTHON = "3.13";

const isOnPath = (program: string): boolean => spawnSync(program, ["--version"]).status === 0;
const run = (program: string, ...args: string[]): unknown => execFileSync(program, args, { stdio: ["ignore", 2, 2] });

/** The folder of a Python environment with pretalx and gunicorn: the one given, or one that is installed once and kept. */
export function pretalxEnvironment(given?: string): string {
  if (!isOnPath("redis-server")) throw new Error("pretalx needs redis-server, which is not installed.");
  const folder = path.resolve(given ?? KEPT_IN);
  if (existsSync(path.join(folder, "bin/gunicorn"))) return folder;
  if (given) throw new Error(`${folder} has no bin/gunicorn.`);

  if (isOnPath(`python${PYTHON}`)) run(`python${PYTHON}`, "-m", "venv", folder);
  else if (isOnPath("micromamba"))
    run("micromamba", "create", "--yes", "--prefix", folder, "--channel", "conda-forge", `python=${PYTHON}`, "pip");
  else throw new Error(`pretalx needs Python ${PYTHON}. Install that, or micromamba to fetch it.`);
  run(path.join(folder, "bin/python"), "-m", "pip", "install", "--quiet", "pretalx[postgres]", "gunicorn");
  return folder;
}
