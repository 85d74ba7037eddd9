import { createReadStream } from "node:fs";
import { decodeBuffer } from "encoding-sniffer";
import { BUNDLE_MEGABYTES, bundleTooLarge, checkedBundle } from "../../cases/fhir/bundle.js";
import { unreadableFile } from "../shell/batch-file.js";

const MOST_BYTES = BUNDLE_MEGABYTES * 2 ** 20;

/** From a file, or from standard input for `-`. No message holds the file's name. */
export async function bundleFrom(file: string): Promise<object> {
  const pieces: Buffer[] = [];
  let size = 0;
  try {
    for await (const piece of file === "-" ? process.stdin : createReadStream(file)) {
      size += piece.length;
      if (size > MOST_BYTES) break;
      pieces.push(piece);
    }
  } catch (error) {
    throw unreadableFile("bundle", error);
  }
  if (size > MOST_BYTES) throw bundleTooLarge();
  return checkedBundle(decodeBuffer(Buffer.concat(pieces), { defaultEncoding: "utf-8", maxBytes: 3 }));
}
