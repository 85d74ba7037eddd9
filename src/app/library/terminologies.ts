import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { link } from "../../cases/note/link.js";
import { OncoAgentError } from "../../domain/errors.js";
import type { ConceptEntry } from "../../domain/library/terminology.js";
import type {
  ConceptStore,
  ImportFilters,
  ImportResult,
  TerminologySource,
} from "../../domain/stores/concept-store.js";
import { findFiles } from "../../library/adding/files.js";
import type { Importing } from "../../terminology/import/import-files.js";
import type { MergedTerminology } from "../../terminology/terminology.js";
import type { Action } from "../auditing.js";
import { checkedCase, hasWords } from "../case-text.js";
import type { OpenOptions } from "../types/public.js";
import type { LinkedText, TerminologyCommands } from "../types/terminology.js";

interface TerminologyParts extends Pick<OpenOptions, "onProgress" | "onNotice"> {
  store: ConceptStore;
  terminology(): MergedTerminology;
  refreshLibrary(): Promise<void>;
  record(action: Extract<Action, `terminology.${string}`>, detail: Record<string, number>): Promise<void>;
  offline: boolean;
}

// The readers are slow to load, and nothing else needs them.
const importer = () => import("../../terminology/import/import-files.js");

export class Terminologies implements TerminologyCommands {
  constructor(private readonly parts: TerminologyParts) {}

  async import(paths: readonly string[], filters: ImportFilters = {}): Promise<ImportResult> {
    const files = (await findFiles(paths)).map((file) => {
      if (!("problem" in file)) return file;
      throw new OncoAgentError("unreadable_file", `${file.path}: ${file.problem}. Nothing was imported.`);
    });
    // The concepts have a database of their own, so the record comes first: no crash leaves a change unrecorded.
    await this.parts.record("terminology.importing", { files: files.length });
    const result = await (await importer()).importFiles(files, filters, this.importing());
    await this.parts.record("terminology.imported", { files: result.imported.length });
    await this.parts.refreshLibrary();
    return result;
  }

  async fetch(
    sources: readonly string[] = [],
    { mirror }: { mirror?: string | undefined } = {},
  ): Promise<ImportResult> {
    const { offline, onNotice, onProgress } = this.parts;
    const { download, plannedDownloads } = await import("../../terminology/import/fetch.js");
    const planned = plannedDownloads(sources, mirror);
    if (offline) {
      const message = "ONCOAGENT_OFFLINE is set. Copy the files here, and run: oncoagent terminology import FOLDER";
      throw new OncoAgentError("download_failed", message);
    }
    const folder = await mkdtemp(join(tmpdir(), "oncoagent-terminology-"));
    try {
      const paths: string[] = [];
      for (const wanted of planned) {
        onNotice?.(`Downloading ${wanted.address} (${wanted.licence}).`);
        paths.push(await download(wanted, folder, onProgress));
      }
      return await this.import(paths);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  list(): Promise<TerminologySource[]> {
    return this.parts.store.sources();
  }

  async remove(names: readonly string[]): Promise<void> {
    await this.parts.record("terminology.removing", { files: names.length });
    await (await importer()).removeSources(names, this.importing());
    await this.parts.record("terminology.removed", { files: names.length });
    await this.parts.refreshLibrary();
  }

  async lookUp(term: string): Promise<ConceptEntry[]> {
    if (!hasWords(term))
      throw new OncoAgentError("invalid_argument", "The term is empty. Give a name, an id or a code.");
    return this.parts.terminology().lookUp(checkedCase(term));
  }

  nearNames(term: string): string[] {
    return this.parts.terminology().nearNames(checkedCase(term));
  }

  async link(given: string): Promise<LinkedText> {
    checkedCase(given);
    const terminology = this.parts.terminology();
    const text = terminology.rewrite(given);
    const mentions = link(text, await terminology.vocabularyFor([text])).map(({ concept, ...mention }) => ({
      text: text.slice(mention.start, mention.end),
      id: concept.id,
      name: concept.name,
      kind: concept.kind,
      code: concept.code,
      ...mention,
    }));
    return { text, mentions };
  }

  private importing(): Importing {
    const { store, onProgress } = this.parts;
    return { store, onProgress, coreCodes: this.parts.terminology().coreCodes() };
  }
}
