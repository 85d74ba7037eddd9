import type { CaseFacts, FactName, FactSource } from "../../domain/case/case-facts.js";
import { type HeldFact, heldFacts, LISTED_FACTS } from "../../domain/case/case-sources.js";
import type { Span } from "./wording.js";

/** A fact, or for one of a list, the fact and its value. */
export type FactKey = FactName | `${FactName} ${string}`;

interface Grounds {
  spans: Span[];
  bases: FactKey[];
  keepsEarlier: boolean;
}

/** A long note repeats itself, and a reader checks a fact against a few places at most. */
const MOST_SOURCES = 4;

function keyOf({ fact, value }: HeldFact): FactKey {
  return LISTED_FACTS.includes(fact) ? `${fact} ${value}` : fact;
}

/** What the readers of one turn rested each fact on. */
export class Trail {
  private readonly grounds = new Map<FactKey, Grounds>();

  constructor(private readonly text: string) {}

  cite(key: FactKey, ...spans: (Span | undefined)[]): void {
    const { spans: cited } = this.groundsOf(key);
    for (const span of spans) if (span && cited.length < MOST_SOURCES) cited.push(span);
  }

  /** The fact follows from others, of this turn or an earlier one, and so has their words. */
  derive(key: FactKey, ...bases: FactKey[]): void {
    this.groundsOf(key).bases.push(...bases);
  }

  /** This turn adds to the fact, so the words of earlier turns still stand. */
  keep(key: FactKey): void {
    this.groundsOf(key).keepsEarlier = true;
  }

  /** The words behind each fact that holds: this turn's, or else those that an earlier turn had for the same value. */
  sourcesOf(facts: Omit<CaseFacts, "sources">, earlier: readonly FactSource[]): FactSource[] {
    const held = new Map(heldFacts(facts).map((fact) => [keyOf(fact), fact]));
    const resolve = (key: FactKey, path: readonly FactKey[]): FactSource[] => {
      const fact = held.get(key);
      if (!fact || path.includes(key)) return [];
      const { spans, bases, keepsEarlier } = this.groundsOf(key);
      const own = [
        ...spans.map((span) => this.quote(fact, span, facts.turn)),
        ...bases.flatMap((base) => resolve(base, [...path, key])),
      ];
      const carried = earlier.filter(
        (source) => keyOf(source) === key && (keepsEarlier || (own.length === 0 && source.value === fact.value)),
      );
      const byPlace = new Map([...carried, ...own].map((source) => [`${source.turn} ${source.start}`, source]));
      return [...byPlace.values()].slice(-MOST_SOURCES).map((source) => ({ ...source, ...fact }));
    };
    return [...held.keys()].flatMap((key) => resolve(key, []));
  }

  private quote(fact: HeldFact, span: Span, turn: number): FactSource {
    const written = this.text.slice(span.start, span.end);
    const words = written.trim();
    const start = span.start + written.indexOf(words);
    return { ...fact, turn, start, end: start + words.length, words };
  }

  private groundsOf(key: FactKey): Grounds {
    const grounds = this.grounds.get(key) ?? { spans: [], bases: [], keepsEarlier: false };
    this.grounds.set(key, grounds);
    return grounds;
  }
}
