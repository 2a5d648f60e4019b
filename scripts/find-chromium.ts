import { existsSync } from "node:fs";
import path from "node:path";

/** CHROMIUM_PATH, or a Chromium on PATH. With neither, Playwright uses its own. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => path.join(folder, name)),
  );
  return process.env.CHROMIUM_PATH || candidates.find((file) => existsSync(file));
}
