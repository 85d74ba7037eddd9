import type { ConceptKind } from "../domain/library/vocabulary.js";
import type { StoredConcept } from "../domain/stores/concept-store.js";
import { keyWords } from "./name-keys.js";
import { kindOfTypes, NEOPLASM } from "./semantic-types.js";

/** A name made of these alone, such as "Recurrent Malignant Neoplasm" or "drug therapy", is about every passage. */
const GENERIC_WORDS = new Set(
  keyWords(
    `disease disorder syndrome condition illness symptom sign finding complication lesion mass cancer carcinoma tumor
     neoplasm neoplasia malignancy malignant benign metastasis metastases metastatic primary secondary second recurrent
     recurrence relapse relapsed refractory advanced locally localized invasive solid residual progression progressive
     unresectable resectable adult childhood pediatric cell organ system therapy therapeutic treatment procedure test
     drug agent medication pharmaceutical preparation substance gene allele mutation diagnosis stage early late chronic
     acute of or and by the , ( ) nos unspecified grade 0 1 2 3 4 5 i ii iii iv`,
  ).map(({ word }) => word),
);

/** What follows the head of a name: "carcinoma *of lung*", "leukemia*, acute*". */
const AFTER_THE_HEAD = /(?:,| \(| (?:of|in|with|without|by|due to|associated with) ).*$/;
const MALIGNANT_HEAD =
  /(?:cancer|carcinoma|sarcoma|lymphoma|leuka?emia|melanoma|myeloma|glioma|mesothelioma|blastoma|seminoma|malignancy)s?$/;
const MALIGNANT_GROWTH = /\bmalignant\b.*(?:neoplasm|tumou?r|oma)s?$/;
/** The blastomas that are benign, and names that speak of a cancer without being one. */
const NOT_MALIGNANT = /\b(?:benign|(?:chondro|osteo|amelo|lipo|hemangio|myofibro)blastoma|susceptibility|pseudo\w+)\b/;

function semanticTypesOf({ terms }: StoredConcept): string[] {
  return [...new Set(terms.flatMap(({ semanticTypes }) => semanticTypes ?? []))];
}

/** True or false where a source or the name says so, and null where only the ancestors can tell. */
export function malignancyOf(concept: StoredConcept, name: string): boolean | null {
  const stated = concept.terms.find(({ malignant }) => malignant !== undefined)?.malignant;
  if (stated !== undefined) return stated;
  const types = semanticTypesOf(concept);
  const lower = name.toLowerCase();
  if ((types.length > 0 && !types.includes(NEOPLASM)) || NOT_MALIGNANT.test(lower)) return false;
  const head = lower.replace(AFTER_THE_HEAD, "");
  return MALIGNANT_HEAD.test(head) || MALIGNANT_GROWTH.test(head) ? true : null;
}

/** A `finding` may yet turn out to be a cancer by its ancestors. */
export function kindOf(concept: StoredConcept, name: string): ConceptKind {
  if (keyWords(name).every(({ word }) => GENERIC_WORDS.has(word))) return "other";
  const types = semanticTypesOf(concept);
  const stated = concept.terms.find(({ kind }) => kind)?.kind;
  const typed = types.length > 0 ? kindOfTypes(types) : undefined;
  const kind = typed === undefined || (typed === "drug" && stated === "drugClass") ? stated : typed;
  if ((kind === undefined || kind === "finding") && malignancyOf(concept, name)) return "cancer";
  return kind ?? "other";
}
