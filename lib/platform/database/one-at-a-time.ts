import type { SqlDriverAdapter, SqlDriverAdapterFactory, Transaction } from "@prisma/driver-adapter-utils";
import { Mutex } from "async-mutex";

/**
 * Makes one SQLite connection safe to share. The stock adapter opens a new connection after each transaction, losing
 * its settings, and begins transactions lazily, which fails beside a second process. Here callers take turns, and a
 * transaction takes the write lock when it begins.
 */
export function oneAtATime(factory: SqlDriverAdapterFactory, settings: string): SqlDriverAdapterFactory {
  const identity = { provider: factory.provider, adapterName: factory.adapterName };
  return {
    ...identity,
    async connect() {
      const connection = await factory.connect();
      await connection.executeScript(settings);
      const turn = new Mutex();
      return {
        ...identity,
        queryRaw: (query) => turn.runExclusive(() => connection.queryRaw(query)),
        executeRaw: (query) => turn.runExclusive(() => connection.executeRaw(query)),
        executeScript: (script) => turn.runExclusive(() => connection.executeScript(script)),
        startTransaction: async () => begin(connection, await turn.acquire()),
        dispose: () => turn.runExclusive(() => connection.dispose()),
      };
    },
  };
}

async function begin(connection: SqlDriverAdapter, endTurn: () => void): Promise<Transaction> {
  const run = async (sql: string): Promise<void> => void (await connection.executeRaw({ sql, args: [], argTypes: [] }));
  // After some faults, such as a full disk, SQLite has already rolled back and objects to being asked again.
  const rollback = (): Promise<void> =>
    run("ROLLBACK")
      .catch(() => {})
      .finally(endTurn);
  const runOrRollBack = (sql: string): Promise<void> =>
    run(sql).catch(async (error: unknown) => {
      await rollback();
      throw error;
    });

  await runOrRollBack("BEGIN IMMEDIATE");
  return {
    provider: connection.provider,
    adapterName: connection.adapterName,
    // Tells Prisma that commit() and rollback() send the statement themselves.
    options: { usePhantomQuery: true },
    queryRaw: (query) => connection.queryRaw(query),
    executeRaw: (query) => connection.executeRaw(query),
    commit: () => runOrRollBack("COMMIT").then(endTurn),
    rollback,
  };
}
