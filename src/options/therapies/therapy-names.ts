import type { Concept, Vocabulary } from "../../domain/library/vocabulary.js";
import { remembering } from "../../domain/recent.js";
import { withoutAsides } from "../../domain/text/asides.js";
import { componentsOf, type TherapyPhrase, therapyPhrases } from "./therapy-phrases.js";

export interface Therapy {
  name: string;
  concepts: Concept[];
}

/** What a heading or list item says besides the therapy: `Treatment with`, `Addition of`, `for patients with…`. */
const LABEL_PREFIX =
  /^(?:(?:first|second|third)-line |addition of (?:an? )?|treatment with |[\w ]{1,40} such as |(?:the )?(?:use|role|combination) of |an? )/i;
const LABEL_SUFFIX =
  /(?:,? (?:for|in(?! combination)|if|when|as|(?<!or )after(?!.* addition of )|to(?= \w+ )|is|are|may|can|has|have|should|that|which) |[:;] |, an? ).*$|[.:]$/i;

/** A label that discusses a therapy, and does not put it forward: `A versus B`, `Capecitabine dosing`. */
const DISCUSSES =
  /\b(?:versus|vs\.?|compared|omission|timing|duration|length|dosing|selection|sequencing|complications|trials?|approved|enrollment)\b|^(?:patients|men|women|children|those)\b/i;

const LONGEST_NAME = 110;

/** A heading or a list item, cut down to the words that would name a therapy. Null where it cannot be such a name. */
export function labelOf(text: string): string | null {
  const whole = withoutAsides(text)
    .replace(/\s+/g, " ")
    .replace(/ ([,.])/g, "$1")
    .trim();
  const label = whole
    .replace(LABEL_PREFIX, "")
    .replace(LABEL_SUFFIX, "")
    .replace(/,? (?:or|and)$/, "");
  return DISCUSSES.test(label) || label.length > LONGEST_NAME ? null : label;
}

/** The therapy that a heading or a list item names, in its own words. */
export const therapyNamedBy = remembering(2_000_000, (text, vocabulary): Therapy | null => {
  const name = labelOf(text);
  const concepts = name === null ? [] : therapyPhrases(name, vocabulary).flatMap((phrase) => phrase.concepts);
  return name !== null && concepts.length > 0 ? { name, concepts } : null;
});

/** A short form with what it stands for: `PCb (paclitaxel, carboplatin)`, `axicabtagene ciloleucel (axi-cel)`. */
export function spelledOut({ name, concepts }: Therapy, vocabulary: Vocabulary): string {
  const [only, other] = concepts;
  if (!only || other) return name;
  const isWritten = (full: string): boolean => name.toLowerCase().includes(full.toLowerCase().slice(0, 6));
  const parts = only.parts.flatMap((id) => vocabulary.get(id)?.name ?? []);
  if (only.kind === "regimen")
    return parts.length === 0 || parts.some(isWritten) ? name : `${name} (${parts.join(", ")})`;
  return only.kind === "drug" && !isWritten(only.name) && !name.includes(" ") ? `${only.name} (${name})` : name;
}

export function isPartOf(part: Therapy, whole: Therapy): boolean {
  const components = componentsOf(whole.concepts);
  return componentsOf(part.concepts).every((id) => components.includes(id));
}

export function isSame(first: Therapy, second: Therapy): boolean {
  return isPartOf(first, second) && isPartOf(second, first);
}

/** Whether each part of the first is in the second, itself or by one of its kind: chemotherapy, in FOLFOX. */
export function covers(general: Therapy, particular: Therapy, vocabulary: Vocabulary): boolean {
  const parts = [...particular.concepts.map(({ id }) => id), ...componentsOf(particular.concepts)];
  return (
    general.concepts.length > 0 &&
    componentsOf(general.concepts).every((id) => parts.some((part) => vocabulary.isA(part, id)))
  );
}

/** Advice against a drug alone leaves its combinations open. */
export function rulesOut(against: Therapy, offered: Therapy, vocabulary: Vocabulary): boolean {
  const sparesIt = against.name.endsWith(" alone") && componentsOf(offered.concepts).length > 1;
  return !sparesIt && covers(against, offered, vocabulary);
}

/** `the addition of pertuzumab to`, `adding pembrolizumab to a` */
const ADDED_TO = { before: /\b(?:addition of|adding) +$/i, between: /^ +to +(?:an? +|standard +)?$/ };

/** The opening of a sentence on what both arms had: `This was combined with`, `All patients also received`. */
const GIVEN_TO_ALL =
  /^(?:(?:This|These|Both|Treatment) (?:was|were) (?:combined|given) with|(?:All patients|Both (?:arms|groups)) (?:also )?received)/;

/** The arms that a sentence describes. "The addition of A to B" is one arm, and B alone is the other. */
export function armsIn(sentence: string, vocabulary: Vocabulary): Therapy[] {
  const text = withoutAsides(sentence);
  const phrases = therapyPhrases(sentence, vocabulary);
  const isAdded = (phrase: TherapyPhrase, next: TherapyPhrase): boolean =>
    ADDED_TO.before.test(text.slice(Math.max(0, phrase.start - 20), phrase.start)) &&
    ADDED_TO.between.test(text.slice(phrase.end, next.start));
  return phrases.map((phrase, index) => {
    const next = phrases[index + 1];
    return next && isAdded(phrase, next)
      ? { name: `${phrase.name} added to ${next.name}`, concepts: [...phrase.concepts, ...next.concepts] }
      : phrase;
  });
}

/**
 * A report calls an arm by its new drug, as in "the durvalumab group", though that drug was given with others. This
 * finds the whole regimen in the study's design, since the short name would read as the drug alone.
 */
export function wholeRegimen(
  arm: Therapy,
  design: readonly string[],
  beaten: readonly Therapy[],
  vocabulary: Vocabulary,
): Therapy {
  // "Compared A and B" names both arms, and no regimen.
  const namesBothArms = (other: Therapy): boolean =>
    !/plus|with|added|[-/]/.test(other.name) && beaten.some((loser) => isPartOf(loser, other));
  const fuller = design
    .flatMap((sentence) => armsIn(sentence, vocabulary))
    // An optional drug that the result does not name belongs to a third arm.
    .filter(({ name }) => !name.includes("with or without") || name.includes(`with or without ${arm.name}`))
    .filter((other) => isPartOf(arm, other) && !isSame(arm, other) && other.name.length <= LONGEST_NAME)
    .filter((other) => !beaten.some((loser) => isSame(loser, other)) && !namesBothArms(other));
  const givenAlone = design.some((sentence) =>
    /\b(?:alone|monotherapy|single-agent)\b/i.test(sentence.split(arm.name)[1]?.slice(0, 14) ?? ""),
  );
  const longest = fuller.toSorted((a, b) => b.concepts.length - a.concepts.length)[0];
  const isAnArm =
    arm.concepts.length > 1 &&
    design.some((sentence) => armsIn(sentence, vocabulary).some((other) => isSame(other, arm)));
  const hasOptionalPartner = design.some((sentence) => sentence.includes(`${arm.name} with or without`));
  if (givenAlone || isAnArm || hasOptionalPartner) return arm;
  const [shared] = design
    .filter((sentence) => GIVEN_TO_ALL.test(sentence))
    .flatMap((sentence) => armsIn(sentence.replace(GIVEN_TO_ALL, ""), vocabulary));
  const withShared =
    shared && !isPartOf(arm, shared)
      ? { name: `${arm.name} with ${shared.name}`, concepts: [...arm.concepts, ...shared.concepts] }
      : arm;
  // Of "A with or without B", the arm that is called by B is the one with it.
  return longest
    ? { ...longest, name: longest.name.replace(`with or without ${arm.name}`, `plus ${arm.name}`) }
    : withShared;
}
