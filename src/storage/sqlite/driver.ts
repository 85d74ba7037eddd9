import type Database from "better-sqlite3";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
} from "kysely";
import { storageFault, whenFree } from "./file.js";

/** A query's text varies with the length of its lists, so there is no end to them. */
const MOST_STATEMENTS = 300;

/** Kysely prepares a query each time, which costs as much as running a small one. */
function keepingStatements(database: Database.Database): SqliteDatabase {
  const statements = new Map<string, Database.Statement>();
  return {
    close: () => database.close(),
    get inTransaction() {
      return database.inTransaction;
    },
    prepare(sql) {
      const statement = statements.get(sql) ?? database.prepare(sql);
      if (statements.size >= MOST_STATEMENTS) statements.clear();
      statements.set(sql, statement);
      return statement;
    },
  };
}

class SharedDriver extends SqliteDriver {
  constructor(private readonly database: Database.Database) {
    super({ database: keepingStatements(database) });
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return {
      streamQuery: (query, size) => connection.streamQuery(query, size),
      executeQuery: <Row>(query: CompiledQuery) =>
        whenFree(() => connection.executeQuery<Row>(query)).catch((error: unknown) => {
          throw storageFault(error, this.database.name);
        }),
    };
  }

  /** A deferred transaction that reads and then writes fails at once if another process wrote in between. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }

  /** On a full disk SQLite has rolled back already, and a second rollback would hide the cause. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.database.inTransaction) await super.rollbackTransaction(connection);
  }
}

/** Kysely's SQLite dialect for a file that several processes write, with its errors turned into our faults. */
export class SharedSqliteDialect extends SqliteDialect {
  constructor(private readonly database: Database.Database) {
    super({ database });
  }

  override createDriver(): Driver {
    return new SharedDriver(this.database);
  }
}
