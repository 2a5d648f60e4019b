import type { Prisma, PrismaClient } from "@/lib/generated/sqlite/client";

export type * from "@/lib/generated/sqlite/client";

export type Database = PrismaClient;

/** The database or a transaction on it. Inside a transaction use only that: any other query waits for it to end. */
export type Queries = Prisma.TransactionClient;

/** In milliseconds. Generous, since a writer that waits its turn is better than a refused submission. */
export const TRANSACTION_LIMITS = { maxWait: 60_000, timeout: 120_000 };
