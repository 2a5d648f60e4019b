import path from "node:path";

/** This file runs from lib/platform in tests, and as part of a bundle in dist otherwise. */
export const PACKAGE_ROOT = path.resolve(
  import.meta.dirname,
  path.basename(import.meta.dirname) === "dist" ? ".." : "../..",
);
