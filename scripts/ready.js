// Brings a checkout up to the named step, doing only what is out of date: install, generate, command, web.
// With `run ARGS` it prepares what that `stagedoor` command needs, and runs it.
// It is plain JavaScript with no imports from packages, since on a fresh clone it runs before any are installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

const NOT_SOURCE = /\.test\.tsx?$|[\\/](testing|generated)[\\/]/;
const tsx = (script) => [process.execPath, "--import", "tsx", script];

const STEPS = [
  {
    name: "install",
    inputs: ["package-lock.json"],
    output: "node_modules",
    // No package here needs its install script, and ours would call this file again.
    command: ["npm", "ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"],
  },
  { name: "generate", inputs: ["prisma/schema.prisma"], output: "lib/generated", command: tsx("scripts/generate.ts") },
  { name: "command", inputs: ["package.json", "lib"], output: "dist", command: tsx("scripts/bundle.ts") },
  {
    name: "web",
    inputs: ["next.config.js", "app", "components"],
    output: ".next",
    command: [process.execPath, "node_modules/next/dist/bin/next", "build"],
  },
];

function filesUnder(input) {
  if (!statSync(input).isDirectory()) return [input];
  const files = readdirSync(input, { recursive: true }).map((name) => path.join(input, name));
  return files.filter((file) => !NOT_SOURCE.test(file) && statSync(file).isFile()).sort();
}

function run([program, ...args]) {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
  // Standard output belongs to the command that follows.
  const { status } = spawnSync(program, args, {
    env,
    stdio: ["ignore", 2, 2],
    shell: program === "npm" && process.platform === "win32",
  });
  if (status !== 0) process.exit(status ?? 1);
}

function ready(target) {
  // Each step's stamp covers its own inputs and those of the steps before it.
  const inputsSoFar = createHash("sha256");
  for (const { name, inputs, output, command } of STEPS) {
    for (const file of inputs.flatMap(filesUnder)) inputsSoFar.update(file).update(readFileSync(file));
    const stamp = inputsSoFar.copy().digest("hex");
    const stampFile = path.join(output, ".stamp");
    const justInstalled =
      name === "install" && process.env.npm_lifecycle_event === "prepare" && existsSync("node_modules/next");
    if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
      if (!justInstalled) {
        console.error(`stagedoor: preparing (${name})`);
        run(command);
      }
      mkdirSync(output, { recursive: true });
      writeFileSync(stampFile, stamp);
    }
    if (name === target) return;
  }
}

const [target, ...args] = process.argv.slice(2);
if (target === "run") {
  ready(["start", "replay"].includes(args[0]) && !args.includes("--dev") ? "web" : "command");
  // The command runs in this process, so that signals reach it, and in the caller's folder, so that paths do.
  process.chdir(process.env.INIT_CWD ?? ".");
  process.argv.splice(2, 1);
  await import("../dist/cli.js");
} else {
  ready(target);
}
