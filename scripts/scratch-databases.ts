// In-memory databases that the schema engine can inspect, so that writing a migration needs no server.
import { PGlite, types } from "@electric-sql/pglite";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { type ColumnType, ColumnTypeEnum, type SqlDriverAdapter } from "@prisma/driver-adapter-utils";

const NAME_ARRAY = 1003;
const TEXT_ARRAY = 1009;

// The engine reads catalog columns of types that Prisma's own PostgreSQL adapter refuses.
const CATALOG_TYPES: Record<number, ColumnType> = {
  [types.BOOL]: ColumnTypeEnum.Boolean,
  [types.CHAR]: ColumnTypeEnum.Character,
  [types.INT2]: ColumnTypeEnum.Int32,
  [types.INT4]: ColumnTypeEnum.Int32,
  [types.INT8]: ColumnTypeEnum.Int64,
  [types.OID]: ColumnTypeEnum.Int64,
  [NAME_ARRAY]: ColumnTypeEnum.TextArray,
  [TEXT_ARRAY]: ColumnTypeEnum.TextArray,
};

async function scratchPostgres(): Promise<SqlDriverAdapter> {
  const postgres = await PGlite.create();
  return {
    provider: "postgres",
    adapterName: "scratch",
    getConnectionInfo: () => ({ schemaName: "public", supportsRelationJoins: true }),
    dispose: () => postgres.close(),
    startTransaction: () => Promise.reject(new Error("Inspecting a schema needs no transaction")),
    executeScript: async (script) => void (await postgres.exec(script)),
    executeRaw: async (query) => (await postgres.query(query.sql, query.args)).affectedRows ?? 0,
    async queryRaw(query) {
      const options = { rowMode: "array", parsers: { [types.INT8]: String } } as const;
      const result = await postgres.query<unknown[]>(query.sql, query.args, options);
      return {
        rows: result.rows,
        columnNames: result.fields.map((field) => field.name),
        columnTypes: result.fields.map((field) => CATALOG_TYPES[field.dataTypeID] ?? ColumnTypeEnum.Text),
      };
    },
  };
}

export function scratchDatabase(dialect: string): Promise<SqlDriverAdapter> {
  return dialect === "postgres" ? scratchPostgres() : new PrismaLibSql({ url: ":memory:" }).connect();
}
