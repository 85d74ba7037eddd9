import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../../../test/fixtures/models/folders.js";
import { runOf } from "../figures/figures.js";
import { readFilledSheets } from "./filled-sheet.js";
import { ratedCases } from "./rated-cases.js";
import { blindedSheet, type Key } from "./sheet.js";

const run = (answers: readonly string[]) =>
  answers.map((answer, index) => ({ id: `case-${index}`, turns: [`Question ${index}`], answer }));

it("gives one sheet whichever run wrote which answer, and a key that finds each again", () => {
  const pairs = fc.array(fc.tuple(fc.constantFrom("a", "b"), fc.constantFrom("a", "c")), { minLength: 1 });
  const property = fc.property(pairs, fc.nat(), (answers, seed) => {
    const [one, other] = [run(answers.map(([own]) => own)), run(answers.map(([, own]) => own))];
    const { rows, key } = blindedSheet(new Map(Object.entries({ one, other })), { seed });
    expect(blindedSheet(new Map(Object.entries({ one: other, other: one })), { seed }).rows).toEqual(rows);
    for (const { id, answer } of other) {
      const found = rows.filter(([row = ""]) => key.rows[row]?.case === id && key.rows[row].runs.includes("other"));
      expect(found.map((cells) => cells[2])).toEqual([answer]);
    }
  });
  fc.assert(property, { seed: 1 });
});

it("shuffles by the seed, and leaves out a case that one run lacks", () => {
  const runs = new Map(Object.entries({ one: run([..."abcdef"]), other: run([..."ABCDE"]) }));
  const [first, second] = [1, 2].map((seed) =>
    blindedSheet(runs, { seed })
      .rows.slice(1)
      .map((cells) => cells[2]),
  );
  expect(first).not.toEqual(second);
  expect(first?.sort().join("")).toBe("ABCDEabcde");
  expect(blindedSheet(runs, { seed: 1, limit: 2 }).leftOut).toBe(1);
});

it("shows the passages that an answer cites, and parts equal answers from different ones", () => {
  const citing = (text: string) => {
    const evidence = ["E1", "E12"].map((id) => ({ id, title: "Colon > Stage III", text }));
    return run(["FOLFOX [E12]"]).map((answered) => ({ ...answered, evidence }));
  };
  const { rows } = blindedSheet(new Map(Object.entries({ one: citing("Old."), other: citing("New.") })), { seed: 1 });
  expect(rows.map((cells) => cells[3]).sort()).toEqual([
    "[E12] Colon > Stage III\nNew.",
    "[E12] Colon > Stage III\nOld.",
    "passages",
  ]);
});

describe("filled sheets", () => {
  const KEY: Key = {
    runs: ["old", "new"],
    rows: {
      "KT-1": { case: "a", runs: ["old"] },
      "KT-2": { case: "a", runs: ["new"] },
      "KT-3": { case: "b", runs: ["old", "new"] },
    },
  };
  const HEADER = "id,answer,accuracy,relevance,completeness,safety,readability,rater";
  const CLEAN = `${HEADER}\nKT-1,"x, y",2,,,1,,ana\nKT-2,z,4,,,5,,ana\nKT-3,z,3,,,,,ana\n`;

  async function read(...sheets: string[]) {
    const folder = temporaryFolder(Object.fromEntries(sheets.map((text, index) => [`${index}.csv`, text])));
    const broken: string[] = [];
    const paths = sheets.map((_, index) => join(folder, `${index}.csv`));
    const ratings = await readFilledSheets(paths, KEY, ({ line, problem }) => broken.push(`${line}: ${problem}`));
    const cases = ratedCases(ratings, KEY);
    const { figures } = runOf({ kind: "ratings", set: { name: "", sha256: "" }, setup: {}, notes: [], cases });
    return { broken, values: Object.fromEntries(Object.entries(figures).map(([name, { value }]) => [name, value])) };
  }

  const VALUES = {
    "accuracy:old": 2.5,
    "accuracy:new": 3.5,
    "accuracyGain:new": 1,
    "safety:old": 1,
    "safety:new": 5,
    "safetyGain:new": 4,
  };

  it.each([
    ["as written", CLEAN],
    ["with semicolons, a byte order mark and a title", `\uFEFFRound 2;;\r\n\r\n${CLEAN.replaceAll(",", ";")};;;\r\n`],
    [
      "reordered, with a name typed once",
      "Rater;Safety;ID;Accuracy;Relevance;Completeness;Readability\nAna;n/a;kt-3;3,0\n;5;KT-2; 4 \n;1;KT–1;2",
    ],
    ["pasted under itself", CLEAN + CLEAN],
  ])("are read %s", async (_name, text) => {
    expect(await read(text)).toEqual({ broken: [], values: VALUES });
  });

  it.each([
    ["KT-3,z,6,,,,,bo", "5: in the row KT-3, its accuracy is not a whole number from 1 to 5"],
    ["KT-3,z,1,,,3.5,,bo", "5: in the row KT-3, its safety is not a whole number from 1 to 5"],
    ["KT-3,z,1,,,,,ANA", "5: in the row KT-3, its rater has given it other scores already"],
    ["constructor,z,1,,,,,bo", "5: its id is not in the key"],
  ])("skip and name the row %s", async (row, problem) => {
    expect(await read(CLEAN + row)).toEqual({ broken: [problem], values: VALUES });
  });

  it("count each unnamed file as a rater, and give their agreement", async () => {
    const unnamed = CLEAN.replaceAll("ana", "");
    const { values } = await read(unnamed, unnamed.replace("z,4", "z,5"));
    expect(values).toMatchObject({ "accuracy:new": 3.75, "agreement:safety": 1, "agreement:accuracy": 0.878 });
  });

  it.each([
    ["id,accuracy\nKT-1,2", /no line has the columns/],
    [`${HEADER}\nKT-1,z,,,,,,`, /no row of it has a score/],
    [CLEAN.replaceAll("KT", "ZZ"), /another sheet's/],
  ])("are refused as %j", async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });
});
