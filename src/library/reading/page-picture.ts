import { ReaderProcess } from "./reader-process.js";

/** Its own, so that a citation does not wait for a folder to be read. Someone is waiting, so its time is shorter. */
const painter = new ReaderProcess({ seconds: 20, secondsPerMegabyte: 0, megabytes: 1000 });

/** A PDF's page, counted from 1, as a PNG, drawn within a cap on time and memory. Fails with `unreadable_file`. */
export function pagePicture(bytes: Uint8Array, page: number, options: { width?: number } = {}): Promise<Uint8Array> {
  return painter.run("render", { bytes, page, ...options });
}

export function pageCount(bytes: Uint8Array): Promise<number> {
  return painter.run("count", { bytes });
}
