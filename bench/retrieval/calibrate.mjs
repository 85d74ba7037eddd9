// Fits confidence to the cases in bench/cases, on the library in ONCOAGENT_HOME, and rewrites resources/confidence.json.
import { readdirSync, writeFileSync } from "node:fs";
import { calibrate } from "../../dist/evaluation/calibration/calibrate.js";
import { readLabelledCases, shippedCases } from "../../dist/evaluation/runs/labelled-cases.js";

const folder = new URL("../cases/", import.meta.url);
// The rounds measure a first run, so nothing is fitted to them.
const cases = readdirSync(folder)
  .filter((name) => !/^round.*\.jsonl$/.test(name))
  .flatMap((name) => readLabelledCases(new URL(name, folder)))
  .concat(readLabelledCases(shippedCases()));
const { calibration, report } = await calibrate(cases);
writeFileSync(new URL("../../resources/confidence.json", import.meta.url), `${JSON.stringify(calibration, null, 2)}\n`);
console.log(JSON.stringify(report, null, 2));
