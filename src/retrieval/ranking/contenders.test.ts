import fc from "fast-check";
import { expect, test } from "vitest";
import type { Option } from "../../options/patient/for-patient.js";
import { bestOf } from "./contenders.js";
import { diversify } from "./diversify.js";

function candidate(key: string, score: number, trueLogit = 0) {
  const option = { key, name: key, kind: "listed", concepts: [], checks: [], about: [] } as unknown as Option;
  return { option, score, trueLogit };
}

const byTrueLogit = async (some: readonly { trueLogit: number }[]) => some.map(({ trueLogit }) => trueLogit);
const keysOf = (kept: readonly { option: Option }[]) => kept.map(({ option }) => option.key);

test("a passage too far behind to be kept is not reranked", async () => {
  const read: string[] = [];
  const kept = await bestOf([candidate("a", 4), candidate("b", 3.9), candidate("far", 1)], (some) => {
    read.push(...keysOf(some));
    return byTrueLogit(some);
  });
  expect([keysOf(kept), read]).toEqual([
    ["a", "b"],
    ["a", "b"],
  ]);
});

test("the sixth passage takes the place of one that the cross-encoder marks down", async () => {
  const five = ["a", "b", "c", "d", "e"].map((key, place) => candidate(key, 4 - place / 100, key === "b" ? -8 : 0));
  const kept = await bestOf([...five, candidate("f", 3.9)], byTrueLogit);
  expect(keysOf(kept)).toEqual(["a", "c", "d", "e", "f"]);
});

test("with the reranker down, the passages keep their order and have no logit", async () => {
  const kept = await bestOf([candidate("b", 3), candidate("a", 4)], async () => null);
  expect(kept.map(({ option, logit }) => [option.key, logit])).toEqual([
    ["a", null],
    ["b", null],
  ]);
});

test("of many passages that tie, fewer than half are reranked", async () => {
  const tied = Array.from({ length: 24 }, (_, place) => candidate(`option ${place}`, 4 - place / 1e4, place % 3));
  const read: unknown[] = [];
  const kept = await bestOf(tied, (some) => {
    read.push(...some);
    return byTrueLogit(some);
  });
  expect(kept).toHaveLength(5);
  expect(read.length).toBeLessThan(12);
});

test("among a few with no logit far above another, it keeps what reranking all would", async () => {
  const passage = fc.record({ score: fc.integer({ min: 0, max: 3000 }), logit: fc.integer({ min: 0, max: 1999 }) });
  await fc.assert(
    fc.asyncProperty(fc.array(passage, { maxLength: 8 }), async (passages) => {
      const all = passages.map(({ score, logit }, place) =>
        candidate(`option ${place}`, score / 1000 + place / 1e7, logit / 1000),
      );
      const exhaustive = diversify(all.map((one) => ({ ...one, score: one.score + 0.08 * one.trueLogit })));
      expect(keysOf(await bestOf(all, byTrueLogit))).toEqual(keysOf(exhaustive));
    }),
    { seed: 13 },
  );
});
