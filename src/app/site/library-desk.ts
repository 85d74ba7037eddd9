import { basename } from "node:path";
import type { Actor } from "../../domain/access/access.js";
import { OncoAgentError } from "../../domain/errors.js";
import { type LibraryDocument, SETTABLE } from "../../domain/library/document.js";
import type { Revision } from "../../domain/library/library-status.js";
import type { LibraryStore } from "../../domain/stores/library-store.js";
import { answering } from "../../library/census.js";
import type { Rights } from "../access/rights.js";
import type { Sightings } from "../access/sightings.js";
import { checkedCase, hasWords } from "../case-text.js";
import type { Home } from "../home.js";
import type { Library } from "../library/library.js";
import { keptFiles } from "../library/shared-kept-files.js";
import { withoutFolder } from "../reports/server-paths.js";
import type { Desk } from "../types/desk.js";
import type { DocumentView } from "../types/views.js";

type Reading = "documents" | "document" | "touched" | "search" | "concepts";
type Changing = "removeDocument" | "setDocument" | "withdrawDocument" | "restoreDocument";

const byFileName = (document: LibraryDocument): LibraryDocument => ({ ...document, path: basename(document.path) });

async function sectionsOf(store: LibraryStore, documentId: string): Promise<DocumentView["sections"]> {
  const sections = await store.sections([documentId]);
  const chunks = new Map(sections.map(({ id }) => [id, { passages: [] as string[], pages: new Set<number>() }]));
  for (const { sectionId, text, regions = [] } of await store.chunksOf([...chunks.keys()])) {
    chunks.get(sectionId)?.passages.push(text);
    for (const { page } of regions) chunks.get(sectionId)?.pages.add(page);
  }
  return sections.map(({ id, headings }) => {
    const { passages = [], pages = [] } = chunks.get(id) ?? {};
    return { headings, passages, pages: [...pages].sort((a, b) => a - b) };
  });
}

export function libraryDesk(home: Home, rights: Rights, sightings: Sightings): Pick<Desk, Reading | Changing> {
  /** By its id alone. The library would also take a path on the server, or a part of a title. */
  async function documentOf(actor: Actor, id: string): Promise<LibraryDocument> {
    const document = (await home.library(actor).list({ all: true })).find((stored) => stored.id === id);
    if (!document) throw new OncoAgentError("unknown_document", "There is no such document.");
    return document;
  }

  async function revise(attempted: Changing, ids: string[], change: (library: Library) => Promise<Revision>) {
    const actor = await rights.withRole(attempted, ["admin"]);
    for (const id of ids) await documentOf(actor, id);
    const revision = await change(home.library(actor));
    return { ...revision, document: byFileName(revision.document) };
  }

  return {
    async documents() {
      const listed = await home.library(await rights.withRole("documents")).list();
      return [...answering(listed), ...listed.filter(({ status }) => status !== "current")].map(byFileName);
    },

    async document(id) {
      const actor = await rights.withRole("document");
      const document = await documentOf(actor, id);
      const { asRead = {} } = (await home.stores.library.document(id)) ?? {};
      return {
        ...byFileName(document),
        setByOperator: SETTABLE.filter((setting) => setting in asRead),
        versions: (await home.library(actor).versions(id)).map(byFileName),
        sections: await sectionsOf(home.stores.library, id),
      };
    },

    async touched(options) {
      const actor = await rights.withRole("touched");
      const { id: subject = null } = options.document === undefined ? {} : await documentOf(actor, options.document);
      const touched = await home.library(actor).touched(options);
      if (touched.total > 0) await sightings.noteListing(actor, { subject, detail: { count: touched.total } });
      return touched;
    },

    async search(text) {
      return (await home.consultations(await rights.withRole("search")).search(text)).map(withoutFolder);
    },

    async removeDocument(id) {
      const actor = await rights.withRole("removeDocument", ["admin"]);
      await keptFiles(home, actor).remove(await documentOf(actor, id));
    },

    setDocument: (id, changes) =>
      revise("setDocument", [id, changes.supersedes ?? id], (library) => library.set(id, changes)),
    withdrawDocument: (id) => revise("withdrawDocument", [id], (library) => library.withdraw(id)),
    restoreDocument: (id) => revise("restoreDocument", [id], (library) => library.restore(id)),

    async concepts(term) {
      await rights.withRole("concepts");
      if (!hasWords(term))
        throw new OncoAgentError("invalid_argument", "The term is empty. Give a name, an id or a code.");
      return home.parts.reading().terminology.lookUp(checkedCase(term));
    },
  };
}
