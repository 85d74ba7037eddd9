// Writes tool logs from two public data sets: node bench/tools/fusion-logs.mjs DATA/eval/fusion OUT
// Each tool is a logistic regression on features of its own, fitted to rows that the logs leave out.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fitLogistic, probability } from "../../dist/evaluation/calibration/logistic.js";
import { Random } from "../../dist/fusion/random.js";

const FITTING_SHARE = 0.3;
const FAILURE_RATE = 0.3;

/** A feature's mean, standard error and worst value. */
const measures = (...features) => features.flatMap((feature) => [2, 12, 22].map((start) => start + feature));
const levels = (value, count) => Array.from({ length: count }, (_, level) => Number(value === level + 1));

const SETS = {
  wisconsin: {
    file: "wdbc.data",
    truth: (cells) => cells[1] === "M",
    tools: {
      size: { columns: measures(0, 2, 3) },
      texture: { columns: measures(1) },
      smoothness: { columns: measures(4, 8, 9) },
      concavity: { columns: measures(5, 6, 7) },
    },
  },
  mammographic: {
    file: "mammographic_masses.data.txt",
    truth: (cells) => cells[5] === "1",
    tools: {
      // BI-RADS 0 means "incomplete", and values over 6 are slips.
      birads: { columns: [0], valid: ([grade]) => grade >= 1 && grade <= 6 },
      shape: { columns: [2], features: ([shape]) => levels(shape, 4) },
      margin: { columns: [3], features: ([margin]) => levels(margin, 5) },
      ageAndDensity: { columns: [1, 4] },
    },
  },
};

/** Null where a value is missing, which makes a failed call. */
function featuresOf({ columns, valid = () => true, features = (values) => values }, cells) {
  const values = columns.map((column) => Number(cells[column]));
  return values.every(Number.isFinite) && valid(values) ? features(values) : null;
}

/** Half of the failures are open, and half give another row's answer, made overconfident. */
function failing(answers, random) {
  return answers.map((answer) => {
    if (!random.chance(FAILURE_RATE)) return answer;
    const other = answers[random.below(answers.length)];
    return other === null || random.chance(0.5) ? null : other ** 3 / (other ** 3 + (1 - other) ** 3);
  });
}

const [folder, out] = process.argv.slice(2);
if (!out) throw new Error("Usage: node bench/tools/fusion-logs.mjs DATA/eval/fusion OUT");
mkdirSync(out, { recursive: true });
for (const [name, { file, truth, tools }] of Object.entries(SETS)) {
  const random = new Random(1);
  const lines = readFileSync(join(folder, file), "utf8").trim().split(/\r?\n/);
  const rows = random.shuffled(lines.map((line) => line.split(",")));
  const fitting = rows.splice(0, Math.round(FITTING_SHARE * rows.length));
  const answers = Object.values(tools).map((tool) => {
    const observations = fitting.map((cells) => ({ features: featuresOf(tool, cells), outcome: truth(cells) }));
    const model = fitLogistic(observations.filter(({ features }) => features));
    return rows.map((cells) => featuresOf(tool, cells)).map((features) => features && probability(model, features));
  });
  const logs = { [name]: answers, [`${name}-failing`]: answers.map((column) => failing(column, random)) };
  for (const [log, columns] of Object.entries(logs)) {
    const header = ["truth", ...Object.keys(tools).map((tool) => `tool:${tool}`)];
    const body = rows.map((cells, row) => [Number(truth(cells)), ...columns.map((column) => column[row]?.toFixed(4))]);
    writeFileSync(join(out, `${log}.csv`), [header, ...body].map((cells) => `${cells.join(",")}\n`).join(""));
    console.log(`${log}.csv: ${rows.length} rows, from tools fitted to ${fitting.length} others`);
  }
}
