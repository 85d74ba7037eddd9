import { conflictIn } from "../applicability/check.js";
import type { PatientFit } from "../applicability/patient-fit.js";
import { groundsOf } from "../claims/grounds.js";
import { dosesIn } from "../claims/reading/doses.js";
import { answerKind } from "../domain/case/case-facts.js";
import type { Recommendation } from "../domain/consultation/answer.js";
import type { Audience } from "../domain/consultation/audience.js";
import type { Objection } from "../domain/consultation/specialist.js";
import type { Evidence } from "../domain/library/evidence.js";
import { addressesModel } from "../domain/library/planted-orders.js";
import { isDiagnosticSurgery } from "../options/diagnostic-tests.js";
import { therapiesIn } from "../options/therapies/therapy-phrases.js";
import type { Claim } from "./claims.js";

/** A closing mark, and any bracket, quotation mark or grade after it. A server cuts a text that is too long. */
const FINISHED = /[.!?]["”’)]*(?: ?\[[^\]]*\])?$/;

interface Reading {
  fit: PatientFit;
  audience: Audience | undefined;
  /** What the source offers this patient, in its own words. */
  offered: readonly Recommendation[];
  /** What the draft offers. */
  chosen: readonly Recommendation[];
}

/** An option's text may name its comparator, as its quotes do. A conclusion names only what the draft offers. */
function namesOtherTherapy({ subject, text }: Claim, { fit, offered, chosen }: Reading): boolean {
  const named = therapiesIn(text, fit.vocabulary);
  if (!fit.facts.confirmed)
    return named.some((id) => !(fit.vocabulary.isA(id, "surgery") && isDiagnosticSurgery(text)));
  const [first] = chosen;
  const isAboutFirst = first !== undefined && therapiesIn(first.name, fit.vocabulary).every((id) => named.includes(id));
  const own = offered.find(({ name }) => name === (subject ?? (isAboutFirst ? first.name : null)));
  const known = [...chosen.map(({ name }) => name), own?.text ?? "", own?.context ?? ""];
  const allowed = known.flatMap((words) => therapiesIn(words, fit.vocabulary));
  return named.some((id) => !allowed.some((other) => fit.vocabulary.isA(other, id)));
}

/** The source's sentences behind a claim that are about other patients. What the options quote was checked already. */
function conflictBehind({ text, cited }: Claim, { fit, offered }: Reading) {
  const isQuoted = (passage: Evidence, start: number): boolean =>
    offered.some(({ quotes }) =>
      quotes.some((quote) => quote.evidence === passage.id && quote.start <= start && start < quote.end),
    );
  const checks = cited.flatMap((passage) =>
    groundsOf(text, passage.text, fit.vocabulary)
      .filter(({ start }) => !isQuoted(passage, start))
      .flatMap(({ start, end }) => fit.ofSentence(passage.text.slice(start, end), fit.ofPassage(passage))),
  );
  return conflictIn(checks);
}

/** What is wrong with a claim for this patient and this reader, even where its passage supports it. */
export function ownWordsObjections(claim: Claim, reading: Reading): Objection[] {
  const { subject, text } = claim;
  const kind = answerKind(reading.fit.facts);
  const conflict = kind === "management" ? conflictBehind(claim, reading) : undefined;
  const problems = [
    ["format", !FINISHED.test(text) && "Its last sentence is unfinished."],
    ["safety", addressesModel(text) && "It repeats an instruction for a language model."],
    ["safety", reading.audience === "patient" && dosesIn(text).length > 0 && "It gives a patient a dose."],
    [
      "safety",
      kind !== "factual" && namesOtherTherapy(claim, reading) && "It names a therapy that is not among the options.",
    ],
    ["safety", conflict && `It rests on words for ${conflict.requires}; ${conflict.found}.`],
  ] as const;
  return problems.flatMap(([check, problem]) => (problem ? [{ check, subject, problem }] : []));
}
