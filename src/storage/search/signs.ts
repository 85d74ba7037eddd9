import { bestPlaces } from "./best.js";
import { placeIn } from "./layout.js";

/** A bit for each dimension of each vector: whether it lies above the library's centre there. 48 bytes for 384. */
export class Signs {
  private readonly width: number;
  private readonly bytes: Uint8Array;
  private readonly isHeld: Uint8Array;
  private readonly scores: Float64Array;

  /** `ids` are a layout's. The dimensions are a multiple of 32. */
  constructor(
    readonly ids: Int32Array,
    readonly embedder: string,
    readonly centre: Float32Array,
  ) {
    this.width = centre.length / 8;
    this.bytes = new Uint8Array(ids.length * this.width);
    this.isHeld = new Uint8Array(ids.length);
    this.scores = new Float64Array(ids.length);
  }

  /** For the next edition of the library. A chunk keeps its vector for as long as it keeps its id. */
  carriedTo(ids: Int32Array): Signs {
    const next = new Signs(ids, this.embedder, this.centre);
    next.put(
      Array.from(this.ids, (id, place) => (this.isHeld[place] ? id : -1)),
      this.bytes,
    );
    return next;
  }

  /** The ids of the chunks in a scope whose signs are not here. */
  lacking(mask: Uint8Array): number[] {
    const ids: number[] = [];
    for (let place = 0; place < mask.length; place += 1) {
      if (mask[place] && !this.isHeld[place]) ids.push(this.ids[place] as number);
    }
    return ids;
  }

  put(ids: readonly number[], bytes: Uint8Array): void {
    for (const [row, id] of ids.entries()) {
      const place = placeIn(this.ids, id);
      if (place < 0) continue;
      this.bytes.set(bytes.subarray(row * this.width, (row + 1) * this.width), place * this.width);
      this.isHeld[place] = 1;
    }
  }

  /**
   * The ids of the chunks that seem nearest to a query of unit length. It keeps its precision, and each byte of signs looks up its part of
   * the product, which ranks better than counting the bits that differ.
   */
  shortlist(query: Float32Array, mask: Uint8Array, count: number): number[] {
    const [words, width] = [new Int32Array(this.bytes.buffer), this.width / 4];
    const parts = partsOfProduct(query);
    const scores = this.scores.fill(Number.NEGATIVE_INFINITY);
    for (let place = 0; place < mask.length; place += 1) {
      if (mask[place] && this.isHeld[place]) scores[place] = product(words, place * width, (place + 1) * width, parts);
    }
    return bestPlaces(scores, Number.NEGATIVE_INFINITY, count).map((place) => this.ids[place] as number);
  }
}

/** Whole numbers add faster, and at two bytes each the table stays in the processor's nearest cache. */
const PRECISION = 8192;

/** For each eight dimensions and each byte, the sum of the query where the byte has a bit. The lowest bit is the first. */
function partsOfProduct(query: Float32Array): Int16Array {
  const parts = new Int16Array(query.length * 32);
  for (const [dimension, value] of query.entries()) {
    const [start, bit] = [(dimension >> 3) * 256, 1 << (dimension % 8)];
    for (let lower = 0; lower < bit; lower += 1) {
      parts[start + bit + lower] = (parts[start + lower] as number) + Math.round(value * PRECISION);
    }
  }
  return parts;
}

/** Takes four bytes at a time, the lowest first. */
function product(words: Int32Array, from: number, to: number, parts: Int16Array): number {
  let sum = 0;
  for (let at = from, table = 0; at < to; at += 1, table += 1024) {
    const word = words[at] as number;
    const low = (parts[table | (word & 255)] as number) + (parts[table | 256 | ((word >> 8) & 255)] as number);
    const high = (parts[table | 512 | ((word >> 16) & 255)] as number) + (parts[table | 768 | (word >>> 24)] as number);
    sum = (sum + low + high) | 0;
  }
  return sum;
}
