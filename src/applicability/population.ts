import { readBiomarkers } from "../cases/biomarkers/biomarkers.js";
import type { Biomarker } from "../domain/case/case-facts.js";
import { type DiseaseState, EXTENTS, type Extent, type Population } from "../domain/library/population.js";
import type { Concept, Mention, Vocabulary } from "../domain/library/vocabulary.js";
import { withoutAsides } from "../domain/text/asides.js";
import { passageLines } from "../domain/text/passage-text.js";
import { stageLists } from "./stages.js";
import { populationWording } from "./wording.js";

const SETTINGS = ["firstLine", "laterLine", "neoadjuvant", "adjuvant", "maintenance"] as const;

/** In `as maintenance in newly diagnosed disease`, the second says when the first is given. */
const ONLY_MAINTENANCE = /\bas maintenance\b.*\bnewly diagnosed\b/i;

/** A surgical status just before a stage, which it narrows: `Unresectable Stage III`. */
const STATUS_BEFORE_STAGE = /(?:un)?resectable,? $|(?:in)?operable,? $/i;

const STATUS_AFTER_STAGE = /^ \(?(?:(?:un)?resectable|(?:in)?operable)/i;

/** An aside may break a list, as in "stage IB (T2a), II, or IIIA", or hold the only one, as in "Surgery (stage I)". */
function listsOfStages(text: string): ReturnType<typeof stageLists> {
  const outside = stageLists(withoutAsides(text));
  return outside.length > 0 ? outside : stageLists(text);
}

function diseaseStates(text: string): DiseaseState[] {
  const states: DiseaseState[] = [];
  const bound = new Set<Extent>();
  for (const { stages, start, end } of listsOfStages(text)) {
    const status =
      STATUS_BEFORE_STAGE.exec(text.slice(Math.max(0, start - 15), start))?.[0] ??
      STATUS_AFTER_STAGE.exec(text.slice(end))?.[0] ??
      "";
    const extent = EXTENTS.find((candidate) => populationWording(candidate).test(status));
    if (extent) bound.add(extent);
    states.push(...stages.map((stage) => (extent && stage !== "IV" ? { stage, extent } : { stage })));
  }
  const extents = EXTENTS.filter((extent) => !bound.has(extent) && populationWording(extent).test(text));
  const narrower = extents
    .filter((extent) => extent !== "recurrent" || !extents.includes("local-recurrence"))
    .filter((extent) => !["advanced", "unresectable"].includes(extent) || !extents.includes("unresectable-advanced"))
    // In "advanced or metastatic", advanced means beyond cure, and not any stage III.
    .map((extent) => (extent === "advanced" && extents.includes("metastatic") ? "unresectable" : extent));
  // Beside stages, "nonmetastatic" limits them and adds no patients of its own.
  if (states.length > 0 && narrower.includes("localized"))
    return states.map((state) => ({ extent: "localized", ...state }));
  return [...states, ...narrower.map((extent) => ({ extent }))];
}

const LONGEST_HEADING = 90;

/** `PD-L1 CPS < 5`, which is no status of a case, but does divide a protocol. */
const BELOW_CUT_OFF = /PD-L1 (CPS )?(?:TPS )?< ?(\d+)/;

/** `PD-L1 tumor expression of at least 50%`, `PD-L1 expression on 50% or more`. */
const CUT_OFF_IN_WORDS = /PD-L1 (?:[a-z]+ ){1,4}(?:(?:at least |≥ ?)(\d+)%|(\d+)% or (?:more|higher|greater))/g;

/** `a combined positive score (CPS) of 10 or more`, `a CPS of at least 10`, `(CPS ≥10)`. It is PD-L1's, named or not. */
const COMBINED_SCORE =
  /\bCPS[)\]]? (?:score )?(?:of )?(?:(?:at least |≥ ?|>= ?)(\d+)|(\d+) or (?:more|higher|greater))/g;

/** Only where a text gives one cut-off, and no patients below it. */
function combinedScore(text: string): Biomarker[] {
  const [cutOff, other] = new Set(Array.from(text.matchAll(COMBINED_SCORE), ([, before, after]) => before ?? after));
  const isOnly =
    cutOff && !other && !/CPS.{0,12}(?:<|less than)|\ball (?:randomi|patients)|overall population/.test(text);
  return isOnly ? [{ name: "PD-L1", status: "positive", variant: `CPS ≥${cutOff}` }] : [];
}

/** What a protocol means by `no driver`. */
const NO_DRIVER = /\b(?:no|without(?: an?)?) (?:(?:actionable|targetable|oncogenic) )?drivers?\b/i;
const DRIVERS = ["EGFR", "ALK", "ROS1", "BRAF", "RET", "MET", "NTRK"];

/** A text that says "EGFR-positive" and leaves it at that means any variant, whichever it also names in passing. */
function biomarkersOf(text: string, mentions: readonly Mention[], vocabulary: Vocabulary): Biomarker[] {
  const stated = readBiomarkers(
    text
      .replace(CUT_OFF_IN_WORDS, "PD-L1 ≥$1$2%")
      .replace(/>= ?/g, "≥")
      .replace(/<= ?/g, "≤")
      .replace(/([<>≤≥]) (?=\d)/g, "$1"),
    vocabulary,
  );
  // A drug class that is named for a gene, as "ALK inhibitors" is, presupposes its alteration.
  const presupposed = mentions.flatMap(({ concept, start, end }) => {
    const targets =
      concept.kind === "drugClass" && stated.length === 0 && text.length <= LONGEST_HEADING ? concept.targets : [];
    const names = targets
      .map((id) => vocabulary.get(id)?.name ?? id)
      .filter((name) => text.slice(start, end).includes(name));
    return names.map((name): Biomarker => ({ name, status: "positive" }));
  });
  const excluded = NO_DRIVER.test(text) ? DRIVERS.map((name): Biomarker => ({ name, status: "negative" })) : [];
  const [, scale = "", cutOff] = (stated.some(({ name }) => name === "PD-L1") ? null : BELOW_CUT_OFF.exec(text)) ?? [];
  if (cutOff) excluded.push({ name: "PD-L1", status: "negative", variant: `${scale}<${cutOff}` });
  const scored = combinedScore(text);
  const others = stated.filter(({ name }) => name !== "PD-L1" || scored.length === 0);
  return [...others, ...scored, ...presupposed, ...excluded].map(({ name, status, variant }) => {
    const meansAny = text
      .split(`${name}-positive`)
      .slice(1)
      .some((after) => !/^ ?\(/.test(after));
    return variant && !(meansAny && status === "positive") ? { name, status, variant } : { name, status };
  });
}

export function readPopulation(text: string, vocabulary: Vocabulary): Population {
  // "Bilateral" before an operation is about that operation.
  const found = vocabulary.find(text);
  const mentions = found.filter(
    ({ concept, end }) => !(concept.axis === "laterality" && /^ [\w-]+ectomy/.test(text.slice(end))),
  );
  const concepts = [...new Set(mentions.map(({ concept }) => concept))];
  const states = diseaseStates(text);
  // In "resectable or borderline resectable", the second is one more state, and no condition on the first.
  const isState = ({ id }: Concept): boolean =>
    id === "locally-advanced" ||
    id === "localized" ||
    (id === "borderline-resectable" && / (?:or|and) borderline/i.test(text));
  return {
    cancers: concepts.filter(({ kind }) => kind === "cancer").map(({ id }) => id),
    ages: (["adult", "child"] as const).filter((age) => populationWording(age).test(text)),
    states,
    settings: ONLY_MAINTENANCE.test(text)
      ? ["maintenance"]
      : SETTINGS.filter((setting) => populationWording(setting).test(text)),
    biomarkers: biomarkersOf(text, found, vocabulary),
    qualifiers: concepts.filter((concept) => concept.kind === "qualifier" && !isState(concept)).map(({ id }) => id),
  };
}

/** `regardless of BRAF status` names nobody, and `but not for bladder cancer` those whom it leaves out. */
const WHATEVER_FOLLOWS = /\b(?:(?:regardless|irrespective) of|but not (?:for|in))\b[^,;]*/gi;

export function readSentence(sentence: string, vocabulary: Vocabulary): Population {
  return readPopulation(sentence.replace(WHATEVER_FOLLOWS, ""), vocabulary);
}

/** A passage names its patients early, and goes on to subgroups and results. */
const DESCRIBING_SENTENCES = 2;

/** Whom a passage's own text is about, by its first sentences that speak of patients. */
export function patientsOf(text: string, vocabulary: Vocabulary): Population[] {
  return passageLines(text)
    .flatMap(({ sentences }) => sentences.map(({ start, end }) => text.slice(start, end)))
    .filter((sentence) => populationWording("describes-patients").test(sentence))
    .slice(0, DESCRIBING_SENTENCES)
    .map((sentence) => readSentence(sentence, vocabulary))
    .filter((population) => Object.values(population).some((entries) => entries.length > 0));
}
