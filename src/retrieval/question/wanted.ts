import type { Concept, Vocabulary } from "../../domain/library/vocabulary.js";
import { patternRules } from "../../domain/rules.js";

const QUANTITIES = ["dose", "size", "time", "figure"] as const;

type Quantity = (typeof QUANTITIES)[number];

export const wantedWording = patternRules<
  | `${"asks" | "gives"}-${Quantity | "harm"}`
  | "gives-result"
  | `asks-${"therapy" | "drug" | "design"}`
  | `heading-${"therapy" | "description"}`
  | "study-design"
  | "lists-remedies"
  | "helps"
  | "fails"
>("question-wanted.yaml");

/** More complaints than this are a history, and none of them the question. */
const MOST_COMPLAINTS = 3;

function complaintsOf(question: string, vocabulary: Vocabulary): Concept[] {
  const complaintsIn = (text: string): Concept[] => {
    const found = vocabulary.find(text).flatMap(({ concept }) => (concept.kind === "finding" ? [concept] : []));
    const narrowest = found.filter(({ id }) => !found.some((other) => other.id !== id && vocabulary.isA(other.id, id)));
    return [...new Set(narrowest)];
  };
  const asked = complaintsIn(question.split(/(?<=[.?!]) /).at(-1) ?? "");
  const complaints = asked.length > 0 ? asked : complaintsIn(question);
  return complaints.length > MOST_COMPLAINTS ? [] : complaints;
}

/** The kind of answer that a question expects. The encoders match a question's subject, and hardly notice this. */
export class Wanted {
  readonly quantities: readonly Quantity[];
  readonly therapy: boolean;
  readonly harm: boolean;
  /** A request for a remedy without its story, which leads the encoders astray: `Treatment of dyspnea`. */
  readonly remedy: string | null;
  private readonly complaints: readonly Concept[];
  private readonly named: ReadonlySet<string>;

  constructor(
    question: string,
    private readonly vocabulary: Vocabulary,
  ) {
    this.quantities = QUANTITIES.filter((quantity) => wantedWording(`asks-${quantity}`).test(question));
    this.therapy = wantedWording("asks-therapy").test(question);
    this.harm = wantedWording("asks-harm").test(question);
    this.named = new Set(vocabulary.find(question).map(({ concept }) => concept.id));
    this.complaints = this.therapy ? complaintsOf(question, vocabulary) : [];
    const what = wantedWording("asks-drug").test(question) ? "drug treatment" : "treatment";
    const names = this.complaints.map(({ name }) => name).join(" and ");
    this.remedy = names ? `What is the most effective ${what} of ${names}?` : null;
  }

  quantitiesIn(text: string): Quantity[] {
    return this.quantities.filter((quantity) => wantedWording(`gives-${quantity}`).test(text));
  }

  /** The drugs that a text names and the question does not. */
  otherDrugsIn(text: string): string[] {
    const drugs = this.vocabulary
      .find(text)
      .filter(({ concept }) => ["drug", "drugClass", "regimen"].includes(concept.kind) && !this.named.has(concept.id));
    return [...new Set(drugs.map(({ concept }) => concept.id))];
  }

  /** From -1 to 1: whether the nearest heading that tells either way stands over what was asked. */
  ofHeadings(headings: readonly string[]): number {
    if (this.harm && headings.some((heading) => wantedWording("gives-harm").test(heading))) return 1;
    if (!this.therapy) return 0;
    if (wantedWording("heading-description").test(headings.at(-1) ?? "")) return -1;
    return Number(headings.some((heading) => wantedWording("heading-therapy").test(heading)));
  }

  /** For a remedy: 1 under a heading that names the complaint, and -1 under one on a drug that was tried already. */
  ofSubject(headings: readonly string[]): number {
    if (!this.remedy) return 0;
    const named = headings.flatMap((heading) => this.vocabulary.find(heading)).map(({ concept }) => concept);
    const isTried = named.some(({ id, kind }) => kind === "drug" && this.named.has(id));
    const isOwn = named.some(({ id }) => this.complaints.some((complaint) => this.vocabulary.isA(id, complaint.id)));
    return Number(isOwn) - Number(isTried);
  }

  /** The share of the kinds asked for that a text gives. */
  shareIn(text: string): number {
    const given = this.quantitiesIn(text).length + Number(this.therapy && this.otherDrugsIn(text).length > 0);
    return given / (this.quantities.length + Number(this.therapy) || 1);
  }
}

/** The cross-encoder's logits for a question, met halfway by those for its `remedy`, where it has one. */
export function meanLogits(own: number[] | null, plain: number[] | null | undefined): number[] | null {
  return own?.map((logit, index) => (logit + (plain?.[index] ?? logit)) / 2) ?? null;
}
