/** Runs a command's work with the database migrated and open. */
export async function withData(work: () => Promise<void>): Promise<void> {
  const { openRuntime } = await import("@/lib/platform/open-runtime");
  const { db } = await openRuntime();
  try {
    await work();
  } finally {
    await db.$disconnect();
  }
}
