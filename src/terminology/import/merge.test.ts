import fc from "fast-check";
import { expect, it } from "vitest";
import { systemOf } from "../codes.js";
import { mergedGroups } from "./merge.js";

const said = (code: string, codeName: string, other: string, otherName: string | null, contested = false) => ({
  code,
  codeName,
  other,
  otherName,
  contested,
});

it("joins through a code that no file names, which is never the id", () => {
  const groups = mergedGroups([said("MONDO:1", "a", "NCIT:C1", null), said("DOID:1", "b", "NCIT:C1", null)], new Map());
  expect(groups).toEqual([["DOID:1", "MONDO:1", "NCIT:C1"]]);
});

it("joins a term with two codes of one system to the one with its name", () => {
  const equivalences = [
    said("DOID:1", "red fever", "NCIT:C1", "Late Red Fever"),
    said("DOID:1", "red fever", "NCIT:C2", "Red Fever"),
  ];
  expect(mergedGroups(equivalences, new Map())).toEqual([["NCIT:C2", "DOID:1"]]);
});

it("keeps two core concepts apart", () => {
  const core = new Map([
    ["NCIT:C1", "fever"],
    ["NCIT:C2", "red fever"],
  ]);
  const equivalences = [said("DOID:1", "red fever", "NCIT:C1", null), said("DOID:1", "red fever", "NCIT:C2", null)];
  expect(mergedGroups(equivalences, core)).toEqual([["NCIT:C2", "DOID:1"]]);
});

it("gives a contested code only to the term with its name", () => {
  const claim = (code: string, name: string) => said(code, name, "NCIT:C1", "Fever", true);
  expect(mergedGroups([claim("DOID:1", "red fever"), claim("DOID:2", "blue fever")], new Map())).toEqual([]);
  expect(mergedGroups([claim("DOID:1", "red fever"), claim("DOID:2", "fevers")], new Map())).toEqual([
    ["NCIT:C1", "DOID:2"],
  ]);
});

it("never repeats a code or a system, and does not depend on the order of the files", () => {
  const code = fc.tuple(fc.constantFrom("NCIT", "DOID", "UMLS"), fc.nat(4)).map((parts) => parts.join(":"));
  const property = fc.property(fc.array(fc.tuple(code, code)), (pairs) => {
    const equivalences = pairs.map(([one, other]) => said(one, one, other, other));
    const groups = mergedGroups(equivalences, new Map());
    expect(new Set(groups.flat()).size).toBe(groups.flat().length);
    for (const group of groups) expect(new Set(group.map(systemOf)).size).toBe(group.length);
    expect(mergedGroups(equivalences.toReversed(), new Map())).toEqual(groups);
  });
  fc.assert(property, { seed: 1 });
});
