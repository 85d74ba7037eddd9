import { Recent } from "../../domain/recent.js";
import type { PhraseMatches } from "../../domain/stores/library-store.js";
import type { Scope } from "../../domain/stores/scope.js";
import { bestPlaces } from "./best.js";
import type { Matches } from "./bm25.js";
import { type Layout, placeIn } from "./layout.js";

interface Holders {
  places: Int32Array;
  scores: Float64Array;
}

/** At 12 bytes each, so what is remembered stays under 60 MB. */
const MOST_HOLDERS = 2_500_000;

/** In holders: what a phrase takes beside them. */
const LEAST_WEIGHT = 50;

/**
 * BM25 is a sum over the words of a query, so each word's part is read once and serves every later query and scope.
 * The words that are dear to read are the common ones, and those come again. It serves one edition of the library.
 */
export class WordSearch {
  private readonly recent = new Recent<Holders>(MOST_HOLDERS, ({ places }) => places.length + LEAST_WEIGHT);
  /** Every search uses it in turn, and none waits meanwhile. */
  private readonly sums: Float64Array;

  constructor(
    private readonly layout: Layout,
    private readonly read: (phrases: readonly string[]) => Promise<Matches[]>,
  ) {
    this.sums = new Float64Array(layout.ids.length);
  }

  async search(terms: readonly string[], scope: Scope, limit: number): Promise<{ id: number; score: number }[]> {
    const mask = this.layout.maskOf(scope);
    const holders = await this.holdersOf(terms);
    const sums = this.sums.fill(0);
    for (const { places, scores } of holders) {
      for (let row = 0; row < places.length; row += 1) {
        const place = places[row] as number;
        if (mask[place]) sums[place] = (sums[place] as number) + (scores[row] as number);
      }
    }
    return bestPlaces(sums, 0, limit).map((place) => ({
      id: this.layout.ids[place] as number,
      score: sums[place] as number,
    }));
  }

  async findPhrase(terms: readonly string[], scope: Scope, chunkIds: readonly number[] = []): Promise<PhraseMatches> {
    const mask = this.layout.maskOf(scope);
    const [{ places }] = (await this.holdersOf([terms.join(" ")])) as [Holders];
    let count = 0;
    for (let row = 0; row < places.length; row += 1) count += mask[places[row] as number] as number;
    const among = [...new Set(chunkIds)].filter((id) => {
      const place = placeIn(this.layout.ids, id);
      return mask[place] && placeIn(places, place) >= 0;
    });
    return { count, among: among.sort((first, second) => first - second) };
  }

  private async holdersOf(phrases: readonly string[]): Promise<Holders[]> {
    const known = new Map(phrases.map((phrase) => [phrase, this.recent.get(phrase)]));
    const missing = [...known.keys()].filter((phrase) => !known.get(phrase));
    for (const [index, matches] of (missing.length > 0 ? await this.read(missing) : []).entries()) {
      const [phrase, holders] = [missing[index] as string, this.placed(matches)];
      known.set(phrase, holders);
      // What the library does not say is the case's own, and is not kept.
      if (holders.places.length > 0) this.recent.keep(phrase, holders);
    }
    return phrases.map((phrase) => known.get(phrase) as Holders);
  }

  /** Leaves out a chunk that another process has added since the layout was read. */
  private placed({ ids, scores }: Matches): Holders {
    const holders = { places: new Int32Array(ids.length), scores: new Float64Array(ids.length) };
    const all = this.layout.ids;
    let [place, count] = [0, 0];
    for (let row = 0; row < ids.length; row += 1) {
      while (place < all.length && (all[place] as number) < (ids[row] as number)) place += 1;
      if (all[place] !== ids[row]) continue;
      holders.places[count] = place;
      holders.scores[count] = scores[row] as number;
      count += 1;
    }
    return { places: holders.places.subarray(0, count), scores: holders.scores.subarray(0, count) };
  }
}
