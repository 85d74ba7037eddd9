import { describe } from "vitest";
import { scratchFolder, scratchHome } from "../../../test/fixtures/homes/scratch.js";
import { storesContract } from "../../../test/storage/stores-contract.js";
import { lacksPostgres, migratedDatabase, scratchPostgres } from "../../../test/support/postgres.js";

describe("SQLite", () => {
  storesContract(async () => {
    const folder = scratchFolder();
    return async () => scratchHome(folder);
  });
});

describe.skipIf(lacksPostgres)("PostgreSQL", () => {
  storesContract(async () => {
    const url = await migratedDatabase();
    return () => scratchPostgres(url);
  });
});
