import { strFromU8, unzipSync } from "fflate";
import { OncoAgentError } from "../../../domain/errors.js";
import { unreadable } from "../../limits.js";
import { MEGABYTE } from "../formats.js";
import { strictParser } from "../xml/parse-xml.js";

/** Word writes some 30 kB of XML for a page of tables, so this is well over a thousand pages. */
const MOST_MEGABYTES = 50;
const MOST_ENTRIES = 10_000;

const XML_PART = /\.(?:xml|rels)$/i;

/** Charts, drawings and add-ins' data, which hold none of the text. */
const UNREAD_FOLDER = /^(?:customXml|word\/(?:charts|diagrams|embeddings|glossary|media))\//;

function unpack(bytes: Buffer): Record<string, Uint8Array> {
  let [entries, total] = [0, 0];
  const bomb = (sign: string): Error => unreadable(`${sign}, as an archive bomb does`);
  try {
    return unzipSync(bytes, {
      // No entry is given more room than it declares.
      filter({ name, size, originalSize }) {
        if (++entries > MOST_ENTRIES) throw bomb(`it holds over ${MOST_ENTRIES.toLocaleString("en")} files`);
        if (!XML_PART.test(name) || UNREAD_FOLDER.test(name)) return false;
        total += originalSize;
        if (total > MOST_MEGABYTES * MEGABYTE) throw bomb(`its text unpacks to over ${MOST_MEGABYTES} MB`);
        // Deflate adds a few bytes to what it cannot shrink.
        if (size > originalSize * 1.01 + 100) throw bomb("it understates the size of what it holds");
        return true;
      },
    });
  } catch (error) {
    if (error instanceof OncoAgentError) throw error;
    throw unreadable("it is cut off or damaged, and cannot be unpacked", { cause: error });
  }
}

/** The first entry's flags say whether a zip program put a password on it (APPNOTE 4.4.4). */
function isEncrypted(bytes: Buffer): boolean {
  return ((bytes[6] ?? 0) & 1) === 1;
}

/** The XML parts of a Word file by name, each found to be well formed and free of entities. */
export function wordParts(bytes: Buffer): Map<string, string> {
  if (isEncrypted(bytes)) throw unreadable("it is encrypted; save a copy without the password");
  const parts = new Map(Object.entries(unpack(bytes)).map(([name, data]) => [name, strFromU8(data)]));
  if (![...parts.keys()].some((name) => /^word\/document\d*\.xml$/.test(name))) {
    throw unreadable("it is an archive with no Word document in it, such as a spreadsheet or slides");
  }
  for (const xml of parts.values()) if (xml) strictParser().write(xml).close();
  return parts;
}
