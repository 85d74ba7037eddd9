import { type Kysely, sql } from "kysely";
import type { Scope, StoredDocument } from "../../domain/stores/library-store.js";
import type { Dialect } from "../stores/dialect.js";
import type { Tables } from "../stores/tables.js";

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

  private constructor(
    readonly ids: Int32Array,
    private readonly bySection: ReadonlyMap<number, readonly number[]>,
    private readonly documents: readonly { id: string; sample: boolean; places: readonly number[] }[],
  ) {}

  /** Reads two indexes, and no chunk's row. A chunk of another document than these is in no scope of documents. */
  static async read(db: Kysely<Tables>, { jsonList }: Dialect, documents: readonly StoredDocument[]): Promise<Layout> {
    const chunks = await db
      .selectFrom("chunks")
      .select([jsonList(sql`id`).as("ids"), jsonList(sql`section_id`).as("sections")])
      .executeTakeFirstOrThrow();
    const [unsorted, sectionIds] = [numbersIn(chunks.ids), numbersIn(chunks.sections)];
    const ids = Int32Array.from(unsorted).sort();
    const bySection = new Map<number, number[]>();
    for (const [row, sectionId] of sectionIds.entries()) {
      const place = placeIn(ids, unsorted[row] as number);
      if (!bySection.get(sectionId)?.push(place)) bySection.set(sectionId, [place]);
    }
    const sections = await db
      .selectFrom("sections")
      .select(["document_id", jsonList(sql`id`).as("ids")])
      .groupBy("document_id")
      .execute();
    const sectionsOf = new Map(sections.map((row) => [row.document_id, numbersIn(row.ids)]));
    const placesOf = (id: string): number[] => (sectionsOf.get(id) ?? []).flatMap((own) => bySection.get(own) ?? []);
    return new Layout(
      ids,
      bySection,
      documents.map(({ id, sample }) => ({ id, sample, places: placesOf(id) })),
    );
  }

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
