import { expect, it } from "vitest";
import { lines, text, withSuperiorNine } from "../../../../test/fixtures/library/pdf.js";
import { linesOn, readPages } from "../../../../test/fixtures/library/read-pdf.js";

const REFERENCES = [
  text(60, 400, "References", { bold: true }),
  ...lines(60, 420, [
    "1. Adams A. A trial. Lancet 2015;3:1.",
    "2. Baker B. A review. Lancet 2019;4:2.",
    "3. Cole C. A study. Lancet 2021;5:3.",
  ]),
];

it.each([
  ["Hold below 1.5 × 10^{9}/L.", "Hold below 1.5 × 10⁹/L."],
  ["Give 75 mg/m^{2} daily.", "Give 75 mg/m² daily."],
  ["Give 75 mg/m^{2,b} daily.", "Give 75 mg/m²^b daily."],
  ["Residual disease below 10^{-3} is rare.", "Residual disease below 10⁻³ is rare."],
  ["Scan with ^{18}F-FDG first.", "Scan with ¹⁸F-FDG first."],
  ["Store at 2^{o}C.", "Store at 2°C."],
  ["The rate was 48%^{2} in all.", "The rate was 48% in all."],
  ["It was approved in 2019.^{1,3} It is safe.", "It was approved in 2019. It is safe."],
  ["Give cycles 1 to 6^{2} weekly.", "Give cycles 1 to 6² weekly."],
  ["It improves survival [1–3].", "It improves survival."],
  ["The median age was 62 [55–70].", "The median age was 62 [55–70]."],
])("reads %s", async (printed, read) => {
  expect(await linesOn([[text(60, 100, printed), ...REFERENCES]])).toEqual([read]);
});

it("dates a passage by the work that it cites", async () => {
  const { chunks } = await readPages([[text(60, 100, "It improves survival.^{2}"), ...REFERENCES]]);
  expect(chunks.map(({ citedYear }) => citedYear)).toEqual([2019]);
});

it("raises a figure that only its glyph raises", async () => {
  expect(await linesOn([[withSuperiorNine(60, 100, "Hold below 1.5 × 10", "/L.")]])).toEqual([
    "Hold below 1.5 × 10⁹/L.",
  ]);
});

it.each([
  ["chemo-", "therapy", "chemotherapy"],
  ["platinum-", "based", "platinum-based"],
  ["5-", "fluorouracil", "5-fluorouracil"],
  ["HER2-", "positive", "HER2-positive"],
  ["neo-", "adjuvant", "neo-adjuvant"],
  ["pre-", "and postoperative", "pre- and postoperative"],
])("joins %s and %s as %s", async (head, tail, joined) => {
  const [before, after] = ["This is what the team most often chooses as", "treatment, also in neo-adjuvant use."];
  expect(await linesOn([lines(60, 100, [`${before} ${head}`, `${tail} ${after}`])])).toEqual([
    `${before} ${joined} ${after}`,
  ]);
});
