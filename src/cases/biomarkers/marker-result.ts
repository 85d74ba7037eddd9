import type { Biomarker } from "../../domain/case/case-facts.js";
import { WORDS, type WordKind } from "./result-words.js";
import { isBareExon, readVariant } from "./variants.js";

/** What the words straight after a marker's name say of it. */
export interface MarkerResult {
  /** `unknown` is a marker that is named as untested, or as a drug's target. */
  status: Biomarker["status"] | "unknown" | null;
  /** An alteration is named ("mutation", "V600E"), which is a finding unless something denies it. */
  altered: boolean;
  variant: string | null;
  /** How many characters were understood. */
  length: number;
}

const SPACING = /^(?: - (?=[a-z0-9])|[ :(=)]{1,4}|-(?=[a-z0-9]))/;

/** "HER2+", "ER (+++)", "ALK +ve"; not the "+" of "KRAS + BRAF". */
const PLUS = /^(?:\+{1,3}(?:ve)?| \+ve| ?\(\+{1,3}\)| \+{1,3}(?! ?[a-z]))/;

/** "HER2-,", "PR (-)", "ALK -ve"; not the hyphen of "HER2-low", nor the dash of "EGFR - positive". */
const MINUS = /^(?: ?-ve\b| ?\(-\)|-(?![a-z0-9])| -(?! ?[a-z0-9]))/;

/** "95%", "<1%", "CPS ≥ 10", "1-49%" */
const AMOUNT =
  /^(?:(?<scale>cps|combined positive score)[ :(=]{0,3}(?:of |is |de |评分为?|为)?)?(?<sign>[<>≥≤]=?|less than|at least|greater than)? ?(?<number>\d{1,3}(?:\.\d{1,2})?)(?<range>-\d{1,3})? ?(?<unit>%|\+|\/8|mut(?:ations|s)?\/mb)?(?![a-z0-9])/;

/** "HER2 2+, FISH negative": the reflex test belongs to the score before it. */
const REFLEX_TEST = /^ ?(?:[,/;]|and|but|with|y)? ?(?=[fcsd]?ish\b)/;

interface Tally extends MarkerResult {
  score: number | null;
  isLow: boolean;
  isEquivocal: boolean;
  /** The last word that told anything names a test, as in "no EGFR mutation testing". */
  endsInATest: boolean;
}

/** Reads word by word from the end of a marker's name, and stops at the first word that is no part of a result. */
export function readResult(name: string, tail: string): MarkerResult {
  const tally: Tally = {
    status: null,
    altered: false,
    variant: null,
    length: 0,
    score: null,
    isLow: false,
    isEquivocal: false,
    endsInATest: false,
  };
  for (let offset = 0; offset < tail.length; ) {
    const rest = tail.slice(offset);
    const signed = takeSign(tally, rest) || (offset === 0 ? takePartner(tally, rest) : 0);
    const skipped = signed ? 0 : spacingAt(tally, name, rest);
    // "PTEN lost" is a finding, but "T790M lost" is the end of one.
    if (!skipped && tally.variant && /^lost\b/.test(rest)) settle(tally, "negative");
    const taken = skipped
      ? 0
      : signed ||
        takeVariant(tally, rest) ||
        takeRatio(tally, name, rest) ||
        takeAmount(tally, name, rest) ||
        takeWord(tally, name, rest);
    if (!skipped && !taken) break;
    offset += skipped || taken;
    if (taken) tally.length = offset;
  }
  if (tally.endsInATest && tally.score === null) settle(tally, "unknown");
  const { altered, length } = tally;
  return { altered, length, ...(name === "HER2" ? interpretHer2(tally) : interpret(name, tally)) };
}

/** "BRAF was tested, wild type", "FGFR2 fusion but none was found" */
const BEFORE_A_LATE_RESULT =
  /^(?:,? (?:but|and)(?: it| this| that)?|,|:)(?: (?:was|is|came back))? (?=(?:wild[ -]?type|negative|none|not (?:found|detected))(?: (?:was|were|both|found|seen|times|again)){0,2} ?(?:[,.;]|$))/;

function spacingAt(tally: Tally, name: string, rest: string): number | undefined {
  const late = tally.status === null && tally.length > 0 && !tally.variant ? BEFORE_A_LATE_RESULT.exec(rest) : null;
  return (late ?? SPACING.exec(rest) ?? (name === "HER2" ? REFLEX_TEST.exec(rest) : null))?.[0].length;
}

function takeSign(tally: Tally, rest: string): number {
  const plus = PLUS.exec(rest);
  const sign = plus ?? MINUS.exec(rest);
  if (sign) settle(tally, plus ? "positive" : "negative");
  return sign?.[0].length ?? 0;
}

/** "FGFR2-BICC1 fusion", "NTRK1::LMNA" */
const FUSION_PARTNER =
  /^(?:::[a-z0-9]{3,8}|-(?!neg|pos)[a-z][a-z0-9]{2,7}(?= (?:gene )?(?:fusion|rearrange|transloc)))/;

function takePartner(tally: Tally, rest: string): number {
  const partner = FUSION_PARTNER.exec(rest)?.[0] ?? "";
  if (partner) record(tally, "altered");
  return partner.length;
}

function takeVariant(tally: Tally, rest: string): number {
  const reading = readVariant(rest);
  if (!reading) return 0;
  if (!tally.variant || isBareExon(tally.variant)) tally.variant = reading.variant;
  record(tally, "altered");
  return reading.length;
}

/** "FISH ratio 1.1", "HER2/CEP17 ratio of 3" */
const RATIO = /^ratio(?: of| is)?[ :=]{1,2}(?<ratio>\d{1,2}(?:\.\d{1,2})?)/;
/** ASCO/CAP 2023. Its rare groups, which turn on the copy number, are not told apart. */
const AMPLIFIED_RATIO = 2;

function takeRatio(tally: Tally, name: string, rest: string): number {
  const match = name === "HER2" ? RATIO.exec(rest) : null;
  if (match) settle(tally, Number(match.groups?.ratio) >= AMPLIFIED_RATIO ? "positive" : "negative");
  return match?.[0].length ?? 0;
}

/** Ten mutations a megabase is the cut of KEYNOTE-158 and of the FDA's tumour-agnostic approval. */
const HIGH_MUTATION_BURDEN = 10;

/** "ER 90, PR 20". One digit could be an Allred score, and three a PR interval. */
const BARE_PERCENTAGE = /^(?:[1-9]\d|100) ?(?:[,)/]|$)/;

/** Receptors and PD-L1 are positive from 1% (ASCO/CAP 2020; the 22C3 assay's label). */
function takeAmount(tally: Tally, name: string, rest: string): number {
  const match = AMOUNT.exec(rest);
  if (!match?.groups) return 0;
  const { scale, sign = "", number, range = "", unit } = match.groups;
  const value = Number(number);
  const isBelow = /^(<|less)/.test(sign);
  if (name === "HER2") {
    if (value > 3 || (unit !== "+" && value > 0 && /^\d\S? [a-z]/.test(rest) && !/^\d [fcsd]?ish/.test(rest))) return 0;
    tally.score ??= value;
  } else if (unit === "+" && value === 3 && !GRADED.has(name)) {
    settle(tally, "positive");
  } else if (name === "TMB-H") {
    settle(tally, value >= HIGH_MUTATION_BURDEN && !isBelow ? "positive" : "negative");
  } else if (
    name === "PD-L1" ||
    ((name === "ER" || name === "PR") && (unit || value === 0 || BARE_PERCENTAGE.test(rest)))
  ) {
    const isNone = value === 0 || (isBelow && value <= 1) || (unit === "/8" && value <= 2);
    if (isNone || !isBelow) settle(tally, isNone ? "negative" : "positive");
    const amount = `${isBelow ? "<" : sign && "≥"}${number}${range}`;
    if (name === "PD-L1") tally.variant ??= scale ? `CPS ${amount}` : `${amount}%`;
  } else return 0;
  return match[0].length;
}

/** Markers that are measured on a scale. Of any other, "low" or "normal" is about a namesake: "EGFR normal". */
const GRADED = new Set(["HER2", "ER", "PR", "HR", "PD-L1", "MSI-H", "TMB-H", "HRD", "FOLR1"]);

function takeWord(tally: Tally, name: string, rest: string): number {
  for (const [kind, pattern] of WORDS) {
    const word = pattern.exec(rest)?.[0];
    if (!word) continue;
    if ((kind === "low" || kind === "high" || kind === "normal") && !GRADED.has(name)) return 0;
    record(tally, kind);
    return word.length;
  }
  return 0;
}

function record(tally: Tally, kind: WordKind): void {
  if (kind === "filler") return;
  tally.endsInATest = kind === "test";
  if (kind === "altered") tally.altered = true;
  else if (kind === "low") tally.isLow = true;
  else if (kind === "equivocal") tally.isEquivocal = true;
  else if (kind === "high") settle(tally, "positive");
  else if (kind === "normal") settle(tally, "negative");
  else if (kind !== "test") settle(tally, kind);
}

/** The first status stands: in "ER positive negative margins", the second is about something else. */
function settle(tally: Tally, status: MarkerResult["status"]): void {
  tally.status ??= status;
}

type Interpretation = Pick<MarkerResult, "status" | "variant">;

function interpret(name: string, { status, variant, isLow, isEquivocal }: Tally): Interpretation {
  if (status) return { status, variant };
  if (isLow)
    return name === "TMB-H" || name === "MSI-H"
      ? { status: "negative", variant }
      : { status: "positive", variant: "low" };
  return { status: isEquivocal ? "pending" : null, variant };
}

/** ASCO/CAP 2023: 3+ is positive, 2+ goes to in-situ hybridisation, and 1+ or an unamplified 2+ is HER2-low. */
function interpretHer2({ status, variant, score, isLow, isEquivocal, altered }: Tally): Interpretation {
  if (status === "unknown" || status === "pending") return { status, variant };
  if (isLow) return { status: "negative", variant: "low" };
  if (score === null) return { status: status ?? (isEquivocal && !altered ? "pending" : null), variant };
  if (score === 3 || status === "positive" || (score === 2 && altered && !status))
    return { status: "positive", variant };
  if (score === 2 && !status) return { status: "pending", variant: "IHC 2+" };
  return { status: "negative", variant: score === 0 ? null : "low" };
}
