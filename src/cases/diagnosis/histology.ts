import type { Concept, Vocabulary } from "../../domain/library/vocabulary.js";
import type { Note } from "../note/note.js";
import { conceptNamed, type Site } from "../note/sites.js";
import { opening, type Span, words } from "../note/wording.js";

/** Cell types that arise in many organs, under the words that follow an organ in a cancer's name. */
const HISTOLOGIES: [name: string, pattern: RegExp][] = [
  ["adenocarcinoma", words("adeno(?:ca|carcinoma)?|adc|腺癌")],
  ["squamous cell carcinoma", words("squam(?:ous)?|scca?|sqcc|escamos[oa]|epidermoide|鳞癌|鳞状细胞癌")],
  ["non-small cell carcinoma", words("non[ -]?small[ -]cell")],
  ["small cell carcinoma", words("(?<!non[ -])small[ -]cell|(?<!no )microcitico")],
  ["urothelial carcinoma", words("urothelial|transitional cell")],
  ["neuroendocrine tumor", words("neuroendocrine|carcinoid")],
  ["papillary carcinoma", words("papillary|papilar")],
  ["medullary carcinoma", words("medullary|medular")],
  ["anaplastic carcinoma", words("anaplastic")],
  ["clear cell carcinoma", words("clear[ -]cell")],
  ["chromophobe carcinoma", words("chromophobe")],
  ["serous carcinoma", words("serous|seros[oa]")],
  ["carcinoma", words("carcinomas?|cancers?|ca(?![ -]?\\d)|malignan(?:cy|t)|neoplasm|neoplasia|primary|gleason|癌")],
];

/** "squamous mucosa", "cortico-medullary junction" */
const NORMAL_TISSUE = opening(" (?:mucosa|epithelium|metaplasia|junction|cavity|dermis|muscles?|fluid|pyramids?)");

export interface Histology extends Span {
  name: string;
}

/** Words for a malignancy that do not say where it arose, in text order. */
export function findHistologies(note: Note): Histology[] {
  const found = HISTOLOGIES.flatMap(([name, pattern]) =>
    note
      .find(pattern)
      .filter((match) => !NORMAL_TISSUE.test(note.after(match, 14)))
      .map(({ start, end }) => ({ start, end, name })),
  );
  return found.sort((first, second) => first.start - second.start);
}

/** "lung" and "adenocarcinoma" make lung adenocarcinoma, where the vocabulary has it. */
export function subtypeAt(site: Site, histology: string, vocabulary: Vocabulary): Concept | null {
  const stem = histology.replace(/ carcinoma$/, "");
  const names = [`${site.id} ${histology}`, `${stem} ${site.id} cancer`, `${stem} ${site.id} carcinoma`];
  return names.map((name) => conceptNamed(name, "cancer", vocabulary)).find((concept) => concept) ?? null;
}
