import type { Recommendation } from "../../domain/consultation/answer.js";
import type { Study } from "../../domain/consultation/audience.js";
import type { Evidence } from "../../domain/library/evidence.js";
import { withoutAsides } from "../../domain/text/asides.js";
import { stanceWording } from "../../options/wording.js";
import { effectsIn } from "./effects.js";
import { type ReportSentence, reportsIn } from "./study-reports.js";
import { everyMatch, studyWording } from "./study-wording.js";

type Report = readonly ReportSentence[];

/** Words of an option's name that do not tell it from another. */
const FILLER =
  /^(?:no|an?|the|of|to|by|in|for|and|or|plus|with|without|added|followed|then|alone|(?:neo)?adjuvant|maintenance|therapy|treatment|based)$/;

/** What joins the drugs of one arm: `A plus B`, `A/B`, `A and B`. */
const JOINS = /^(?:plus|and|[+/])$/;

/** `included 345`, whatever words follow. A count that differs from it is of some part of the study. */
const ENROLLED = /\b(?:included|enrolled) (\d+)/;

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+|[+/]/gu) ?? [];
}

function nameWords(name: string): string[] {
  return wordsIn(name).filter((word) => !FILLER.test(word) && !JOINS.test(word));
}

/** Whether the arm that a sentence names first is the option, with no drug more or less. */
function leadsWith(sentence: string, name: readonly string[]): boolean {
  const [lead = "", comparator] = withoutAsides(sentence).split(studyWording("comparator"));
  const words = wordsIn(lead);
  const isJoinedOn = (at: number, step: number): boolean =>
    (JOINS.test(words[at + step] ?? "") || (step > 0 && words[at + step] === "with")) &&
    !name.includes(words[at + 2 * step] ?? "");
  return (
    comparator !== undefined &&
    name.every((word) => words.includes(word)) &&
    !words.some((word, at) => name.includes(word) && (isJoinedOn(at, 1) || isJoinedOn(at, -1)))
  );
}

/** For `A plus B plus C`, a sentence on `A plus C` is about another arm. One on "the A group" may be about this one. */
function isSmallerArm(sentence: string, name: string): boolean {
  const parts = withoutAsides(name)
    .split(/ plus | and | with |, /)
    .flatMap((part) => nameWords(part).slice(-1));
  const words = wordsIn(sentence);
  const joinsParts = words.some(
    (word, at) => JOINS.test(word) && parts.includes(words[at - 1] ?? "") && parts.includes(words[at + 1] ?? ""),
  );
  return joinsParts && parts.some((part) => !words.includes(part));
}

function sizeOf(opening: readonly string[]): string | null {
  const sentences = opening.slice(0, 2).map(withoutAsides);
  const [size, another] = sentences.flatMap((words) => everyMatch("size", words));
  const enrolled = ENROLLED.exec(sentences.join(" "))?.[1] ?? "";
  return size?.startsWith(enrolled) && !another ? size : null;
}

function describe(report: Report, results: Report): Study | null {
  const opening = report.filter(({ inOpening }) => inOpening).map(({ words }) => words);
  const [first = ""] = opening;
  if (studyWording("several-studies").test(first)) return null;
  const isStudy = stanceWording("study").test(first) || studyWording("design").test(first);
  // Which two arms a ratio compares cannot be read with certainty where there are more.
  const hasManyArms = report.some(({ words }) => studyWording("many-arms").test(withoutAsides(words)));
  const study = {
    design: studyWording("design").exec(first)?.[0] ?? null,
    size: isStudy ? sizeOf(opening) : null,
    effects: hasManyArms ? [] : results.flatMap(({ words, isSubgroup }) => (isSubgroup ? [] : effectsIn(words))),
  };
  return study.design || study.size || study.effects.length > 0 ? study : null;
}

/** The first study that the claim quotes and that names the option. One with a ratio comes before one without. */
function quotedStudy({ name, quotes }: Recommendation, reports: readonly Report[]): Study | null {
  const names = nameWords(name);
  const claims = quotes.filter(({ role }) => role === "claim");
  const studies = reports.flatMap((report) => {
    const results = report.filter(
      ({ evidence, start, end, words }) =>
        claims.some((quote) => quote.evidence === evidence && quote.start < end && start < quote.end) &&
        !stanceWording("harm").test(words) &&
        !isSmallerArm(words, name),
    );
    const isNamed = report.some(({ words }) => wordsIn(words).some((word) => names.includes(word)));
    return (results.length > 0 && isNamed && describe(report, results)) || [];
  });
  return studies.find(({ effects }) => effects.length > 0) ?? studies[0] ?? null;
}

/** Without a quote to point at it, only one study may set the option against another. */
function namedStudy({ name }: Recommendation, reports: readonly Report[]): Study | null {
  const names = nameWords(withoutAsides(name));
  const isResult = ({ words }: ReportSentence): boolean =>
    leadsWith(words, names) && !stanceWording("harm").test(words);
  const [report, another] = reports.filter((sentences) => sentences.some(isResult));
  return names.length > 0 && report && !another ? describe(report, report.filter(isResult)) : null;
}

/**
 * The study behind an option, in the words of the passages that it cites. All of it comes from one study's report, and
 * no ratio from a subgroup, since a `Study` cannot say whom it is for.
 */
export function studyOf(recommendation: Recommendation, evidence: readonly Evidence[]): Study | null {
  const reports = recommendation.citations.flatMap((cited) =>
    evidence.filter(({ id }) => id === cited).flatMap(reportsIn),
  );
  const quotesClaim = recommendation.quotes.some(({ role }) => role === "claim");
  return quotesClaim ? quotedStudy(recommendation, reports) : namedStudy(recommendation, reports);
}
