import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { calculate } from "./calculate.js";
import { CALCULATORS } from "./catalogue.js";
import { typedInputs } from "./inputs.js";

type Mappings = Partial<Record<string, { calculator: string; typed(entities: unknown): Record<string, string> }>>;

const data = process.env.ONCOAGENT_TEST_DATA ?? "";

/** The rows where the first label, or an input, is at fault. */
const FAULTY = {
  "rounds a value when it converts its unit": [3, 21, 36, 114, 117],
  "gives a man the woman's constant of CKD-EPI": [23, 25],
  "gives ascites no points": [200, 201, 202, 203, 204, 205, 208, 209, 210, 212, 213, 214, 216, 217, 218],
  "gives one point for any grade of diabetes, liver disease or tumour": [
    427, 428, 430, 431, 432, 434, 435, 436, 437, 439, 440, 442, 443, 445,
  ],
  "gives 15 points more than its inputs do": [829],
  "has a fentanyl patch in milligrams": [991, 998, 1000],
};

it.skipIf(data === "")("agrees with MedCalc-Bench, given its inputs (set ONCOAGENT_TEST_DATA)", async () => {
  const folder = new URL("../../../bench/tools/medcalc/", import.meta.url);
  const tables = await Promise.all(readdirSync(folder).map((name) => import(new URL(name, folder).href)));
  const mappings: Mappings = Object.assign({}, ...tables.map((table) => table.default));
  const lines = readFileSync(join(data, "eval", "medcalc.jsonl"), "utf8")
    .trim()
    .split("\n");
  const compared = lines.flatMap((line) => {
    const row = JSON.parse(line);
    const mapping = mappings[row.calculator];
    const calculator = CALCULATORS.find(({ name }) => name === mapping?.calculator);
    if (!mapping || !calculator) return [];
    const rounding = 0.51 * 10 ** -(calculator.decimals ?? 0);
    const { value } = calculate(calculator, typedInputs(calculator, mapping.typed(row.entities)), null).result;
    return [
      {
        id: Number(row.id),
        agrees: Math.abs((value ?? -1) - row.originalAnswer) <= rounding + row.originalAnswer / 1000,
      },
    ];
  });
  expect(compared).toHaveLength(lines.length);
  expect(compared.filter(({ agrees }) => !agrees).map(({ id }) => id)).toEqual(
    Object.values(FAULTY)
      .flat()
      .sort((first, second) => first - second),
  );
});
