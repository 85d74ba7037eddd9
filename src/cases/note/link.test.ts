import fc from "fast-check";
import { expect, it } from "vitest";
import { loadVocabulary } from "../../terminology/core-vocabulary.js";
import { link } from "./link.js";

const vocabulary = loadVocabulary();
const PLAIN = { negated: false, family: false, history: false, suspected: false };

it.each([
  ["She has melanoma", {}],
  ["No evidence of melanoma", { negated: true }],
  ["Her father had melanoma", { family: true }],
  ["History of melanoma", { history: true }],
  ["A mole suspicious for melanoma", { suspected: true }],
  ["No pain, but melanoma", {}],
])("links %j as %j", (text, marks) => {
  const last = link(text, vocabulary).at(-1);
  expect(last).toMatchObject({ concept: { id: "melanoma" }, start: text.indexOf("melanoma"), end: text.length });
  expect(last).toMatchObject({ ...PLAIN, ...marks });
});

const linked = (text: string) =>
  link(text, vocabulary)
    .map(({ concept }) => concept.id)
    .join(" ");

it.each([
  ["Gallbladder cancer (GBC) is rare. GBCs spread early.", "gallbladder-cancer gallbladder-cancer gallbladder-cancer"],
  ["GBC (gallbladder cancer)", "gallbladder-cancer gallbladder-cancer"],
  ["malignant mesothelioma (MM; 3 cases). MM", "mesothelioma mesothelioma mesothelioma"],
  ["advanced ovarian cancer (AOC), AOC-related, non-AOC", "ovarian-cancer ovarian-cancer ovarian-cancer"],
  ["Percutaneous coronary intervention (PCI). SCLC. PCI", "small-cell-lung-cancer"],
  ["Barcelona Clinic Liver Cancer (BCLC), BCLC", "liver-cancer"],
  ["cisplatin and etoposide (CE), CE", "cisplatin etoposide"],
  ["Adriamycin and cyclophosphamide (AC)", "doxorubicin cyclophosphamide ac"],
  ["autologous stem cell transplant (SCT)", "autologous-stem-cell-transplant hematopoietic-stem-cell-transplant"],
  ["melanoma (UK). UK", "melanoma"],
  ["melanoma (Mel). Mel", "melanoma"],
  ["MM (seen by the melanoma team, on the myeloma ward)", "multiple-myeloma melanoma multiple-myeloma"],
])("reads the abbreviations that %j defines", (text, ids) => expect(linked(text)).toBe(ids));

it("gives links in order, within the text and without overlaps, whatever the text", () => {
  const pieces = [
    "malignant mesothelioma",
    "(MM)",
    "MM",
    "(",
    ")",
    "-",
    "B",
    "ALL",
    "AC",
    "T",
    "s",
    " ",
    "İ",
    "😀",
    "肺癌",
  ];
  const property = fc.property(fc.array(fc.constantFrom(...pieces)), fc.constantFrom("", " "), (parts, joiner) => {
    const text = parts.join(joiner);
    const offsets = [...link(text, vocabulary).flatMap(({ start, end }) => [start, end]), text.length];
    expect(offsets).toEqual(offsets.toSorted((first, second) => first - second));
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

it.each(["MM ", "a b (AB) ", "(", "AB-", "non-"])("links a name after 100,000 characters of %j", (piece) => {
  const text = `gallbladder cancer (GBC) ${piece.repeat(100_000 / piece.length)}x. GBC`;
  expect(link(text, vocabulary).at(-1)).toMatchObject({ concept: { id: "gallbladder-cancer" }, end: text.length });
});

it("gives a gloss the context of the name before it", () => {
  const links = link("No renal cell carcinoma (RCC). Renal cell carcinoma (RCC) was ruled out.", vocabulary);
  expect(links.map(({ negated }) => negated)).toEqual([true, true, true, true]);
});
