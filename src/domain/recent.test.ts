import { expect, it } from "vitest";
import type { Vocabulary } from "./library/vocabulary.js";
import { Recent, remembering } from "./recent.js";

it("keeps what is in use, and never more than twice its weight", () => {
  const recent = new Recent<number>(10, () => 2);
  const keys = Array.from({ length: 100 }, (_, place) => String(place));
  recent.keep("in use", -1);
  for (const key of keys) {
    recent.keep(key, 0);
    expect(recent.get("in use")).toBe(-1);
  }
  expect(recent.get("99")).toBe(0);
  expect(keys.slice(0, 90).filter((key) => recent.get(key) !== undefined)).toEqual([]);
});

it("reads a text once for each vocabulary, even where it finds nothing", () => {
  const texts: string[] = [];
  const read = remembering(10_000, (text) => {
    texts.push(text);
    return null;
  });
  const [first, second] = [{}, {}] as [Vocabulary, Vocabulary];
  for (const vocabulary of [first, first, second]) for (const text of ["a", "b"]) read(text, vocabulary);
  expect(texts).toEqual(["a", "b", "a", "b"]);
});
