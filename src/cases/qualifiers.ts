import type { Biomarker, CaseFacts } from "../domain/case/case-facts.js";
import { biomarkerValue } from "../domain/case/case-sources.js";
import type { Concept, Mention, Vocabulary } from "../domain/library/vocabulary.js";
import { impliedQualifiers, withdrawnQualifiers } from "./implications.js";
import type { Claim } from "./note/claim.js";
import type { Note } from "./note/note.js";
import type { SiteMention } from "./note/sites.js";
import type { FactKey } from "./note/trail.js";
import { opening, type Span } from "./note/wording.js";
import { CALLED_ADVANCED, findAdvanced } from "./staging/advanced.js";
import { inferProstateRisk } from "./staging/inferred-stage.js";
import { readNodes } from "./staging/nodes.js";
import { platinumResponse } from "./treatment/platinum.js";
import { responseToCastration } from "./treatment/psa-relapse.js";

export function metastasisQualifier({ site }: SiteMention): string {
  return site.id === "peritoneum" ? "peritoneal-metastases" : `${site.id}-metastases`;
}

interface QualifierEvidence
  extends Pick<
    CaseFacts,
    "biomarkers" | "recurrent" | "metastatic" | "tnm" | "otherStage" | "stage" | "therapies" | "age" | "sex"
  > {
  /** The cancer's id and its ancestors'. */
  lineage: readonly string[];
  metastaticSites: readonly SiteMention[];
}

export function readQualifiers(note: Note, evidence: QualifierEvidence, earlier: readonly string[]): string[] {
  const { vocabulary, trail } = note;
  const mentions = note.mentionsOf("qualifier").filter((mention) => note.concernsCase(mention));
  // The "not" of "not eligible for transplant" is part of the qualifier's name.
  const isDenied = (mention: Span) =>
    !/^not? /.test(note.slice(mention)) && (!note.affirms(mention) || DENIED_AFTER.test(note.after(mention, 24)));
  const denied = new Set([...mentions.filter(isDenied).map(({ concept }) => concept.id), ...withdrawnQualifiers(note)]);
  const stated = mentions.filter((mention) => !isDenied(mention) && describesTheCase(note, mention));
  const inherited = evidence.lineage.map((id): Claim => ({ id, bases: ["cancer"] }));
  // From the weakest evidence to the strongest, since a later one displaces its opposite.
  const inOrder: Claim[] = [
    ...earlier.filter((id) => !denied.has(id)).map((id) => ({ id })),
    ...inherited,
    ...inferred(note, evidence),
    ...stated.map((mention) => ({ id: mention.concept.id, spans: [mention] })),
    ...tripleNegative(evidence.biomarkers),
    ...inherited.filter(({ id }) => !isAPhase(id, vocabulary)),
  ].filter(({ id }) => !isOutdated(id, evidence));
  let held: [Concept, Claim][] = [];
  for (const claim of inOrder) {
    const qualifier = vocabulary.get(claim.id);
    if (qualifier?.kind !== "qualifier") continue;
    held = [
      ...held.filter(([other]) => other.id !== claim.id && !excludes(qualifier, other, vocabulary)),
      [qualifier, claim],
    ];
  }
  for (const [, { id, spans = [], bases = [] }] of held) {
    trail.cite(`qualifier ${id}`, ...spans);
    trail.derive(`qualifier ${id}`, ...bases);
  }
  return held.map(([{ id }]) => id);
}

function inferred(note: Note, evidence: QualifierEvidence): Claim[] {
  const { lineage, metastatic, recurrent, tnm } = evidence;
  const nodes = metastatic || recurrent ? null : readNodes(note);
  const risk = lineage.includes("prostate-cancer") && !metastatic && !recurrent ? inferProstateRisk(note, tnm) : null;
  const platinum = platinumResponse(note, lineage, recurrent);
  return [
    ...impliedQualifiers(note, lineage, evidence),
    ...findAdvanced(note),
    ...(nodes && !/N[0-3+]/.test(tnm ?? "") ? [{ id: nodes.qualifier, spans: [nodes] }] : []),
    ...(risk ? [{ ...risk, bases: ["tnm" as const] }] : []),
    ...(platinum ? [platinum] : []),
    ...(lineage.includes("prostate-cancer") ? responseToCastration(note, evidence.therapies) : []),
    ...evidence.metastaticSites.map((mention) => ({
      id: metastasisQualifier(mention),
      spans: [mention],
    })),
  ];
}

/** "HIV negative", "pregnancy test neg" */
const DENIED_AFTER = opening("[ :-]{1,2}(?:test |serology )?(?:is |was )?neg(?:ative|ativo)?(?! for)");

function describesTheCase(note: Note, mention: Mention): boolean {
  if (note.context.has(mention, "suspected")) return false;
  // In "lower the risk", the word is a verb.
  if (note.slice(mention).startsWith("lower the ")) return false;
  // "Bilateral" is said of many things beside the tumour.
  if (mention.concept.axis === "laterality") return note.mentionsIn(note.around(mention, 0, 20), "cancer").length > 0;
  return !SAID_OF_SOMETHING_ELSE.test(note.after(mention, 16));
}

const SAID_OF_SOMETHING_ELSE = opening(
  " (?:fevers?|temp\\w{0,7}|dysplasia|stenosis|obstruction|hpv|for (?:surgery|falls?))",
);

function isOutdated(
  id: string,
  { biomarkers, recurrent, metastatic, stage, tnm, otherStage }: QualifierEvidence,
): boolean {
  if (id === CALLED_ADVANCED) return metastatic || recurrent || (stage ?? tnm ?? otherStage) !== null;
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

function tripleNegative(biomarkers: readonly Biomarker[]): Claim[] {
  const negative = biomarkers.filter(({ name, status }) => RECEPTORS.includes(name) && status === "negative");
  if (negative.length < RECEPTORS.length) return [];
  return [{ id: "triple-negative", bases: negative.map((marker): FactKey => `biomarker ${biomarkerValue(marker)}`) }];
}
