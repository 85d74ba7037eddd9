import { dirname } from "node:path/posix";
import type { Actor } from "../../domain/access/access.js";
import type { AddedFile } from "../../domain/library/added-file.js";
import type { LibraryDocument } from "../../domain/library/document.js";
import { SHARED_ROOT, type SharedFiles } from "../../domain/library/shared-files.js";
import type { OnProgress } from "../../domain/progress.js";
import { sha256 } from "../../domain/sha256.js";
import { withinShared } from "../../library/adding/shared-files.js";
import type { Home } from "../home.js";
import { asSent, KeptFiles, safeName } from "./kept-files.js";

const FOLDER = `${SHARED_ROOT}documents`;

function sharedKeptFiles(home: Home, files: SharedFiles, actor: Actor, onProgress?: OnProgress) {
  return {
    /** The file is stored only once the library has taken it. Until then its job holds the bytes, and can try again. */
    async add(given: string, sent: Uint8Array): Promise<AddedFile> {
      const path = `${FOLDER}/${safeName(given)}`;
      const bytes = Buffer.from(sent.buffer, sent.byteOffset, sent.length);
      const version = sha256(bytes);
      const library = home.library(actor, onProgress, { path, bytes });
      const [added] = (await library.add([path])) as [AddedFile];
      const documents = await library.list();
      if (documents.some((stored) => stored.path === path && stored.version === version))
        await files.write(withinShared(path), bytes);
      return asSent(added, version, documents);
    },

    async remove({ id, path, earlierVersionOf }: LibraryDocument): Promise<void> {
      await home.library(actor).remove([id]);
      if (earlierVersionOf === null && dirname(path) === FOLDER) await files.remove(withinShared(path));
    },
  };
}

/** The documents that users have sent, in the database or else in the home. */
export function keptFiles(home: Home, actor: Actor, onProgress?: OnProgress): Pick<KeptFiles, "add" | "remove"> {
  const { shared } = home.stores;
  if (shared) return sharedKeptFiles(home, shared.files, actor, onProgress);
  return new KeptFiles(home.places.home, home.library(actor, onProgress));
}
