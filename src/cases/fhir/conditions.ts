import type { CaseFacts } from "../../domain/case/case-facts.js";
import type { RedactedText } from "../../domain/case/redacted-text.js";
import type { Concept, Vocabulary } from "../../domain/library/vocabulary.js";
import { Note } from "../note/note.js";
import { cancerOfSite, findSites } from "../note/sites.js";
import { fold, opening, words } from "../note/wording.js";
import { readCase } from "../read-case.js";
import { invalidBundle } from "./bundle.js";
import type { Entries } from "./entries.js";
import type { Codeable, Resource } from "./shapes.js";
import { displaysOf, firstOf, hasStatus, meaningsOf, remembered } from "./terms.js";
import { endOf } from "./time.js";

/** A Condition that is a cancer or its spread. */
export interface Neoplasm {
  condition: Resource;
  /** Null for a deposit, and for a cancer whose name is not known. */
  cancer: Concept | null;
  /** Null for a primary. Else the sites of its deposits, which may be none that is known. */
  deposits: string[] | null;
  /** What its display says beside the name: "stage IV", "in relapse". */
  said: CaseFacts | undefined;
  isConfirmed: boolean;
  isPast: boolean;
}

const NO_CANCER = words(
  "not a cancer|benign|family history|fh|screening|risk (?:of|for)|at risk|susceptibility|predisposition|carrier|fear|no (?:evidence|history)|uncertain behaviou?r|polyps?|encounter for|malignancy status",
  "(?:cancer|neoplasm|tumou?r)[ -](?:related|associated|pain|fatigue|cachexia|lysis)|in neoplastic disease|induced|ascites|effusion|hypercalca?emia",
);
/** What stands before it is the condition: anaemia in "anemia due to lung cancer". */
const CAUSE = / (?:due to|caused by|secondary to|associated with) .*/i;
/** In the vocabulary because guidelines on cancer cover them. */
const NOT_MALIGNANT = [
  "actinic-keratosis",
  "breast-fibroadenoma",
  "infantile-hemangioma",
  "laryngeal-papillomatosis",
  "monoclonal-gammopathy-of-undetermined-significance",
];
const SECONDARY = words(
  "secondary (?:and unspecified )?(?:malignan\\w{1,2}|cancer|neoplasm|carcinoma|adenocarcinoma|tumou?r|neuroendocrine)|metastas[ie]s|mets|metastatic (?:\\w{3,16} ){0,3}(?:to|in)|carcinomatosis",
);
/** "Metastasis from malignant tumor of prostate" names the primary, and no site of spread. */
const ORIGIN = / from .*/;
/** "Metastatic colon cancer to liver" */
const WITH_SPREAD = /^metastatic (?<primary>.{1,60}?) to /;
const MALIGNANT = words("malignan\\w{1,2}|cancer|\\w{0,16}(?:carcinoma|sarcoma|blastoma)|lymphoma|leuka?emia");
const OF_THE_PAST = opening("(?:personal |past )?history of|h/o");
const HISTOLOGY_EXTENSION = /histology-?morphology/i;

export function isOver(condition: Resource, now: number): boolean {
  return hasStatus(condition.clinicalStatus, "inactive", "resolved", "remission") || (endOf(condition) ?? now) < now;
}

export function isInDoubt({ verificationStatus }: Resource): boolean {
  return hasStatus(verificationStatus, "unconfirmed", "provisional", "differential");
}

function allTermsOf(concept: Codeable | undefined): string[] {
  return [...meaningsOf(concept), ...displaysOf(concept)];
}

function sitesIn(terms: readonly string[], vocabulary: Vocabulary) {
  return terms.flatMap((term) => findSites(new Note(term, vocabulary)).map(({ site }) => site));
}

function depositsOf(terms: readonly string[], vocabulary: Vocabulary): string[] {
  const places = terms.map((term) => fold(term).replace(ORIGIN, ""));
  if (places.some((place) => /leptomening|meninges/.test(place))) return ["leptomeningeal"];
  if (places.some((place) => /lymph/.test(place)))
    return [places.some((place) => /distant/.test(place)) ? "distant" : "nodes"];
  return sitesIn(places, vocabulary).flatMap(({ id, distant }) => (distant ? id : []));
}

/** Each is read as a case is, while other users wait. A lifetime's record has some hundreds. */
const MOST_NAMES = 5000;

function checkNames(conditions: readonly Resource[]): void {
  if (new Set(conditions.flatMap(({ code }) => allTermsOf(code))).size > MOST_NAMES)
    throw invalidBundle("The bundle's conditions have over 5,000 different names. Export the active ones alone.");
}

export function findNeoplasms(entries: Entries): Neoplasm[] {
  const { vocabulary } = entries;
  checkNames(entries.of("Condition"));
  // Only concepts are taken from this reading, so none of its words is kept.
  const read = remembered((term) =>
    readCase(term.replace(/^(?:personal |past )?history of /i, "") as RedactedText, null, vocabulary),
  );
  const cancerIn = (term: string) => vocabulary.get(read(term).cancer?.id ?? "");
  const narrowest = (found: Concept[]) =>
    found.reduce((best, next) => (vocabulary.isA(next.id, best.id) ? next : best), found[0] as Concept);

  function cancerOf(condition: Resource, terms: string[]): Concept | null {
    const named = terms.flatMap((term) => cancerIn(term) ?? []);
    const sites = sitesIn((condition.bodySite ?? []).flatMap(allTermsOf), vocabulary);
    const cancer =
      named.length > 0 ? narrowest(named) : sites.map((site) => cancerOfSite(site, vocabulary)).find(Boolean);
    const histology = condition.extension?.find(({ url = "" }) => HISTOLOGY_EXTENSION.test(url))?.valueCodeableConcept;
    const types = [...allTermsOf(histology), ...(named.length > 0 ? [] : terms)];
    if (histology && allTermsOf(histology).length === 0)
      entries.tell("Skipped: a histology with an unknown code and no display");
    const refined = firstOf(types, (type) => {
      const found = cancerIn(cancer ? `${cancer.name}. Pathology: ${type}` : type);
      return found && !(cancer && vocabulary.isA(cancer.id, found.id)) ? found : null;
    });
    return refined ?? cancer ?? null;
  }

  return entries.of("Condition").flatMap((condition): Neoplasm[] => {
    const terms = allTermsOf(condition.code).map((term) => term.replace(CAUSE, ""));
    if (terms.length === 0) entries.tell("Skipped: a condition with an unknown code and no display");
    const folded = terms.map(fold);
    const [meaning = ""] = meaningsOf(condition.code).map(fold);
    // The code of a kind of cancer outranks its display. That of "malignant neoplasm" does not.
    const deciding = cancerIn(meaning) || SECONDARY.test(meaning) || NO_CANCER.test(meaning) ? [meaning] : folded;
    if (deciding.some((term) => NO_CANCER.test(term))) return [];
    const isPast = isOver(condition, entries.now) || folded.some((term) => OF_THE_PAST.test(term));
    const common = { condition, isPast, isConfirmed: !isInDoubt(condition) };
    const isPrimaryWithSpread = (term: string) =>
      cancerIn(term.slice(0, SECONDARY.exec(term)?.index)) ?? cancerIn(WITH_SPREAD.exec(term)?.groups?.primary ?? "");
    if (deciding.some((term) => SECONDARY.test(term) && !isPrimaryWithSpread(term))) {
      const places = [...deciding, ...(condition.bodySite ?? []).flatMap(allTermsOf)];
      const origin = firstOf(folded, (term) => cancerIn(ORIGIN.exec(term)?.[0].slice(" from ".length) ?? ""));
      const deposit = { ...common, cancer: null, deposits: depositsOf(places, vocabulary), said: undefined };
      return origin ? [deposit, { ...common, cancer: origin, deposits: null, said: undefined }] : [deposit];
    }
    if (!terms.some(cancerIn) && !folded.some((term) => MALIGNANT.test(term))) return [];
    const cancer = cancerOf(condition, terms);
    if (cancer && NOT_MALIGNANT.includes(cancer.id)) return [];
    const readings = terms.map(read).filter((facts) => facts.cancer);
    const isConfirmed = common.isConfirmed && readings.every(({ confirmed }) => confirmed);
    const said =
      readings.find(({ stage, metastatic, recurrent }) => stage || metastatic || recurrent) ?? readings.at(-1);
    return [{ ...common, cancer, deposits: null, said, isConfirmed }];
  });
}
