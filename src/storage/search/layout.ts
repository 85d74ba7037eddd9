import type { Scope } from "../../domain/stores/scope.js";

/** Where a value is in an ascending list, or else -1. */
export function placeIn(ascending: Int32Array, value: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] as number) < value) low = middle + 1;
    else high = middle;
  }
  return ascending[low] === value ? low : -1;
}

/** The library's chunks in the order of their ids. What a search knows of each is in a typed array, at the chunk's place. */
export class Layout {
  private readonly masks = new WeakMap<Scope, Uint8Array>();

  constructor(
    readonly ids: Int32Array,
    private readonly bySection: ReadonlyMap<number, readonly number[]>,
    private readonly documents: readonly { id: string; sample: boolean; places: readonly number[] }[],
  ) {}

  /** 1 at the place of each chunk that is in the scope. */
  maskOf(scope: Scope): Uint8Array {
    const known = this.masks.get(scope);
    if (known) return known;
    const mask = new Uint8Array(this.ids.length);
    for (const places of this.placesIn(scope)) for (const place of places) mask[place] = 1;
    this.masks.set(scope, mask);
    return mask;
  }

  countOf(scope: Scope): number {
    return this.placesIn(scope).reduce((sum, { length }) => sum + length, 0);
  }

  idsOf(scope: Scope): number[] {
    return this.placesIn(scope).flatMap((places) => places.map((place) => this.ids[place] as number));
  }

  private placesIn({ sample, sectionIds, without }: Scope): (readonly number[])[] {
    if (sectionIds) return Array.from(new Set(sectionIds), (id) => this.bySection.get(id) ?? []);
    const leftOut = new Set(without);
    return this.documents.filter((one) => one.sample === sample && !leftOut.has(one.id)).map(({ places }) => places);
  }
}

/** A long list comes from either database several times faster as one JSON text than as rows. */
export function numbersIn(list: string): number[] {
  return JSON.parse(list) as number[];
}
