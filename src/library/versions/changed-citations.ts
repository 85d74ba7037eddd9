import type { ChangedCitation, SourceChange } from "../../domain/library/library-status.js";
import type { CitedPassage } from "../../domain/stores/citation-store.js";
import { chunksOfDocument, type LibraryStore, type StoredDocument } from "../../domain/stores/library-store.js";
import { titleStem } from "./kinship.js";
import { StandingText } from "./standing-text.js";
import { fileOf, lineOf, versionsOf } from "./succession.js";

export type ChangedPassage = Omit<ChangedCitation, "evidence">;

/** What became of one version of a document. `heirs` are the current documents in which its words may live on. */
interface Fate {
  cited: StoredDocument | undefined;
  change: SourceChange;
  heirs: StoredDocument[];
}

const isCurrent = ({ status }: StoredDocument): boolean => status === "current";

function fateOf(
  { documentId, documentVersion, title, source }: CitedPassage,
  documents: readonly StoredDocument[],
): Fate {
  const copies = documents.filter(({ version }) => version === documentVersion);
  const cited =
    copies.find((copy) => fileOf(copy) === documentId) ?? copies[0] ?? documents.find(({ id }) => id === documentId);
  if (!cited) {
    const isSameWork = (other: StoredDocument): boolean =>
      !other.sample && (other.url === source || titleStem(other.title) === titleStem(title));
    return { cited, change: "removed", heirs: documents.filter(isCurrent).filter(isSameWork) };
  }
  const last = lineOf(cited, documents).at(-1) ?? cited;
  const heirs = isCurrent(last) ? [last] : versionsOf(cited, documents).filter(isCurrent);
  const isSameFile = fileOf(last) === fileOf(cited);
  if (cited.status === "withdrawn" || (isSameFile && last.status === "withdrawn"))
    return { cited, change: "withdrawn", heirs };
  return { cited, change: isSameFile && isCurrent(last) ? "changed" : "superseded", heirs };
}

/** Of passages whose version is out of use, those whose words no current version holds, by their ids. */
export async function changedPassages(
  store: LibraryStore,
  passages: readonly CitedPassage[],
  only?: StoredDocument,
): Promise<Map<number, ChangedPassage>> {
  const documents = await store.documents();
  const chosen = documents.find(({ id }) => id === only?.id);
  const family = chosen && new Set(versionsOf(chosen, documents).map(({ id }) => id));
  const byVersion = new Map<string, [CitedPassage, ...CitedPassage[]]>();
  for (const passage of passages) {
    const key = `${passage.documentId}/${passage.documentVersion}`;
    if (!byVersion.get(key)?.push(passage)) byVersion.set(key, [passage]);
  }

  const changed = new Map<number, ChangedPassage>();
  for (const group of byVersion.values()) {
    const { cited, change, heirs } = fateOf(group[0], documents);
    if (family && !(cited ? [cited] : heirs).some(({ id }) => family.has(id))) continue;
    const texts: StandingText[] = [];
    for (const { id } of heirs) texts.push(new StandingText(await chunksOfDocument(store, id)));
    for (const passage of group) {
      if (texts.some((text) => text.holds(passage))) continue;
      const { id, documentId, title, headings } = passage;
      changed.set(id, { change, documentId, title, headings, currentId: heirs[0]?.id ?? null });
    }
  }
  return changed;
}
