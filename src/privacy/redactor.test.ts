import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { byRules, itRedacts, redactorWithoutModel } from "../../test/support/redactors.js";
import { recognise } from "./recogniser.js";
import { RECOGNISERS } from "./redactor.js";

const redactor = redactorWithoutModel();

it.each(RECOGNISERS)("finds its example, $type: $example", (recogniser) => {
  expect(recognise(recogniser, recogniser.example)).toHaveLength(1);
});

const MEDICINE = [
  "CA 19-9 1200, T2N1M0, 2/12 nodes, 5-FU 400 mg/m2, Lynch syndrome, Hodgkin lymphoma, KEYNOTE-189",
  "Enrolled on NCT03778229; EGFR c.2573T>G; paclitaxel on days 1/8/15",
  "Diagnosed in 2019, relapsed 4 months after platinum",
  "Will Keytruda help? Ann Arbor stage III, Karnofsky 90",
  "患者高血压，白细胞正常",
];

describe("the medicine stays whole", () => itRedacts(MEDICINE));

it("fails if the model does", async () => {
  const failure = new Error("No model");
  const tagger = { identity: { name: "scripted", version: "1" }, tag: () => Promise.reject(failure) };
  await expect(redactorWithoutModel({ names: () => Promise.reject(failure) }).redact("58M")).rejects.toBe(failure);
  await expect(redactorWithoutModel({ names: async () => tagger }).redact("Mr. Vexley")).rejects.toBe(failure);
});

describe("any text", () => {
  const options = { seed: 20_250_304, numRuns: 200 };
  const medicine = fc.constantFrom(...MEDICINE);

  it("loses a planted name and record number, and keeps the medicine around them", async () => {
    const surname = fc.stringMatching(/^Z[aeiou][bdkv][aeiou]x[aou]k$/);
    const record = fc.stringMatching(/^7[0-9]{7}$/);
    const property = fc.asyncProperty(medicine, medicine, surname, record, async (first, second, name, number) => {
      const text = `${first}\nMrs. ${name}, MRN ${number}.\n${second}\nAsk ${name.toLowerCase()}.`;
      expect(await byRules(text)).toBe(`${first}\nMrs. [NAME], MRN [ID].\n${second}\nAsk [NAME].`);
    });
    await fc.assert(property, options);
  });

  it("gives findings in order, whose placeholders at their offsets make the result", async () => {
    const piece = fc.oneof(
      fc.constantFrom(...RECOGNISERS.map(({ example }) => example), "Dr. ", " "),
      fc.string({ unit: "grapheme" }),
    );
    const property = fc.asyncProperty(fc.array(piece), async (pieces) => {
      const text = pieces.join("");
      const { findings, text: result } = await redactor.redact(text);
      const offsets = [0, ...findings.flatMap(({ start, end }) => [start, end]), text.length];
      expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
      const rebuilt = findings.reduceRight(
        (rest, { start, end, placeholder }) => rest.slice(0, start) + placeholder + rest.slice(end),
        text,
      );
      expect(result).toBe(rebuilt);
    });
    await fc.assert(property, options);
  });

  it("is not changed by a second redaction", async () => {
    const named = ["Mr. Vexley, 93M", "Dr. Orrin Pell", "DOB 04/17/1961", "born 2 January 2025", "He lives in Fenwold"];
    const sentence = fc.constantFrom(...RECOGNISERS.map(({ example }) => example), ...named, ...MEDICINE);
    const property = fc.asyncProperty(fc.array(sentence), fc.constantFrom("\n", ". ", "; "), async (parts, gap) => {
      const once = await redactor.redact(parts.join(gap));
      expect((await redactor.redact(once.text, once.memory)).text).toBe(once.text);
    });
    await fc.assert(property, options);
  });

  it.each([
    "a",
    "1",
    " ",
    "1 ",
    "1-",
    "a.",
    "a@",
    "Aa ",
    "AAAA, ",
    "de ",
    "Dr. ",
    "MRN ",
    "Zak Hospital ",
    "王",
    "www.",
  ])("loses a record number at its end when it is %j over and over", async (piece) => {
    const { text } = await redactor.redact(`${piece.repeat(49_980 / piece.length)}\nMRN 4471902`);
    expect(text).not.toContain("4471902");
  });
});
