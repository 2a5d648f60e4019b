// Bundles the command, and each worker thread (lib/**/NAME.worker.ts), into dist.
import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: [{ in: "lib/cli/main.ts", out: "cli" }, "lib/**/*.worker.ts"],
  entryNames: "[name]",
  outdir: "dist",
  bundle: true,
  splitting: true,
  packages: "external",
  platform: "node",
  format: "esm",
  target: "node20",
  logOverride: { "empty-glob": "silent" },
});
