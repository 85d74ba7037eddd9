import { type Check, conflictIn } from "../applicability/check.js";
import type { PatientFit } from "../applicability/patient-fit.js";
import { populationWording } from "../applicability/wording.js";
import type { LibraryDocument, Section } from "../domain/document.js";
import type { LibraryStore } from "../domain/library-store.js";
import type { Shelf } from "./shelf.js";

export interface FittedSection extends Section {
  checks: Check[];
  /** How far its document and its kind of section suit the question, apart from the patient's own fit. */
  standing: number;
}

const ADULT_FROM = 18;

/** Each step up the vocabulary, as from lung adenocarcinoma to lung cancer, makes a document less this patient's own. */
const PER_STEP_AWAY = 0.3;

const SECTION_STANDING = { background: -1.5, experimental: -1, unheaded: -0.4 };

export function isChild({ facts }: PatientFit): boolean {
  return facts.age !== null && facts.age < ADULT_FROM;
}

function cancersIn(text: string, { vocabulary }: PatientFit): string[] {
  return vocabulary.find(text).flatMap(({ concept }) => (concept.kind === "cancer" ? [concept.id] : []));
}

/** Steps from the patient's cancer up to the nearest of these. Null where none of them covers it. */
function stepsAway(cancers: readonly string[], { facts, vocabulary }: PatientFit): number | null {
  const steps = vocabulary.lineage(facts.cancer?.id ?? "").findIndex((id) => cancers.includes(id));
  return steps < 0 ? null : steps;
}

/** The edition for this patient's age and sex, or else what there is: some cancers have only a children's guideline. */
function ownEdition(documents: readonly LibraryDocument[], fit: PatientFit): readonly LibraryDocument[] {
  const { facts } = fit;
  const suitable = documents.filter(({ title }) => facts.sex === "male" || !populationWording("male").test(title));
  const forAge = suitable.filter(({ title }) => populationWording("child").test(title) === isChild(fit));
  return forAge.length > 0 ? forAge : suitable;
}

/** The documents whose titles cover this cancer, or failing that, name kinds of it. */
export function documentsFor(documents: readonly LibraryDocument[], fit: PatientFit): readonly LibraryDocument[] {
  const own = fit.facts.cancer?.id ?? "";
  const open = documents.filter(
    ({ title }) => conflictIn(fit.ofHeadings([title]).filter(({ aspect }) => aspect !== "cancer")) === undefined,
  );
  const covering = open.filter(({ title }) => stepsAway(cancersIn(title, fit), fit) !== null);
  const narrower = open.filter(({ title }) => cancersIn(title, fit).some((id) => fit.vocabulary.isA(id, own)));
  const edition = ownEdition([...new Set([...covering, ...narrower])], fit);
  const coveringEdition = edition.filter((document) => covering.includes(document));
  return coveringEdition.length > 0 ? coveringEdition : edition;
}

function sectionStanding(headings: readonly string[], fit: PatientFit): number {
  const any = (id: Parameters<typeof populationWording>[0]): boolean =>
    headings.some((heading) => populationWording(id).test(heading));
  if (fit.facts.question.kind === "workup") return any("diagnosis-section") ? 1 : any("treatment-section") ? -1.5 : 0;
  if (any("background-section") || (isChild(fit) && any("adult"))) return SECTION_STANDING.background;
  if (any("experimental")) return SECTION_STANDING.experimental;
  return any("treatment-section") ? 0 : SECTION_STANDING.unheaded;
}

/**
 * Reads the library as a clinician does: the documents for this cancer, then their sections, each held against the
 * patient. A document of many cancers, or without a telling title, gives the sections whose headings name this one.
 */
export async function sectionsFor(shelf: Shelf, fit: PatientFit, store: LibraryStore): Promise<FittedSection[]> {
  const forCare = [...shelf.documents.values()].filter(({ title }) => !populationWording("other-purpose").test(title));
  const chosen = documentsFor(forCare, fit);
  const steps = new Map(chosen.map(({ id, title }) => [id, stepsAway(cancersIn(title, fit), fit) ?? 0]));
  const nearest = Math.min(...steps.values());
  const general = ownEdition(
    forCare.filter(({ title }) => cancersIn(title, fit).length === 0),
    fit,
  );

  const fitted: FittedSection[] = [];
  const sections = await store.sections([...chosen, ...general].map(({ id }) => id));
  const isRelevant = new Map<string, boolean>();
  const namesCancer = (text: string): boolean => {
    if (!isRelevant.has(text)) isRelevant.set(text, stepsAway(cancersIn(text, fit), fit) !== null);
    return isRelevant.get(text) ?? false;
  };
  for (const section of sections) {
    const title = shelf.documents.get(section.documentId)?.title ?? "";
    const away = steps.get(section.documentId);
    if (away === undefined && !section.headings.some(namesCancer)) {
      const isWholeDocument =
        section.headings.length === 0 &&
        !sections.some((other) => other !== section && other.documentId === section.documentId);
      if (!isWholeDocument || !namesCancer((await store.chunksOf([section.id]))[0]?.text ?? "")) continue;
    }
    const distance = away === undefined ? 1 : Math.min(away - nearest, 2);
    const checks = [
      ...fit.ofHeadings([title]).filter(({ aspect }) => aspect !== "cancer"),
      ...fit.ofHeadings(section.headings),
    ];
    fitted.push({ ...section, checks, standing: sectionStanding(section.headings, fit) - PER_STEP_AWAY * distance });
  }
  return fitted;
}
