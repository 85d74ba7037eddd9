import type { Biomarker } from "../domain/case-facts.js";
import type { Concept, Mention, Vocabulary } from "../domain/vocabulary.js";
import type { Note } from "./note.js";
import { opening, type Span, words } from "./wording.js";

/** The Gynecologic Cancer InterGroup's cut between platinum-resistant and platinum-sensitive relapse. */
const PLATINUM_SENSITIVE_MONTHS = 6;

const NUMBER_WORDS = [
  "one",
  "two",
  "three",
  "four",
  "five",
  "six",
  "seven",
  "eight",
  "nine",
  "ten",
  "eleven",
  "twelve",
];
const DURATION = `(?<within>within |less than |under |< ?)?(?<number>\\d{1,3}(?:\\.\\d)?|an?|${NUMBER_WORDS.join("|")})[ -]?(?<unit>w(?:ee)?ks?|semanas|mo(?:nth)?s?|mths?|m|meses|个月|y(?:ea)?rs?|anos?|年)`;

const INTERVAL_FORMS = [
  // "platinum-free interval of 14 months", "PFI 4 mo", "14-month platinum-free interval"
  words(
    `(?:platinum[ -]free(?: interval)?|pfi|intervalo libre(?: de platino)?)[ :]{1,2}(?:of |is |was |for |de )?${DURATION}`,
  ),
  words(`${DURATION} (?:platinum[ -]free|pfi)`),
  // "relapsed 4 months after finishing carboplatin", "recurred 2 years later"
  words(
    `${DURATION}(?: (?:after|from|since|post|later|out from|off|of (?:completing|finishing|her last|last)|tras|despues)|后)`,
  ),
  // "last platinum 14 months ago", "carbo/taxol finished 3 months ago"
  words(`(?<=(?:last|finished|completed|ended|ending)[^.;]{0,50})${DURATION} ago`),
];

const PLATINUM = words("platin\\w{1,2}|\\w{3,5}platino?|carbo|cis|pfi|铂");
const RELAPSE = words(
  "recurr\\w{2,4}|relaps\\w{1,3}|progress\\w{2,3}|recidiv\\w{1,3}|recaida|pfi|platinum[ -]free|复发",
);

/** The cancers whose guidelines divide relapse by the time since platinum. */
const DIVIDED_BY_PLATINUM = ["ovarian-neoplasm", "small-cell-lung-cancer"];

const METASTASIS_QUALIFIERS: Record<string, string> = { peritoneum: "peritoneal-metastases" };

export interface QualifierEvidence {
  cancer: Concept | null;
  metastaticSites: readonly string[];
  biomarkers: readonly Biomarker[];
  recurrent: boolean;
}

export function readQualifiers(note: Note, evidence: QualifierEvidence, earlier: readonly string[]): string[] {
  const { vocabulary } = note;
  const mentions = note.mentionsOf("qualifier").filter((mention) => note.concernsCase(mention));
  // The "not" of "not eligible for transplant" is part of the qualifier's name.
  const isDenied = (mention: Span) =>
    !/^not? /.test(note.slice(mention)) && (!note.affirms(mention) || DENIED_AFTER.test(note.after(mention, 24)));
  const denied = new Set(mentions.filter(isDenied).map(({ concept }) => concept.id));
  const stated = mentions.filter((mention) => !isDenied(mention) && describesTheCase(note, mention));
  const inherited = evidence.cancer ? vocabulary.lineage(evidence.cancer.id) : [];
  // From the weakest evidence to the strongest, since a later one displaces its opposite.
  const inOrder = [
    ...earlier.filter((id) => !denied.has(id)),
    ...inherited,
    ...platinumResponse(note, evidence),
    ...evidence.metastaticSites.map((site) => METASTASIS_QUALIFIERS[site] ?? `${site}-metastases`),
    ...stated.map(({ concept }) => concept.id),
    ...(isTripleNegative(evidence.biomarkers) ? ["triple-negative"] : []),
    ...inherited.filter((id) => !isAPhase(id, vocabulary)),
  ].filter((id) => !isOutdated(id, evidence));
  let held: Concept[] = [];
  for (const id of inOrder) {
    const qualifier = vocabulary.get(id);
    if (qualifier?.kind !== "qualifier") continue;
    held = [...held.filter((other) => other.id !== id && !excludes(qualifier, other, vocabulary)), qualifier];
  }
  return held.map(({ id }) => id);
}

/** "HIV negative", "pregnancy test neg" */
const DENIED_AFTER = opening("[ :-]{1,2}(?:test |serology )?(?:is |was )?neg(?:ative|ativo)?(?! for)");

function describesTheCase(note: Note, mention: Mention): boolean {
  if (note.context.has(mention, "suspected")) return false;
  // "Bilateral" is said of many things beside the tumour.
  if (mention.concept.axis === "laterality") return note.mentionsIn(note.around(mention, 0, 20), "cancer").length > 0;
  return !SAID_OF_SOMETHING_ELSE.test(note.after(mention, 16));
}

const SAID_OF_SOMETHING_ELSE = opening(
  " (?:fevers?|temp\\w{0,7}|dysplasia|stenosis|obstruction|hpv|for (?:surgery|falls?))",
);

function isOutdated(id: string, { biomarkers, recurrent }: QualifierEvidence): boolean {
  if (id === "in-remission") return recurrent;
  return (
    id === "triple-negative" && biomarkers.some(({ name, status }) => RECEPTORS.includes(name) && status === "positive")
  );
}

const PHASE_AXES = new Set(["castration", "extent", "muscle-invasion", "phase"]);

/** A state that one cancer passes through, as from hormone-sensitive to castration-resistant. */
export function isAPhase(id: string, vocabulary: Vocabulary): boolean {
  return PHASE_AXES.has(vocabulary.get(id)?.axis ?? "");
}

/** Prostate cancer that is castration-resistant is a concept of its own, and stops being the hormone-sensitive one. */
export function subtypeByQualifiers(cancer: Concept, qualifiers: readonly string[], vocabulary: Vocabulary): Concept {
  const isLeftBehind = cancer.parents.some(
    (id) => vocabulary.get(id)?.kind === "qualifier" && !qualifiers.includes(id),
  );
  const base = (isLeftBehind && vocabulary.get(cancer.parents[0] ?? "")) || cancer;
  const subtypes = qualifiers.map((id) => vocabulary.get(`${id}-${base.id}`));
  return subtypes.find((subtype) => subtype && vocabulary.isA(subtype.id, base.id)) ?? base;
}

function excludes(first: Concept, second: Concept, vocabulary: Vocabulary): boolean {
  const areKin = vocabulary.isA(first.id, second.id) || vocabulary.isA(second.id, first.id);
  return first.axis !== null && first.axis === second.axis && !areKin;
}

const RECEPTORS = ["ER", "PR", "HER2"];

function isTripleNegative(biomarkers: readonly Biomarker[]): boolean {
  return RECEPTORS.every((name) => biomarkers.some((marker) => marker.name === name && marker.status === "negative"));
}

function platinumResponse(note: Note, { cancer, recurrent }: QualifierEvidence): string[] {
  if (!cancer || !DIVIDED_BY_PLATINUM.some((id) => note.vocabulary.isA(cancer.id, id))) return [];
  if (!PLATINUM.test(note.folded) || !(recurrent || RELAPSE.test(note.folded))) return [];
  const interval = INTERVAL_FORMS.map((form) => note.findAffirmed(form).at(-1)).find((match) => match);
  if (!interval) return note.find(PLATINUM).some((span) => failedDuring(note, span)) ? ["platinum-resistant"] : [];
  const { within, number = "", unit = "" } = interval.groups;
  const months = monthsOf(number, unit);
  const isSensitive = within ? months > PLATINUM_SENSITIVE_MONTHS : months >= PLATINUM_SENSITIVE_MONTHS;
  return [isSensitive ? "platinum-sensitive" : "platinum-resistant"];
}

function failedDuring(note: Note, span: Span): boolean {
  return note.context.has(span, "progressed") && /(?:on|during|through) $/.test(note.before(span, 10));
}

function monthsOf(number: string, unit: string): number {
  const count = /^\d/.test(number) ? Number(number) : Math.max(1, NUMBER_WORDS.indexOf(number) + 1);
  if (/^[ws]/.test(unit)) return (count * 12) / 52;
  return /^[ya年]/.test(unit) ? count * 12 : count;
}
