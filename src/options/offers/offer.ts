import type { Background, Origin } from "../../domain/library/evidence.js";
import { levelStrength, strongestLevel } from "../../domain/library/evidence-level.js";
import type { Span } from "../../domain/text/sentences.js";
import type { Therapy } from "../therapies/therapy-names.js";
import type { StanceKind } from "./stance.js";

export interface Passage {
  headings: readonly string[];
  text: string;
  background: Background;
  origin?: Origin;
}

export interface Sentence extends Span {
  words: string;
}

export type OfferKind = Exclude<StanceKind, "failed"> | "listed";

/** A therapy that a passage puts forward, or advises against, with the words in which it does. */
export interface Offer extends Therapy {
  kind: OfferKind;
  /** From 0 to about 1.5: how firmly the source stands behind it. */
  strength: number;
  /** The sentences that recommend it or report its result, and any that report no gain in survival. */
  claims: Span[];
  /** The sentences that describe its study. */
  context: Span[];
  /** Every sentence that says whom it is for, quoted or not. */
  about: string[];
  isRow?: boolean;
  /** Its claims are the criteria under a heading, of which a case shows only some. */
  isCriterion?: boolean;
  /** The source makes an exception to it, or forbids one of its drugs in some case. */
  hasCaution?: boolean;
  /** The sentences of its passage that forbid one of its drugs in some case. */
  prohibitions?: string[];
  /** What it did better than. */
  beaten: Therapy[];
  /** The grade of its own claim or study, and never that of a caveat. */
  level: string | null;
}

const STRENGTHS: Record<OfferKind, number> = {
  against: 1.2,
  prefers: 1,
  won: 0.8,
  approved: 0.75,
  listed: 0.5,
  allows: 0.55,
  noninferior: 0.5,
  ahead: 0.5,
  reported: 0.5,
};

/** By the kind of statement, and by the grade that the source gives to these words. */
export function strengthOf(kind: OfferKind, words: string): number {
  return STRENGTHS[kind] + 0.3 * levelStrength(strongestLevel(words));
}

/** What a result loses where its study has been published only as a meeting's abstract. */
export function abstractPenalty(design: readonly string[]): number {
  return design.some((words) => /\bin abstract form\b/.test(words)) ? 0.25 : 0;
}

export function isResult(kind: StanceKind | OfferKind): boolean {
  return kind === "won" || kind === "noninferior" || kind === "ahead" || kind === "reported";
}
