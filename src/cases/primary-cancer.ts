import type { Concept, Vocabulary } from "../domain/vocabulary.js";
import { findHistologies, type Histology, subtypeAt } from "./histology.js";
import type { Note } from "./note.js";
import { arisesIn, cancerOfSite, loadSites, type SiteMention } from "./sites.js";
import { closing, gap, opening, overlapping, type Span, words } from "./wording.js";

/** A place where the note names a cancer, with the weight of the evidence that it is the one in question. */
export interface Candidate extends Span {
  concept: Concept;
  weight: number;
  isPast: boolean;
  isSuspected: boolean;
  /** The organ, where the span holds only a histology. */
  organ?: Span;
}

/** The order of these matters more than their size: tissue outranks a label, and a label outranks a guess. */
const WEIGHTS = {
  named: 4,
  pieced: 3,
  looseWord: -3,
  siteOfSpread: -2,
  past: -4,
  suspected: -3,
  label: -2,
  pathology: 2,
  origin: 5,
  current: 1.5,
  /** Between equals, the first named leads a note. */
  first: 0.5,
} as const;

/** The weight of a name that nothing marks as new, staged or proven. */
export const PLAINLY_NAMED = WEIGHTS.named;

const PATHOLOGY = words(
  "biops(?:y|ies|ied|ia)|bx|path(?:ology)?|histology|core|fna|ebus|cytology|proven|confirm\\w{0,3}|病理|活检",
  "aspirate|specimen|pathologist|ihc|flow cytometry|signed out as|(?<!(?:ct|mri|pet|scan|imaging|ultrasound|mammogram|outside)[^.]{0,40})(?:read|reported) as",
);
const CURRENT = words(
  "stage|estadio|metastatic|new(?:ly)?|now|recurrent|relapsed|diagnosis|dx|[cp]?t[1-4][a-d]? ?n[0-3x]\\w{0,4}|期",
);
const BEFORE_AN_ORIGIN = closing(
  "(?:(?:metasta\\w{2,4}|mets?|spread|arising|recurrence) (?:from|of)|matching|identical to|(?:transform\\w{2,5}|evolved) (?:in)?to|actually|i meant|turned out to be|reclassified as|revised to|primary is) (?:(?:the|his|her|an?|known|prior|previous|original|\\w{4,10}) ){0,3}",
);
const AFTER_AN_ORIGIN = opening(" (?:primary|origin)");

/** "liver tumor" and "brain tumors" say where a mass is, and not what it is. */
const LOOSE_WORD = closing("tumou?rs?|mass(?:es)?|lesions?|neoplasms?|肿瘤");

/** "lung metastases", "mets to the liver", "rectal bleeding", "bone scan": the organ is not offered as the primary. */
const AFTER_A_BYSTANDER = opening(
  " ?(?:(?:and|or|y|/|\\+) ?\\w{3,12} |(?:is )?(?:full of|has|shows|\\w{4,9}ed (?:by|with)) (?:multiple )?)?(?:mets?|metasta\\w{2,4}|secondaries|nodules|lesions|function|bleeding|scan|mri|ct|exam|disease|embol\\w{1,3}|invasion|margins?|clear|normal|转移)",
);
const BEFORE_A_BYSTANDER = closing(
  "(?:mets?|metasta\\w{2,4}|spread|invading|invasion|into|abutting)(?: (?:to|in|of|a|en))? (?:the )?",
);

/** How far apart, in characters, an organ and a histology may be stated. */
const PIECING_DISTANCE = 250;

export function findCandidates(note: Note, sites: readonly SiteMention[]): Candidate[] {
  const named = note
    .mentionsOf("cancer")
    .filter((mention) => note.affirms(mention) && !AFTER_A_BYSTANDER_NAME.test(note.after(mention, 14)))
    .map((mention) => {
      const looseness = LOOSE_WORD.test(note.slice(mention)) && isOnlyAnOrgan(mention, sites) ? WEIGHTS.looseWord : 0;
      return weigh(note, mention, mention.concept, WEIGHTS.named + looseness);
    });
  const pieced = unplacedHistologies(note).flatMap((histology) => piece(note, histology, sites));
  const described = describedCancers(note);
  const origins = sites.flatMap((mention) => asOrigin(note, mention));
  const placed = named
    .filter((candidate) => !repeatsAnOcularMelanoma(note, candidate, named))
    .map((candidate) => inItsGonad(note, inItsOrgan(note, candidate, named), sites))
    .map((candidate) => inTheStomach(note, candidate, sites));
  return [...placed, ...pieced, ...origins, ...described].sort((first, second) => first.start - second.start);
}

/** Findings that are a diagnosis in themselves. LI-RADS 5 is hepatocellular carcinoma (AASLD 2023). */
const DESCRIPTIONS: [id: string, pattern: RegExp][] = [
  ["hepatocellular-carcinoma", words("li-?rads[ -]?5|lr-5")],
  [
    "cancer-of-unknown-primary",
    words(
      "no (?:obvious |clear |identifiable )?primary|primary (?:was |has )?not (?:been )?(?:found|identified)|(?:cannot|can't) find (?:a|the) primary|sin (?:tumor )?primario|未(?:找到|发现|见)原发灶",
    ),
  ],
];

function describedCancers(note: Note): Candidate[] {
  return DESCRIPTIONS.flatMap(([id, pattern]) => {
    const concept = note.vocabulary.get(id);
    const [span] = note.find(pattern).filter((match) => note.concernsCase(match));
    return concept && span ? [weigh(note, span, concept, WEIGHTS.pieced)] : [];
  });
}

/** A "pancreatic cancer" that the pathologist calls a neuroendocrine tumour is a pancreatic neuroendocrine tumour. */
function inItsOrgan(note: Note, candidate: Candidate, named: readonly Candidate[]): Candidate {
  if (candidate.concept.id !== "neuroendocrine-tumor" || !PATHOLOGY.test(note.before(candidate, 80))) return candidate;
  const [label] = named;
  const site =
    label && !label.isPast && loadSites().find((own) => cancerOfSite(own, note.vocabulary) === label.concept);
  const concept = site && subtypeAt(site, candidate.concept.name, note.vocabulary);
  return concept
    ? { ...candidate, concept, organ: label, weight: Math.max(candidate.weight, label.weight + 1) }
    : candidate;
}

/** The vocabulary takes "melanoma" for the skin's, but after a melanoma of the eye the bare word means that one. */
function repeatsAnOcularMelanoma(note: Note, candidate: Candidate, named: readonly Candidate[]): boolean {
  const [first] = named;
  if (!first || !note.vocabulary.isA(first.concept.id, "uveal-melanoma")) return false;
  return candidate.concept.id === "melanoma" && note.slice(candidate) === "melanoma";
}

const GONADS: Partial<Record<string, string>> = { testicular: "testicular-cancer", ovarian: "ovarian-germ-cell-tumor" };
const GERM_CELL = ["germ-cell-tumor", "teratoma", "embryonal-carcinoma", "yolk-sac-tumor"];
const MIXED = words("mixed|embryonal|yolk sac|teratoma");

/** "Orchiectomy: mixed germ cell tumor" is a testicular nonseminoma. */
function inItsGonad(note: Note, candidate: Candidate, sites: readonly SiteMention[]): Candidate {
  if (!GERM_CELL.includes(candidate.concept.id)) return candidate;
  const organ = sites.find((mention) => GONADS[mention.site.id] && note.affirms(mention));
  const isNonseminoma = organ?.site.id === "testicular" && MIXED.test(note.slice(note.around(candidate, 20)));
  const concept = organ && note.vocabulary.get(isNonseminoma ? "nonseminoma" : (GONADS[organ.site.id] ?? ""));
  return concept ? { ...candidate, concept, organ } : candidate;
}

const EXTRANODAL = words("malt(?:oma)?|extranodal|mucosa-associated");

/** A MALT lymphoma is gastric where the stomach is the first organ that the note names. */
function inTheStomach(note: Note, candidate: Candidate, sites: readonly SiteMention[]): Candidate {
  if (candidate.concept.id !== "marginal-zone-lymphoma" || !EXTRANODAL.test(note.folded)) return candidate;
  const organ = sites.find((mention) => note.affirms(mention));
  const concept = organ?.site.id === "gastric" && note.vocabulary.get("gastric-malt-lymphoma");
  return organ && concept ? { ...candidate, concept, organ } : candidate;
}

/** "colon cancer screening", "breast cancer risk" */
const AFTER_A_BYSTANDER_NAME = opening(" (?:screening|clinic|centre|center|gene)");

/** "metastasis from the breast", "bladder primary". The "of" of "metastases of the liver" names no origin. */
function asOrigin(note: Note, mention: SiteMention): Candidate[] {
  const own = cancerOfSite(mention.site, note.vocabulary);
  if (!own || !note.affirms(mention) || note.mentionsIn(mention, "cancer").length > 0) return [];
  if (!isNamedAsOrigin(note, mention) || / of (?:the )?$/.test(note.before(mention, 8))) return [];
  // The organ of a cancer that is named beside it adds nothing: "GIST, gastric primary".
  const isExplained = note.mentionsIn(note.around(mention, 60), "cancer").length > 0;
  return [weigh(note, mention, own, isExplained ? -WEIGHTS.origin : WEIGHTS.pieced)];
}

function isOnlyAnOrgan(mention: Span, sites: readonly SiteMention[]): boolean {
  const [site] = overlapping(sites, mention);
  return site !== undefined && mention.end - site.end <= " neoplasms".length;
}

function unplacedHistologies(note: Note): Histology[] {
  const isPartOfAName = (histology: Span) => note.mentionsIn(note.around(histology, 1), "cancer").length > 0;
  return findHistologies(note).filter((histology) => note.affirms(histology) && !isPartOfAName(histology));
}

/** The cancer that a histology makes with the likeliest organ near it. */
function piece(note: Note, histology: Histology, sites: readonly SiteMention[]): Candidate[] {
  const isSpecific = histology.name !== "carcinoma";
  const range = isSpecific
    ? { start: histology.start - PIECING_DISTANCE, end: histology.end + PIECING_DISTANCE / 2 }
    : note.around(histology, 45);
  const cost = (mention: SiteMention) => gap(mention, histology) + (mention.site.distant ? 40 : 0);
  const [nearest] = overlapping(sites, range)
    .filter((mention) => mention.site.cancer !== null && mayBePrimary(note, mention))
    .sort((first, second) => cost(first) - cost(second));
  const own = nearest && cancerOfSite(nearest.site, note.vocabulary);
  if (!nearest || !own) return [];
  const concept = subtypeAt(nearest.site, histology.name, note.vocabulary) ?? own;
  // A cancer that is named outright, with its own histology beside it, outranks an organ that happens to be near.
  const isExplained = note.mentionsIn(note.around(histology, 60), "cancer").length > 0;
  const doubt =
    (nearest.site.distant ? WEIGHTS.siteOfSpread : 0) + (isExplained || !isSpecific ? WEIGHTS.siteOfSpread : 0);
  return [{ ...weigh(note, histology, concept, WEIGHTS.pieced + doubt), organ: nearest }];
}

function mayBePrimary(note: Note, mention: SiteMention): boolean {
  if (!note.affirms(mention) || note.context.has(mention, "history")) return false;
  if (note.mentionsIn(mention, "cancer", "procedure", "qualifier").some(({ concept }) => concept.kind !== "procedure"))
    return false;
  return !AFTER_A_BYSTANDER.test(note.after(mention, 30)) && !BEFORE_A_BYSTANDER.test(note.before(mention, 24));
}

function isNamedAsOrigin(note: Note, span: Span): boolean {
  return BEFORE_AN_ORIGIN.test(note.before(span, 60)) || AFTER_AN_ORIGIN.test(note.after(span, 10));
}

/** "Treatment for the lung cancer?" */
const BEFORE_THE_SUBJECT = closing("(?:treatment|therapy|options|line|plan|do) (?:for|about|of) (?:the|his|her) ");
const BEFORE_A_SECOND_CANCER = closing("(?:also (?:has|with)|concurrent|coexisting|unrelated) (?:[\\w-]{1,14} ){0,4}");
const AFTER_A_SECOND_CANCER = opening(",? \\(?(?:on|under) (?:active )?(?:surveillance|observation|watch)");

/** A second cancer that is mentioned in passing counts as little as a past one. */
function isBesideThePoint(note: Note, span: Span): boolean {
  return BEFORE_A_SECOND_CANCER.test(note.before(span, 60)) || AFTER_A_SECOND_CANCER.test(note.after(span, 32));
}

const BEFORE_A_LABEL = closing(
  "(?:(?:referred|sent|sent over|admitted|transferred|label?led|booked|billed|treated|came|remitid[oa]|derivad[oa])(?: (?:in|to|into|from|by)(?: [\\w-]{1,12}){0,3})? (?:as|como)|(?:chart|referral|letter|outside \\w{4,9}) (?:says|said)|was told|外院(?:诊断|考虑)为?)[ :]{0,2}[\"“']?(?:[\\w-]{1,12} ){0,3}",
);

/** 'Referred as "rectal cancer"' is somebody else's word, which the note may go on to overturn. */
function isALabel(note: Note, span: Span): boolean {
  const before = note.before(span, 60);
  return BEFORE_A_LABEL.test(before) || /^["”]/.test(note.after(span, 1));
}

function weigh(note: Note, span: Span, concept: Concept, base: number): Candidate {
  const isOrigin = isNamedAsOrigin(note, span);
  const isPast = !isOrigin && (note.context.has(span, "history") || isBesideThePoint(note, span));
  const isSuspected = note.context.has(span, "suspected");
  let weight = base;
  if (isOrigin || BEFORE_THE_SUBJECT.test(note.before(span, 40))) weight += WEIGHTS.origin;
  if (isPast) weight += WEIGHTS.past;
  if (isSuspected) weight += WEIGHTS.suspected;
  if (!isOrigin && isALabel(note, span)) weight += WEIGHTS.label;
  if (!isPast && PATHOLOGY.test(note.before(span, 80))) weight += WEIGHTS.pathology;
  if (!isPast && CURRENT.test(note.slice(note.around(span, 30)))) weight += WEIGHTS.current;
  return { start: span.start, end: span.end, concept, weight, isPast, isSuspected };
}

/** One is the other, or a subtype of it. */
export function areCompatible(first: string, second: string, vocabulary: Vocabulary): boolean {
  return vocabulary.isA(first, second) || vocabulary.isA(second, first);
}

/** The best supported cancer, at the most specific subtype that the note gives for it. */
export function choosePrimary(note: Note, candidates: readonly Candidate[]): Candidate | null {
  const score = (candidate: Candidate) => candidate.weight + (candidate === candidates[0] ? WEIGHTS.first : 0);
  const ranked = candidates.toSorted((first, second) => score(second) - score(first));
  const [best] = ranked;
  if (!best) return null;
  let chosen = best;
  for (const candidate of ranked) {
    const isFiner =
      candidate.concept.id !== chosen.concept.id && note.vocabulary.isA(candidate.concept.id, chosen.concept.id);
    if (isFiner && (!candidate.isSuspected || best.isSuspected)) chosen = candidate;
  }
  return chosen;
}

/** "NSCLC" with "adeno" elsewhere in the note is lung adenocarcinoma. */
export function refineByHistology(note: Note, cancer: Concept): Concept {
  const site = loadSites().find((candidate) => arisesIn(cancer.id, candidate, note.vocabulary));
  if (!site) return cancer;
  const stated = findHistologies(note).filter((histology) => note.affirms(histology));
  let refined = cancer;
  for (const name of new Set(stated.map((histology) => histology.name))) {
    const subtype = subtypeAt(site, name, note.vocabulary);
    if (!subtype || subtype.id === refined.id || !note.vocabulary.isA(subtype.id, refined.id)) continue;
    refined = subtype;
    note.trail.cite(
      "histology",
      stated.find((histology) => histology.name === name),
    );
  }
  return refined;
}

/** "Squamous, not adeno", said of a known lung adenocarcinoma, is lung squamous cell carcinoma. */
export function revisedHistology(note: Note, known: Concept): Candidate | null {
  const site = loadSites().find((candidate) => arisesIn(known.id, candidate, note.vocabulary));
  for (const histology of site ? findHistologies(note) : []) {
    const concept = site && subtypeAt(site, histology.name, note.vocabulary);
    if (!concept || areCompatible(concept.id, known.id, note.vocabulary) || !note.affirms(histology)) continue;
    const candidate = weigh(note, histology, concept, WEIGHTS.pieced);
    if (!candidate.isPast && !candidate.isSuspected) return candidate;
  }
  return null;
}
