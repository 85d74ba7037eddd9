import { readFileSync, statSync } from "node:fs";

/** For a file that is read whole. It is measured first, and a device or a pipe, which may have no end, is refused. */
export function readSmallFile(path: string, mostMegabytes: number): Buffer {
  const status = statSync(path);
  if (!status.isFile()) throw new Error(status.isDirectory() ? "it is a folder" : "it is not a regular file");
  if (status.size > mostMegabytes * 2 ** 20) throw new Error(`it is over ${mostMegabytes} MB`);
  return readFileSync(path);
}
