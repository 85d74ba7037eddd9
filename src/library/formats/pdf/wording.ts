import { patternRules } from "../../../domain/rules.js";

export const wording = patternRules<
  | "caption"
  | "continued"
  | "question"
  | "flowchart"
  | "margin-note"
  | "imprint"
  | "affiliation"
  | "back-matter"
  | "true-hyphen"
  | "open-ending"
  | "prohibition"
  | "licence"
  | "guidance-title"
>("library-pdf.yaml");

/** `…given.`, `as follows:`, `(see below).”`, with any citation after it. */
const CLOSED = /[.!?:。！？][)\]"”’]{0,2}(?: ?\[[\d,–\s-]+\]|(?<=[a-z)]\.)[\d,–-]{1,12})?$/;

export const endsSentence = (text: string): boolean =>
  CLOSED.test(text) && !/\b(?:vs|e\.g|i\.e|al|No|Fig)\.$/.test(text);

/** `mFOLFOX6` and `pT1a` may open a sentence or a cell, and `cisplatin` seldom does. */
export const startsLow = (text: string): boolean => /^[([“"]?\p{Ll}(?!\p{Ll}?\p{Lu})/u.test(text);

export const endsOpen = (text: string): boolean => wording("open-ending").test(text.slice(-12));

/** A caption, and not a sentence that opens `Table 2 summarises…` or `Fig. 6 shows…`. */
export function isCaption(text: string): boolean {
  const [label] = wording("caption").exec(text) ?? [];
  return label !== undefined && !/^\w?(?:[,)]| (?!continued)\p{Ll}{2})/u.test(text.slice(label.length));
}

/** A box or a panel holds text, which is read as any other. */
export const isFigureCaption = (text: string): boolean => !/^(?:\w+ )?(?:tab|box|panel)/i.test(text) && isCaption(text);
