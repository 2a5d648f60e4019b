import { afterEach, beforeEach, vi } from "vitest";
import { openRuntime } from "@/lib/platform/open-runtime";
import { db, runtime } from "@/lib/platform/runtime";
import { emptyInstallation } from "@/lib/platform/testing/empty-installation";

/** Gives each test of the file a real, empty database. */
export function withFreshDatabase() {
  let installation;
  beforeEach(async () => {
    installation = await emptyInstallation();
    await openRuntime(installation.settings);
  });
  afterEach(async () => {
    vi.useRealTimers();
    await db().$disconnect();
    await installation.remove();
  });
}

export function travel(milliseconds) {
  const then = Date.now() + milliseconds;
  vi.useFakeTimers({ toFake: ["Date"] });
  vi.setSystemTime(then);
}

/** How many Prisma operations `work` makes. */
export async function countQueries(work) {
  const plain = db();
  let count = 0;
  runtime().db = plain.$extends({ query: { $allOperations: ({ args, query }) => (count++, query(args)) } });
  try {
    await work();
  } finally {
    runtime().db = plain;
  }
  return count;
}
