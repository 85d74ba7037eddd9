import type { Biomarker } from "../domain/case-facts.js";
import type { Concept, Vocabulary } from "../domain/vocabulary.js";
import type { Note } from "./note.js";
import { words } from "./wording.js";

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
  const denied = new Set(mentions.filter((mention) => !note.affirms(mention)).map(({ concept }) => concept.id));
  const stated = mentions.filter((mention) => note.affirms(mention) && !note.context.has(mention, "suspected"));
  // From the weakest evidence to the strongest, since a later one displaces its opposite.
  const inOrder = [
    ...earlier.filter((id) => !denied.has(id)),
    ...platinumResponse(note, evidence),
    ...evidence.metastaticSites.map((site) => METASTASIS_QUALIFIERS[site] ?? `${site}-metastases`),
    ...stated.map(({ concept }) => concept.id),
    ...(isTripleNegative(evidence.biomarkers) ? ["triple-negative"] : []),
    ...(evidence.cancer ? vocabulary.lineage(evidence.cancer.id) : []),
  ];
  let held: Concept[] = [];
  for (const id of inOrder) {
    const qualifier = vocabulary.get(id);
    if (qualifier?.kind !== "qualifier") continue;
    held = [...held.filter((other) => other.id !== id && !excludes(qualifier, other, vocabulary)), qualifier];
  }
  return held.map(({ id }) => id);
}

function excludes(first: Concept, second: Concept, vocabulary: Vocabulary): boolean {
  const areKin = vocabulary.isA(first.id, second.id) || vocabulary.isA(second.id, first.id);
  return first.axis !== null && first.axis === second.axis && !areKin;
}

export function isTripleNegative(biomarkers: readonly Biomarker[]): boolean {
  return ["ER", "PR", "HER2"].every((name) =>
    biomarkers.some((marker) => marker.name === name && marker.status === "negative"),
  );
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

function failedDuring(note: Note, span: { start: number; end: number }): boolean {
  return note.context.has(span, "progressed") && /(?:on|during|through) $/.test(note.before(span, 10));
}

function monthsOf(number: string, unit: string): number {
  const count = /^\d/.test(number) ? Number(number) : Math.max(1, NUMBER_WORDS.indexOf(number) + 1);
  if (/^[ws]/.test(unit)) return (count * 12) / 52;
  return /^[ya年]/.test(unit) ? count * 12 : count;
}
