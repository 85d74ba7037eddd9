import { type Check, conflictIn, matchesTarget } from "../../applicability/check.js";
import type { PatientFit } from "../../applicability/patient-fit.js";
import { settingOf } from "../../applicability/setting.js";
import { populationWording } from "../../applicability/wording.js";
import type { LibraryDocument, Section } from "../../domain/library/document.js";
import { remembering } from "../../domain/recent.js";
import type { LibraryStore } from "../../domain/stores/library-store.js";
import type { Shelf } from "../shelf.js";
import { checkOtherVariants } from "./variant-sections.js";

export interface FittedSection extends Section {
  checks: Check[];
  /** How far its document and its kind of section suit the question, apart from the patient's own fit. */
  standing: number;
  /** It is headed by the patient's very subtype, in a document on a wider cancer. */
  isOwnSubtype: boolean;
}

const ADULT_FROM = 18;

/** Each step up the vocabulary, as from lung adenocarcinoma to lung cancer, makes a document less this patient's own. */
const PER_STEP_AWAY = 0.3;

/** For a section on the very subtype, in a document on a wider cancer. */
const OWN_SUBTYPE = 0.6;

/** For a whole chapter on treating that subtype, beside which the chapters by stage are about the other subtypes. */
const OWN_CHAPTER = 2;

const OTHER_AGE = 2.5;

/** For the general edition, where the library has one for men with this cancer. */
const OTHER_SEX = 2;

const SECTION_STANDING = { background: -1.5, experimental: -1, unheaded: -0.4 };

export function isChild({ facts }: PatientFit): boolean {
  return facts.age !== null && facts.age < ADULT_FROM;
}

function isForAge(title: string, fit: PatientFit): boolean {
  return populationWording("child").test(title) === isChild(fit);
}

/** A title's cancer is judged by `stepsAway`. What else it says, such as "During Pregnancy", is checked here. */
function titleChecks(title: string, fit: PatientFit): Check[] {
  return fit.ofHeadings([title]).filter(({ aspect }) => aspect !== "cancer");
}

const cancersNamed = remembering(2_000_000, (text, vocabulary) => {
  const named = (words: string): string[] =>
    vocabulary.find(words).flatMap(({ concept }) => (concept.kind === "cancer" ? [concept.id] : []));
  const cancers = named(text);
  // A hospital's own title takes the word for granted: "Colorectal SACT handbook".
  if (cancers.length > 0 || !populationWording("protocol").test(text)) return cancers;
  return text.split(" ").flatMap((word) => named(`${word} cancer`));
});

function cancersIn(text: string, { vocabulary }: PatientFit): string[] {
  return cancersNamed(text, vocabulary);
}

/** Steps from the patient's cancer up to the nearest of these. Null where none of them covers it. */
function stepsAway(cancers: readonly string[], { facts, vocabulary }: PatientFit): number | null {
  if (cancers.length === 0) return null;
  const steps = vocabulary.lineage(facts.cancer?.id ?? "").findIndex((id) => cancers.includes(id));
  return steps < 0 ? null : steps;
}

/** The edition for this patient's age and sex, or else what there is: some cancers have only a children's guideline. */
function ownEdition(documents: readonly LibraryDocument[], fit: PatientFit): readonly LibraryDocument[] {
  const { facts } = fit;
  const suitable = documents.filter(({ title }) => facts.sex === "male" || !populationWording("male").test(title));
  const forAge = suitable.filter(({ title }) => isForAge(title, fit));
  // What the general edition advises may harm a fetus, and it does not say so.
  const forPregnancy = suitable.filter(({ title }) =>
    titleChecks(title, fit).some(({ verdict, requires }) => verdict === "match" && requires.startsWith("pregnan")),
  );
  return [forPregnancy, forAge].find(({ length }) => length > 0) ?? suitable;
}

/** The documents whose titles cover this cancer, or failing that, name kinds of it. */
export function documentsFor(documents: readonly LibraryDocument[], fit: PatientFit): readonly LibraryDocument[] {
  const own = fit.facts.cancer?.id ?? "";
  const openWith = (isOn: (cancers: string[]) => boolean): LibraryDocument[] =>
    documents.filter(({ title }) => isOn(cancersIn(title, fit)) && !conflictIn(titleChecks(title, fit)));
  const covering = openWith((cancers) => stepsAway(cancers, fit) !== null);
  const narrower = openWith((cancers) => cancers.some((id) => fit.vocabulary.isA(id, own)));
  const edition = ownEdition([...new Set([...covering, ...narrower])], fit);
  const coveringEdition = edition.filter((document) => covering.includes(document));
  return coveringEdition.length > 0 ? coveringEdition : edition;
}

function sectionStanding({ headings, about }: Section, fit: PatientFit): number {
  const any = (id: Parameters<typeof populationWording>[0]): boolean =>
    headings.some((heading) => populationWording(id).test(heading));
  if (fit.facts.question.kind === "workup") return any("diagnosis-section") ? 1 : any("treatment-section") ? -1.5 : 0;
  if (any("background-section") || (isChild(fit) && about.slice(1).some(({ ages }) => ages.includes("adult"))))
    return SECTION_STANDING.background;
  if (any("experimental")) return SECTION_STANDING.experimental;
  return any("treatment-section") ? 0 : SECTION_STANDING.unheaded;
}

/** A section on solid tumours with this patient's alteration. Such approvals are for when the usual treatment has failed. */
function isForAnyTumour({ headings, about }: Section, fit: PatientFit): boolean {
  return (
    headings.some((heading) => /\bsolid tumou?rs\b/i.test(heading)) &&
    about.some((population) => fit.ofPopulation(population).some(matchesTarget))
  );
}

/** Of documents whose titles name no cancer: the sections headed by this one, and an unheaded text that opens with it. */
async function generalSections(
  documents: readonly LibraryDocument[],
  fit: PatientFit,
  store: LibraryStore,
): Promise<Section[]> {
  const sections = await store.sections(documents.map(({ id }) => id));
  const namesCancer = (text: string): boolean => stepsAway(cancersIn(text, fit), fit) !== null;
  const headed = new Set<string>();
  for (const { documentId, headings } of sections) if (headings.length > 0) headed.add(documentId);
  const unheaded = await store.chunksOf(
    sections.filter(({ documentId }) => !headed.has(documentId)).map(({ id }) => id),
  );
  const lineage = fit.vocabulary.lineage(fit.facts.cancer?.id ?? "");
  const isLaterLine = settingOf(fit.facts) === "laterLine";
  const openings = unheaded.filter((chunk, index) => chunk.sectionId !== unheaded[index - 1]?.sectionId);
  const opened = new Set(openings.filter(({ text }) => namesCancer(text)).map(({ sectionId }) => sectionId));
  return sections.filter(
    (section) =>
      opened.has(section.id) ||
      section.about.some(({ cancers }) => cancers.some((id) => lineage.includes(id))) ||
      (isLaterLine && isForAnyTumour(section, fit)),
  );
}

/** One question is narrowed for its answer, for a retry and for dissent, and mostly among the same documents. */
const NARROWED = new WeakMap<PatientFit, { among: string; sections: readonly FittedSection[] }>();

/** Reads the library as a clinician does: the documents for this cancer, then their sections, each held against the patient. */
export async function sectionsFor(
  shelf: Shelf,
  fit: PatientFit,
  store: LibraryStore,
): Promise<readonly FittedSection[]> {
  const among = JSON.stringify([...shelf.documents.keys()]);
  const last = NARROWED.get(fit);
  const sections = last?.among === among ? last.sections : await narrow(shelf, fit, store);
  NARROWED.set(fit, { among, sections });
  return sections;
}

async function narrow(shelf: Shelf, fit: PatientFit, store: LibraryStore): Promise<FittedSection[]> {
  const forCare = [...shelf.documents.values()].filter(({ title }) => !populationWording("other-purpose").test(title));
  const chosen = documentsFor(forCare, fit);
  const steps = new Map(chosen.map(({ id, title }) => [id, stepsAway(cancersIn(title, fit), fit) ?? 0]));
  const nearest = Math.min(...steps.values());
  const general = forCare.filter(
    ({ title }) => cancersIn(title, fit).length === 0 && (isChild(fit) || isForAge(title, fit)),
  );
  const sections = [...(await store.sections([...steps.keys()])), ...(await generalSections(general, fit, store))];

  const titleOf = ({ documentId }: Section): string => shelf.documents.get(documentId)?.title ?? "";
  const hasOwnAge = sections.some((section) => isForAge(titleOf(section), fit));
  const isForMen = (section: Section): boolean => populationWording("male").test(titleOf(section));
  const hasOwnSex = sections.some(isForMen);
  const otherVariants = checkOtherVariants(sections, fit.facts);
  return sections.map((section) => {
    const title = titleOf(section);
    const away = steps.get(section.documentId);
    const distance = away === undefined ? Math.min(steps.size, 1) * 2 : Math.min(away - nearest, 2);
    const penalty =
      PER_STEP_AWAY * distance +
      (hasOwnAge && !isForAge(title, fit) ? OTHER_AGE : 0) +
      (hasOwnSex && !isForMen(section) ? OTHER_SEX : 0);
    const headed = section.about.slice(1).flatMap((population) => fit.ofPopulation(population));
    const checks = [...titleChecks(title, fit), ...headed, ...otherVariants(section)];
    const nearer = section.about.slice(1).map(({ cancers }) => stepsAway(cancers, fit) ?? Infinity);
    const isOwnSubtype = away !== undefined && Math.min(...nearer) === 0 && away > 0;
    const isOwnChapter = nearer[0] === 0 && populationWording("treatment-section").test(section.headings[0] ?? "");
    const bonus = isOwnChapter ? OWN_CHAPTER : OWN_SUBTYPE;
    const standing = sectionStanding(section, fit) - penalty + (isOwnSubtype ? bonus : 0);
    const { id, documentId, headings, about } = section;
    return { id, documentId, headings, about, checks, standing, isOwnSubtype };
  });
}
