import { createHash } from "node:crypto";
import { appendFileSync, closeSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { OncoAgentError } from "../domain/errors.js";
import { fileProblem } from "../library/adding/files.js";

export interface FileSummary {
  sha256: string;
  records: number;
  bytes: number;
}

/** Opens a file that only its owner can read, in a folder that need not exist yet. */
export function openPrivate(path: string, flags: "a+" | "w"): number {
  try {
    mkdirSync(dirname(path), { recursive: true });
    return openSync(path, flags, 0o600);
  } catch (error) {
    throw new OncoAgentError("storage_failed", `Cannot write ${path}: ${fileProblem(error)}.`);
  }
}

/** A file of a corpus. It takes its name only when it is whole, so a build that fails leaves the last one as it was. */
export class SplitFile {
  records = 0;
  private bytes = 0;
  private readonly hash = createHash("sha256");
  private readonly unfinished: string;
  private readonly descriptor: number;

  constructor(private readonly path: string) {
    this.unfinished = `${path}.unfinished`;
    this.descriptor = openPrivate(this.unfinished, "w");
  }

  write(record: object): void {
    const line = Buffer.from(`${JSON.stringify(record)}\n`);
    appendFileSync(this.descriptor, line);
    this.hash.update(line);
    this.records++;
    this.bytes += line.length;
  }

  finish(): FileSummary {
    renameSync(this.unfinished, this.path);
    return { sha256: this.hash.digest("hex"), records: this.records, bytes: this.bytes };
  }

  close(): void {
    closeSync(this.descriptor);
    rmSync(this.unfinished, { force: true });
  }
}
