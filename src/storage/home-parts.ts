import { existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { hasCode, OncoAgentError } from "../domain/errors.js";
import { storageFault } from "./sqlite/file.js";

export const HOME_DATABASE = "oncoagent.db";
export const CONCEPT_DATABASE = "terminology.db";
export const SITE_FILE = "terminology.yaml";
export const ORIGINALS_FOLDER = "originals";
export const PLAIN_FILES = ["names.key", "settings.json", SITE_FILE];
export const FOLDERS = ["documents", ORIGINALS_FOLDER];

/** Whatever else lies in the folder is not ours to change or to back up. */
export const HOME_PARTS = [
  ...[HOME_DATABASE, CONCEPT_DATABASE].flatMap((name) => [name, `${name}-wal`, `${name}-shm`]),
  ...PLAIN_FILES,
  ...FOLDERS,
];

/** It stands in a home while its parts are being exchanged. */
export const RESTORING_MARK = ".restoring";

export function refuseHalfRestored(home: string): void {
  if (!existsSync(join(home, RESTORING_MARK))) return;
  const message = `A restore into ${home} is under way, or was cut short. If none is running, run: oncoagent restore FILE --replace`;
  throw new OncoAgentError("storage_failed", message);
}

/** `.backup-work-1234-aB3xYz`, with the id of the process that made it. */
const WORK_FOLDER = /^\.backup-work-(\d+)-\w{6}$/;

/** A process in another container has no id here, so a folder must also have lain for a while. */
const ABANDONED_AFTER_MS = 3_600_000;

/** Removes a path when the work ends, or the process exits before that. */
export async function removingAfter<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const remove = (): void => rmSync(path, { recursive: true, force: true });
  process.once("exit", remove);
  try {
    return await work();
  } finally {
    process.off("exit", remove);
    remove();
  }
}

function newWorkFolder(home: string): string {
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
    return mkdtempSync(join(home, `.backup-work-${process.pid}-`));
  } catch (error) {
    throw storageFault(error, home);
  }
}

/** In the home, since what passes through it must not reach a shared or unencrypted disk. */
export function inWorkFolder<Result>(home: string, work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = newWorkFolder(home);
  return removingAfter(folder, () => work(folder));
}

function hasEnded(processId: number): boolean {
  try {
    process.kill(processId, 0);
    return false;
  } catch (error) {
    return hasCode(error, "ESRCH");
  }
}

/** A backup or a restore that was killed leaves a copy of the patients, which no deletion would reach. */
export function clearAbandonedWork(home: string): void {
  for (const name of readdirSync(home)) {
    const [, processId] = WORK_FOLDER.exec(name) ?? [];
    const status = processId && lstatSync(join(home, name), { throwIfNoEntry: false });
    if (status && Date.now() - status.mtimeMs > ABANDONED_AFTER_MS && hasEnded(Number(processId))) {
      rmSync(join(home, name), { recursive: true, force: true });
    }
  }
}
