import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: { include: ["{lib,app,components,scripts}/**/*.test.{ts,tsx}"], testTimeout: 60_000, hookTimeout: 60_000 },
});
