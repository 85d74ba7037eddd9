import { existsSync } from "node:fs";
import { join } from "node:path";
import { OncoAgentError } from "../../domain/errors.js";
import { openAlone } from "../../storage/exclusive-home.js";
import { HOME_DATABASE } from "../../storage/home-parts.js";
import { type Moved, moveInto } from "../../storage/postgres/move.js";
import { storageFault } from "../../storage/sqlite/file.js";
import { openSqliteHome } from "../../storage/sqlite/open.js";
import { record } from "../auditing.js";
import { operatorOf } from "../home.js";
import { placesFrom } from "../settings/settings.js";
import type { OpenOptions } from "../types/public.js";

/** Opening the home also brings it to today's format. */
async function secretOfSound(home: string): Promise<Uint8Array> {
  const stores = openSqliteHome(home);
  try {
    if (!((await stores.findDamage()) ?? (await stores.concepts.findDamage()))) return stores.secret();
    throw new OncoAgentError(
      "storage_failed",
      `A database in ${home} is damaged. Restore it from a backup, and move that.`,
    );
  } finally {
    await stores.close();
  }
}

/** The home keeps all that it has. Nothing can use it meanwhile, so nothing that was acknowledged stays behind. */
export async function moveHome(options: OpenOptions = {}): Promise<Moved & { home: string }> {
  const { home, databaseUrl } = placesFrom(process.env, options.home, options.databaseUrl);
  if (databaseUrl === null) {
    throw new OncoAgentError(
      "invalid_argument",
      "Set ONCOAGENT_DATABASE_URL to the empty database to move the home into.",
    );
  }
  const path = join(home, HOME_DATABASE);
  if (!existsSync(path)) {
    throw new OncoAgentError(
      "invalid_argument",
      `${home} holds no ${HOME_DATABASE}. Set ONCOAGENT_HOME to the home to move.`,
    );
  }
  const secret = await secretOfSound(home);
  const source = openAlone(path, home);
  try {
    const moved = await moveInto(databaseUrl, {
      home,
      source,
      secret,
      record: (audit) => record({ audit }, operatorOf(options), "database.moved"),
      onProgress: options.onProgress,
    });
    return { home, ...moved };
  } catch (error) {
    throw storageFault(error, home);
  } finally {
    source.close();
  }
}
