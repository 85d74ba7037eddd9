import { openSqliteHome } from "./sqlite/open.js";
import type { Stores } from "./stores/stores.js";

interface StorePlaces {
  home: string;
  /** Where there is one, nothing in the home is read or written. */
  databaseUrl: string | null;
}

export async function openStores({ home, databaseUrl }: StorePlaces): Promise<Stores> {
  if (databaseUrl === null) return openSqliteHome(home);
  return (await import("./postgres/open.js")).openPostgres(databaseUrl);
}
