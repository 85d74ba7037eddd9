import { populationWording } from "../applicability/wording.js";
import { levelStrength, strongestLevel } from "../domain/evidence-level.js";
import { type PassageLine, passageLines } from "../domain/passage-text.js";
import type { Span } from "../domain/sentences.js";
import type { Concept, Vocabulary } from "../domain/vocabulary.js";
import { type Stance, type StanceKind, stanceOf } from "./stance.js";
import { componentsOf, specificity, therapyPhrases } from "./therapy-phrases.js";
import { stanceWording, withoutAsides } from "./wording.js";

export interface Therapy {
  name: string;
  concepts: Concept[];
}

/** A therapy that a passage puts forward, or advises against, with the words in which it does. */
export interface Offer extends Therapy {
  kind: Exclude<StanceKind, "failed"> | "listed";
  /** From 0 to about 1.5: how firmly the source stands behind it. */
  strength: number;
  /** The sentence that recommends it or reports its result. */
  claim: Span;
  /** What says whom the claim is about: its list's lead-in, or the opening of its trial. */
  context: Span[];
  /** A result of the same trial that showed no gain in survival. */
  caveat: Span | null;
}

const STRENGTHS: Record<Offer["kind"], number> = {
  prefers: 1,
  won: 0.8,
  approved: 0.75,
  against: 0.7,
  listed: 0.6,
  allows: 0.55,
  reported: 0.45,
};

/** What a heading or list item says besides the therapy: `Treatment with`, `Addition of`, `for patients with…`. */
const NAME_PREFIX =
  /^(?:(?:first|second|third)-line |addition of (?:an? )?|treatment with |(?:the )?(?:use|role) of )/i;
const NAME_SUFFIX =
  /(?:,? (?:for|in(?! combination)|if|when|as|after|to(?= \w+ )|is|are|may|can|has|have|should|that|which) |[:;] ).*$|[.:]$/i;
const LONGEST_NAME = 110;

/** The therapy that a heading or a list item names, in its own words. A comparison of two names none. */
export function therapyNamedBy(text: string, vocabulary: Vocabulary): Therapy | null {
  const label = withoutAsides(text)
    .replace(/\s+/g, " ")
    .replace(/ ([,.])/g, "$1")
    .trim();
  if (/\b(?:versus|vs\.?|compared)\b|^(?:omission|timing|duration|selection|sequencing|complications) /i.test(label))
    return null;
  const name = label.replace(NAME_PREFIX, "").replace(NAME_SUFFIX, "");
  const phrases = therapyPhrases(name, vocabulary);
  const [first] = phrases;
  if (!first) return null;
  return name.length > LONGEST_NAME ? first : { name, concepts: phrases.flatMap(({ concepts }) => concepts) };
}

class OfferReader {
  private readonly heading: Therapy | null;

  constructor(
    private readonly text: string,
    headings: readonly string[],
    private readonly vocabulary: Vocabulary,
  ) {
    this.heading = therapyNamedBy(headings.at(-1) ?? "", vocabulary);
  }

  read(): Offer[] {
    const offers: Offer[] = [];
    let leadIn: Span | undefined;
    for (const group of groupsOf(passageLines(this.text))) {
      const [head] = group;
      if (!head || head.kind === "row") continue;
      const listing = head.kind === "item" && leadIn !== undefined && !this.isStudy(head);
      offers.push(...(listing && leadIn ? this.listed(group, leadIn) : this.stated(group)));
      if (head.kind === "paragraph") leadIn = head.sentences.slice(-1).find((span) => this.introducesOptions(span));
    }
    return offers.filter(
      ({ claim, context }) => ![claim, ...context].some((span) => this.says(span, populationWording("experimental"))),
    );
  }

  private words({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  private says(span: Span, pattern: RegExp): boolean {
    return pattern.test(this.words(span));
  }

  private isStudy({ sentences: [first] }: PassageLine): boolean {
    return first !== undefined && first.end - first.start > 60 && this.says(first, stanceWording("study"));
  }

  private introducesOptions(span: Span): boolean {
    return this.says(span, stanceWording("options-lead-in")) && !this.says(span, stanceWording("not-options-lead-in"));
  }

  /** An item of a list of options. One with named items under it is only their heading. */
  private listed(group: readonly PassageLine[], leadIn: Span): Offer[] {
    const offers = group.flatMap((line, index): Offer[] => {
      const [first] = line.sentences;
      const therapy = first && therapyNamedBy(this.words(first), this.vocabulary);
      const stance = first && stanceOf(this.words(first), this.vocabulary)?.kind;
      if (!first || !therapy || stance === "failed" || stance === "against") return [];
      const parent = group.slice(0, index).findLast(({ depth }) => depth < line.depth)?.sentences[0];
      const claim = { start: first.start, end: (line.sentences[1] ?? first).end };
      const strength = (stance === "prefers" ? STRENGTHS.prefers : STRENGTHS.listed) + this.gradeBonus(claim);
      return [
        { ...therapy, kind: "listed", strength, claim, context: parent ? [leadIn, parent] : [leadIn], caveat: null },
      ];
    });
    const named = offers.filter(({ concepts }) => specificity(concepts) === 2);
    return named.length > 0 ? named : offers;
  }

  /** A paragraph, or a trial with its results. */
  private stated(group: readonly PassageLine[]): Offer[] {
    const sentences = group
      .flatMap((line) => line.sentences)
      .map((span) => ({ span, stance: stanceOf(this.words(span), this.vocabulary) }));
    const overallSurvival = /\bOS\b|overall survival/;
    return sentences.flatMap(({ span, stance }, index): Offer[] => {
      if (!stance || stance.kind === "failed" || this.says(span, /:$/)) return [];
      const isResult = stance.kind === "won" || stance.kind === "reported";
      const opening = isResult
        ? sentences.slice(0, index + 1).find((earlier) => this.says(earlier.span, stanceWording("study")))
        : undefined;
      const therapy = this.therapyOf(stance, opening?.span);
      if (!therapy) return [];

      const trial = isResult ? sentences.slice(opening ? sentences.indexOf(opening) : 0) : [];
      const outcomes = trial.filter((other) => this.says(other.span, stanceWording("good-outcome")));
      const failures = outcomes.filter((other) => other.stance?.kind === "failed");
      // The first outcome reported is the main one. A gain in a subgroup or a lesser one does not undo its failure.
      const mainFailed = outcomes.find((other) => other.stance)?.stance?.kind === "failed";
      const savedByOverallSurvival =
        stance.kind === "won" &&
        this.says(span, overallSurvival) &&
        !failures.some((other) => this.says(other.span, overallSurvival));
      if (mainFailed && !savedByOverallSurvival) return [];
      const key = componentsOf(therapy.concepts).join();
      const lost = trial.some((other) =>
        other.stance?.beaten.some(({ concepts }) => componentsOf(concepts).join() === key),
      );
      if (
        lost ||
        (stance.kind === "reported" && (failures.length > 0 || (opening && this.says(opening.span, /random/))))
      )
        return [];

      const caveat = failures.find((other) => this.says(other.span, overallSurvival))?.span ?? null;
      const survivalBonus = stance.kind === "won" && this.says(span, overallSurvival) ? 0.1 : 0;
      const strength = STRENGTHS[stance.kind] + this.gradeBonus(span) + survivalBonus - (caveat ? 0.15 : 0);
      const context = opening && opening.span !== span ? [opening.span] : [];
      return [
        { name: therapy.name, concepts: therapy.concepts, kind: stance.kind, strength, claim: span, context, caveat },
      ];
    });
  }

  private gradeBonus(span: Span): number {
    return 0.3 * levelStrength(strongestLevel(this.words(span)));
  }

  /** The fullest name for a stance's subject, from the sentence, the heading or the opening of the trial. */
  private therapyOf({ kind, subject, beaten }: Stance, opening: Span | undefined): Therapy | null {
    const { heading } = this;
    if (kind === "against") return subject;
    const within = (inner: Therapy, outer: Therapy): boolean =>
      componentsOf(inner.concepts).every((id) => componentsOf(outer.concepts).includes(id));
    const namedHeading = heading && specificity(heading.concepts) === 2 ? heading : null;
    if (subject && namedHeading && within(subject, namedHeading)) {
      // Under "A plus B", a sentence in which A alone did best is no offer of the pair.
      const wonAlone = beaten.some((arm) => within(subject, arm));
      return wonAlone ? subject : namedHeading;
    }
    if (subject && (specificity(subject.concepts) > 0 || beaten.length > 0)) return subject;
    if (subject) return namedHeading ? null : subject;
    if (namedHeading) return namedHeading;
    const arms = opening
      ? therapyPhrases(this.words(opening), this.vocabulary).filter(({ concepts }) => specificity(concepts) === 2)
      : [];
    const [arm] = arms.filter((candidate) => !beaten.some((other) => within(candidate, other)));
    return arm && (arms.length === 1 || kind === "won") ? arm : null;
  }
}

/** Each paragraph, and each top item with those under it. */
function groupsOf(lines: readonly PassageLine[]): PassageLine[][] {
  const groups: PassageLine[][] = [];
  for (const line of lines) {
    const last = groups.at(-1);
    if (last && line.depth > 0) last.push(line);
    else groups.push([line]);
  }
  return groups;
}

/** What a passage offers, whoever the patient is. An arm that lost its trial is not among it. */
export function offersIn(passage: { text: string; headings: readonly string[] }, vocabulary: Vocabulary): Offer[] {
  return new OfferReader(passage.text, passage.headings, vocabulary).read();
}
