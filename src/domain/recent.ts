import type { Vocabulary } from "./library/vocabulary.js";

/** What was used of late, in bounded memory: it keeps up to twice `most` in weight, and forgets the older half at once. */
export class Recent<Value> {
  private newer = new Map<string, Value>();
  private older = new Map<string, Value>();
  private weight = 0;

  constructor(
    private readonly most: number,
    private readonly weigh: (value: Value, key: string) => number,
  ) {}

  get(key: string): Value | undefined {
    const value = this.newer.get(key);
    if (value !== undefined) return value;
    const old = this.older.get(key);
    return old === undefined ? undefined : this.keep(key, old);
  }

  keep(key: string, value: Value): Value {
    const weight = this.weigh(value, key);
    if (this.weight + weight > this.most) [this.older, this.newer, this.weight] = [this.newer, new Map(), 0];
    this.newer.set(key, value);
    this.weight += weight;
    return value;
  }
}

/** In characters. What is read from a text, however short, takes about this much beside it. */
const LEAST_WEIGHT = 200;

/**
 * Makes a reader remember what it made of the last `characters` of text. That is for the library's text, which is the
 * same for every patient, and never for a case's. What it gives is shared, so nobody may change it.
 */
export function remembering<Read extends object | null>(
  characters: number,
  read: (text: string, vocabulary: Vocabulary) => Read,
): (text: string, vocabulary: Vocabulary) => Read {
  const readings = new WeakMap<Vocabulary, Recent<Read>>();
  return (text, vocabulary) => {
    const recent = readings.get(vocabulary) ?? new Recent<Read>(characters, (_, key) => key.length + LEAST_WEIGHT);
    readings.set(vocabulary, recent);
    const known = recent.get(text);
    return known === undefined ? recent.keep(text, read(text, vocabulary)) : known;
  };
}
