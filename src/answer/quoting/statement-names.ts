import type { Evidence } from "../../domain/library/evidence.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { wantedWording } from "../../retrieval/question/wanted.js";
import { wordsOf } from "./passage-sentences.js";
import type { Excerpt } from "./quoting.js";

/** Headings that would not tell a reader what a statement is about. */
const GENERIC_HEADING =
  /^(?:overview|introduction|background|general information|summary|recommendations?|other\b.*|future directions)$/i;

/** Headings that any document might have, and which need its title. */
const COMMON_HEADING =
  /^(?:adverse effects|assessment|benefits?|general principles|harms?|history|human\/clinical studies|interventions?|management|prognosis|(?:non)?pharmacologic\w* \w+|treatment)$/i;

/** A trial as its report introduces it: `(TOPAZ-1 [NCT03875235])`, `the CROWN trial`. */
const TRIAL = /\b[A-Za-z]*[A-Z]{2}[\w-]*(?= \[NCT)|(?<=\b[Tt]he )[A-Z]{3}[\w-]*(?= (?:trial|study)\b)/;

/** What a trial measures. */
const OUTCOME =
  /\b(?:overall survival|[A-Z]{0,2}OS|[a-zA-Z]?[PDER]FS|response rate|mortality|recurrence|adverse events|toxicity)\b/g;

function subjectOf({ headings, title }: Evidence): string {
  const unnumbered = headings.map((heading) => heading.replace(/^\d+(?:\.\d*)+ |^\d{1,2} (?=\p{Lu})/u, ""));
  return unnumbered.findLast((heading) => !GENERIC_HEADING.test(heading)) ?? title;
}

/** What sets a statement apart from others under its heading: its trial, and its best sentence's outcomes and drugs. */
function detailsOf({ passage, claims, context }: Excerpt, vocabulary: Vocabulary): string[] {
  const best = wordsOf(passage, claims.slice(0, 1));
  // A drug in a name reads as one on offer.
  const drugs = wantedWording("fails").test(best) ? [] : vocabulary.find(best);
  return [
    ...(TRIAL.exec(wordsOf(passage, [...claims, ...context]))?.slice(0, 1) ?? []),
    ...(wantedWording("gives-figure").test(best) ? (best.match(OUTCOME) ?? []) : []),
    ...drugs
      .filter(({ concept }) => ["drug", "regimen"].includes(concept.kind))
      .map(({ start, end }) => best.slice(start, end)),
  ];
}

/** Each statement's heading. Where several share one, it is followed by something that only the one is named for. */
export function namesOf(statements: readonly Excerpt[], vocabulary: Vocabulary): string[] {
  const subjects = statements.map(({ passage }) => {
    const subject = subjectOf(passage);
    return COMMON_HEADING.test(subject) ? `${passage.title}, ${subject.toLowerCase()}` : subject;
  });
  const taken = new Set<string>();
  return statements.map((statement, index) => {
    const subject = subjects[index] ?? "";
    if (subjects.filter((other) => other === subject).length === 1) return subject;
    const name =
      detailsOf(statement, vocabulary)
        .filter((detail) => !subject.toLowerCase().includes(detail.toLowerCase()))
        .map((detail) => `${subject}: ${detail}`)
        .find((own) => !taken.has(own.toLowerCase())) ?? subject;
    taken.add(name.toLowerCase());
    return name;
  });
}
