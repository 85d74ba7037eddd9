import type { ConceptKind, Mention, Vocabulary } from "../../domain/library/vocabulary.js";
import { Context } from "./context.js";
import { withoutListCommas } from "./lists.js";
import { findMentions, withoutGlossBrackets } from "./mentions.js";
import { splitSentences } from "./sentences.js";
import { Trail } from "./trail.js";
import { findAll, fold, intersect, type Match, overlapping, type Span, widen } from "./wording.js";

/** A text with its sentences, concepts and cues, worked out once for all the readers. */
export class Note {
  readonly folded: string;
  readonly sentences: readonly Span[];
  readonly mentions: readonly Mention[];
  readonly context: Context;
  readonly trail: Trail;
  /** One for each character that is about another cancer than the one in question. */
  private readonly asides: Uint8Array;

  constructor(
    readonly text: string,
    readonly vocabulary: Vocabulary,
  ) {
    this.folded = fold(text);
    this.sentences = splitSentences(text, this.folded);
    this.mentions = findMentions(text, this.folded, vocabulary);
    const unbracketed = withoutGlossBrackets(this.folded, this.mentions, vocabulary);
    this.context = new Context(withoutListCommas(text, unbracketed, this.mentions), this.sentences);
    this.trail = new Trail(text);
    this.asides = new Uint8Array(text.length);
  }

  find(pattern: RegExp): Match[] {
    return findAll(pattern, this.folded);
  }

  /** The matches that the note asserts of this patient's present cancer. */
  findAffirmed(pattern: RegExp): Match[] {
    return this.find(pattern).filter((match) => this.affirms(match));
  }

  mentionsOf(...kinds: ConceptKind[]): Mention[] {
    return this.mentions.filter(({ concept }) => kinds.includes(concept.kind));
  }

  mentionsIn(range: Span, ...kinds: ConceptKind[]): Mention[] {
    return overlapping(this.mentions, range).filter(({ concept }) => kinds.includes(concept.kind));
  }

  sentenceOf(span: Span): Span {
    return overlapping(this.sentences, { start: span.start, end: span.start + 1 })[0] ?? span;
  }

  slice(span: Span): string {
    return this.folded.slice(span.start, span.end);
  }

  /** A span with some characters on each side, within its sentence. */
  around(span: Span, before: number, after = before): Span {
    return intersect(widen(span, before, after), this.sentenceOf(span));
  }

  before(span: Span, length: number): string {
    return this.folded.slice(this.around(span, length).start, span.start);
  }

  after(span: Span, length: number): string {
    return this.folded.slice(span.end, this.around(span, length).end);
  }

  setAside(span: Span): void {
    this.asides.fill(1, span.start, span.end);
  }

  /** Not about a relative, nor about another cancer. */
  concernsCase(span: Span): boolean {
    return !this.asides[span.start] && !this.context.has(span, "family");
  }

  affirms(span: Span): boolean {
    return this.concernsCase(span) && !this.context.has(span, "negated");
  }
}
