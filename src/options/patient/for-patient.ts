import { type Check, conflictIn } from "../../applicability/check.js";
import type { PatientFit } from "../../applicability/patient-fit.js";
import type { Offer, Passage } from "../offers/offer.js";
import { offersIn } from "../offers/offers.js";
import { hasProfile, isRecord } from "../offers/records.js";
import { isPartOf } from "../therapies/therapy-names.js";
import { componentsOf } from "../therapies/therapy-phrases.js";
import { namesPatients } from "./conditions.js";
import { enrolmentOf } from "./enrolment.js";
import { checkEligibility, NOT_YET_GIVEN } from "./history.js";
import { checkLinesHad } from "./line-numbers.js";
import { meritOf } from "./merit.js";
import { checkSequence } from "./sequence.js";
import { checkTherapy } from "./therapy-checks.js";
import { borrowed, checkWording, isPlainlyAgainst, stagesAround } from "./wording-checks.js";

/** An offer, held against one patient. */
export interface Option extends Offer {
  /** Equal for the same therapy in other words. */
  key: string;
  checks: Check[];
  merit: number;
}

function keyOf({ kind, concepts, name }: Offer): string {
  return `${kind === "against" ? "no " : ""}${componentsOf(concepts).join() || name.toLowerCase()}`;
}

/** More of a kind of treatment is in doubt, unless the source gives it for what the first course left behind. */
function checkCourse({ concepts, about }: Offer, wording: readonly string[], fit: PatientFit): Check[] {
  const isForResidue = about.some((words) => /\bresidual (?:\w+ )?(?:disease|cancer|tumou?r|mass)/i.test(words));
  const tooEarly = checkLinesHad(wording, fit);
  const sequence = checkSequence(concepts, wording, fit).filter(({ verdict }) => verdict !== "match" || !tooEarly[0]);
  // A wider combination may keep a drug that failed, where the source gives it after that drug.
  const goesOn = componentsOf(concepts).length > 2 && sequence.some(({ verdict }) => verdict === "match");
  const own = checkTherapy(concepts, fit).filter(
    ({ verdict, requires }) => verdict !== "unlikely" || !(requires === NOT_YET_GIVEN ? isForResidue : goesOn),
  );
  // "Chemotherapy" is the cisplatin-based kind where its own sentence says so.
  const [claim = ""] = about;
  const bases = concepts.some(({ id, kind }) => kind === "drugClass" && fit.vocabulary.isA(id, "chemotherapy"))
    ? fit.vocabulary.find(claim).filter(({ end }) => /^[-–]based/.test(claim.slice(end)))
    : [];
  const barred = checkEligibility(
    bases.map(({ concept }) => concept),
    fit,
  );
  return [...own, ...barred, ...tooEarly, ...sequence];
}

/** Rows for different patients, whom nothing that we read tells apart. The first is the usual case, and the rest its exceptions. */
function withoutRivalRows(options: readonly Option[]): Option[] {
  const verdicts = ({ checks }: Option): string => checks.map(({ verdict, requires }) => verdict + requires).join();
  const whom = ({ about }: Option): string => about.slice(0, -2).join();
  return options.filter((option) => {
    const first = option.isRow ? options.find((other) => other.isRow && verdicts(other) === verdicts(option)) : option;
    return whom(first ?? option) === whom(option);
  });
}

/** Every offer of a passage with its checks, those that conflict included. Best first. */
export function optionsIn(passage: Passage, fit: PatientFit): Option[] {
  const headings = fit.ofPassage(passage);
  const offers = offersIn(passage, fit.vocabulary).map((offer) => ({
    offer,
    key: keyOf(offer),
    own: checkWording(offer, passage, headings, fit),
  }));
  const isHeaded = namesPatients(passage.headings, fit);
  const options = offers.flatMap(({ offer, key, own }): Option[] => {
    if (isRecord(passage) && !hasProfile(offer, fit)) return [];
    const isAgainst = offer.kind === "against";
    if (isAgainst && !isPlainlyAgainst(offer, headings, own, fit)) return [];
    const elsewhere = offers.filter((other) => other.key === key).flatMap((other) => other.own);
    const stated = [...headings, ...own];
    // A row's cells may be abbreviations that only the table explains. One that we cannot place is for somebody else.
    if (offer.isRow && !stated.some(({ aspect, verdict }) => verdict === "match" && aspect !== "cancer")) return [];
    const enrolment = enrolmentOf(offer, passage, fit.vocabulary).filter((words) => !words.endsWith(":"));
    const wording = [...passage.headings, ...offer.about, ...enrolment, ...passage.background.sections];
    const around = isHeaded
      ? []
      : stagesAround(
          stated,
          offers.map((other) => other.own),
        );
    const checks = [
      ...stated,
      ...around,
      ...borrowed(stated, elsewhere),
      ...(isAgainst ? [] : checkCourse(offer, wording, fit)),
    ];
    return [{ ...offer, key, checks, merit: meritOf({ ...offer, checks }, passage, headings, fit) }];
  });
  return withoutRivalRows(options).sort((a, b) => b.merit - a.merit);
}

export function applies(option: Option): boolean {
  return conflictIn(option.checks) === undefined;
}

/** The biomarker results that it waits for, and its stages where the case gives no sign of any. */
export function doubtsOn({ checks }: Option): Check[] {
  const of = (aspect: Check["aspect"], verdict: Check["verdict"]): Check[] =>
    checks.filter((check) => check.aspect === aspect && check.verdict === verdict);
  return [...of("biomarker", "unknown"), ...(of("state", "match").length > 0 ? [] : of("state", "unlikely"))];
}

export function isDoubtful(option: Option): boolean {
  return doubtsOn(option).length > 0;
}

/** It is probably for other patients, and so is offered only for want of others. Another phase of care is not that. */
export function isForOthers({ checks }: Option): boolean {
  return checks.some(({ aspect, verdict }) => verdict === "unlikely" && aspect !== "setting");
}

/** A drug by itself, beside a combination that holds it. Unless it is called so, it is mostly that combination's short name. */
export function isFragmentOf(option: Option, other: Option): boolean {
  const isBare =
    option.concepts.length === 1 &&
    option.concepts[0]?.kind === "drug" &&
    !/alone|monotherapy|single-agent/i.test(option.name);
  return (
    isBare &&
    option.kind !== "prefers" &&
    other.kind !== "against" &&
    other.key !== option.key &&
    isPartOf(option, other)
  );
}
