import { test as base } from "@playwright/test";
import { openRuntime } from "@/lib/platform/open-runtime";
import { runtime, setRuntime } from "@/lib/platform/runtime";
import { readSettings } from "@/lib/platform/settings";
import { startApp } from "./app";

/** For a test that needs a server of its own: `install(env)` starts one and opens its database in this process. */
export const test = base.extend({
  install: async ({}, provide) => {
    const before = globalThis.stagedoor;
    const cleanUps = [];
    await provide(async (env) => {
      const app = await startApp(env);
      await openRuntime(readSettings(app.env));
      const { db } = runtime();
      cleanUps.unshift(() => db.$disconnect(), app.remove);
      return app;
    });
    for (const cleanUp of cleanUps) await cleanUp();
    setRuntime(before);
  },
});
