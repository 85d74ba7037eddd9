import { OncoAgentError } from "../../domain/errors.js";
import type { OnProgress } from "../../domain/progress.js";
import type {
  ConceptBatch,
  ConceptStore,
  ConceptWriter,
  ImportFilters,
  ImportResult,
  IndexedName,
  Term,
  TerminologySource,
} from "../../domain/stores/concept-store.js";
import { indexKey, writtenForm } from "../name-keys.js";
import { describeFilters, rowFilters } from "./filters.js";
import type { Format, RowFilters } from "./format.js";
import { formatOf, KNOWN_FORMATS } from "./formats.js";
import { InputFile } from "./input-file.js";
import { mergedGroups } from "./merge.js";
import { translations } from "./sssom.js";
import { mrconso, mrrel, mrsty } from "./umls.js";

export interface Importing {
  store: ConceptStore;
  /** The names of the core concepts, by code. */
  coreCodes: ReadonlyMap<string, string>;
  onProgress?: OnProgress | undefined;
}

const FILTERED = [mrconso, mrsty, mrrel, translations];

function namesOf({ code, name: preferredName, synonyms }: Term, names: IndexedName[]): void {
  for (const name of Object.values(synonyms ?? {}).flat()) {
    const key = indexKey(name);
    if (key) names.push({ key, code, written: writtenForm(name), preferred: name === preferredName });
  }
}

async function* batchesOf(
  file: InputFile,
  format: Format,
  filters: RowFilters,
  onProgress?: OnProgress,
): AsyncGenerator<ConceptBatch> {
  for await (const statements of format.read(file, filters)) {
    // A table of relations repeats a term in each of its rows.
    const isTable = format !== mrconso && format !== mrsty;
    const terms = isTable
      ? [...new Map(statements.terms.map((term) => [JSON.stringify(term), term])).values()]
      : statements.terms;
    const names: IndexedName[] = [];
    for (const term of terms) namesOf(term, names);
    yield { ...statements, terms, names };
    if (file.position < file.size)
      onProgress?.({ label: `Reading ${file.name}`, done: file.position, total: file.size });
  }
  onProgress?.({ label: `Indexing ${file.name}`, done: 0, total: null });
}

async function mergeByCode(writer: ConceptWriter, coreCodes: ReadonlyMap<string, string>): Promise<void> {
  await writer.merge(mergedGroups(await writer.equivalences([...coreCodes.keys()]), coreCodes));
}

/** Imports all of the files or none. `named` is false for one that was only met in a folder. */
export async function importFiles(
  found: readonly { path: string; size: number; named: boolean }[],
  filters: ImportFilters,
  { store, coreCodes, onProgress }: Importing,
): Promise<ImportResult> {
  const files = new Map<string, { file: InputFile; format: Format }>();
  const skipped: string[] = [];
  for (const { path, size, named } of found) {
    const file = new InputFile(path, size);
    const format = await formatOf(file);
    const namesake = files.get(file.name)?.file;
    if (format && namesake) throw file.fault(`${namesake.path} has the same name, and would be replaced by it`);
    if (format) files.set(file.name, { file, format });
    else if (named) throw file.fault(size === 0 ? "it is empty" : `it is not ${KNOWN_FORMATS}`);
    else skipped.push(path);
  }
  const chosen = [...files.values()];
  if (chosen.length === 0) throw new OncoAgentError("unreadable_file", `No file there is ${KNOWN_FORMATS}.`);
  const described = describeFilters(filters);
  if (described && !chosen.some(({ format }) => FILTERED.includes(format))) {
    throw new OncoAgentError(
      "invalid_argument",
      "Filters apply to UMLS, and none of its files was given. Leave them out.",
    );
  }
  const rows = await rowFilters(filters, chosen.find(({ format }) => format === mrsty)?.file, store);

  return store.change(async (writer) => {
    const imported: TerminologySource[] = [];
    for (const { file, format } of chosen) {
      const applied = FILTERED.includes(format) ? described : "";
      const about = { name: file.name, format: format.name, filters: applied, importedAt: new Date().toISOString() };
      const source = await writer.put(about, batchesOf(file, format, rows, onProgress));
      // An empty file or a mistyped filter must not replace a good import. Many subsets have no relation that is kept.
      const mayBeEmpty = (format === mrrel || format === translations) && chosen.length > 1;
      if (source.terms + source.relations === 0 && !mayBeEmpty) {
        throw file.fault(applied ? `no row passes the filters (${applied})` : "it holds no term and no relation");
      }
      imported.push(source);
    }
    await mergeByCode(writer, coreCodes);
    return { imported, skipped };
  });
}

/** Removes all of the sources, or none if one is unknown. */
export function removeSources(names: readonly string[], { store, coreCodes }: Importing): Promise<void> {
  return store.change(async (writer) => {
    for (const name of new Set(names)) {
      if (await writer.remove(name)) continue;
      const message = `No imported file has the name "${name}". For their names, run: oncoagent terminology list`;
      throw new OncoAgentError("unknown_source", message);
    }
    await mergeByCode(writer, coreCodes);
  });
}
