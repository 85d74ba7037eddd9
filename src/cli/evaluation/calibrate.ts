import { resetCalibration, storeCalibration, withFittedWeights } from "../../app/calibration.js";
import type { Home } from "../../app/home.js";
import type { Settings } from "../../app/settings/settings.js";
import { OncoAgentError } from "../../domain/errors.js";
import { counted } from "../../domain/text/wording.js";
import { fitSite, type SiteFit } from "../../evaluation/calibration/fit-site.js";
import { readCaseFile } from "../../evaluation/runs/case-file.js";
import {
  type LabelledCase,
  labelledCaseSchema,
  readLabelledCases,
  shippedCases,
} from "../../evaluation/runs/labelled-cases.js";
import { loadCalibration } from "../../retrieval/confidence/confidence.js";
import { FITTED_WEIGHTS } from "../../retrieval/confidence/site-calibration.js";
import { reporting, withOpenHome } from "../shell/open-agent.js";
import { SkippedLines } from "../shell/skipped-lines.js";
import { print, printJson, table, wrapped } from "../shell/terminal.js";

const WEIGHT_NAMES = { vector: "α, vectors", concepts: "β, concepts", authority: "γ, authority" };

const FIGURE_NAMES = {
  right: "Answered rightly",
  wrong: "Answered wrongly",
  rightlyDeclined: "Declined rightly",
  wronglyDeclined: "Declined wrongly",
  brier: "Brier score of confidence",
};

function settingRows({ site }: SiteFit, { retrieval, retrievalKeys }: Settings): string[][] {
  const [defaults, fitted] = [loadCalibration(), site.calibration];
  const weights = withFittedWeights(retrieval, retrievalKeys, site);
  const model = (kind: "patient" | "factual"): string =>
    JSON.stringify(fitted[kind]) === JSON.stringify(defaults[kind]) ? "default" : "fitted";
  return [
    ...FITTED_WEIGHTS.map((name) => [
      WEIGHT_NAMES[name],
      retrieval[name],
      `${weights[name]}${retrievalKeys.includes(name) ? " (settings.json)" : ""}`,
    ]),
    ["Gate, times the measured one", 1, fitted.gate ?? 1],
    ["Confidence, patients", "default", model("patient")],
    ["Confidence, factual questions", "default", model("factual")],
    ["Floor, patients", defaults.floor, fitted.floor],
    ["Floor, factual questions", defaults.factualFloor, fitted.factualFloor],
  ].map((row) => row.map(String));
}

function printFit(fit: SiteFit, settings: Settings): void {
  const { site, heldOut } = fit;
  const figures = (Object.keys(FIGURE_NAMES) as (keyof typeof FIGURE_NAMES)[]).map((name) => [
    FIGURE_NAMES[name],
    ...[heldOut.before, heldOut.after].map((own) => own[name]?.toFixed(name === "brier" ? 3 : 0) ?? "none"),
  ]);
  print(`${table([["Setting", "Before", "After"], ...settingRows(fit, settings)])}\n`);
  print(`${table([[`Of ${counted(site.cases, "case")}, each held out`, "Before", "After"], ...figures])}\n`);
  print(wrapped("A setting stays as it is unless another does better by more than noise."));
  if (site.calibration.reranker !== site.reranker.version)
    print(
      wrapped(
        "The cases are too few, or too alike in outcome, to fit confidence to this reranker, so every answer is still held for review.",
      ),
    );
}

async function fitAndStore(home: Home, files: readonly string[], flags: Flags): Promise<void> {
  const { onBroken } = new SkippedLines();
  const familiar = readLabelledCases(shippedCases());
  const cases: LabelledCase[] = files.length > 0 ? [] : familiar;
  for (const file of files) cases.push(...(await readCaseFile(file, labelledCaseSchema, { onBroken })).cases);
  const fit = await fitSite(home, cases, { familiar, onProgress: reporting().onProgress });
  const stored = !flags.dryRun && !fit.isWorse;
  if (stored) await storeCalibration(home.stores, home.operator, fit.site);
  if (flags.json) return printJson({ ...fit, stored });
  printFit(fit, home.settings);
  if (stored) return print(`Stored as ${fit.site.version}. Consultations use it from now on.`);
  print(fit.isWorse ? "Nothing was stored, since it did worse on the held-out cases." : "Nothing was stored.");
}

interface Flags {
  dryRun?: boolean;
  reset?: boolean;
  json?: boolean;
}

export async function calibrate(files: readonly string[], flags: Flags): Promise<void> {
  if (flags.reset && files.length > 0) throw new OncoAgentError("invalid_argument", "--reset takes no cases.");
  await withOpenHome(async (home) => {
    if (!flags.reset) return fitAndStore(home, files, flags);
    const removed = await resetCalibration(home.stores, home.operator);
    if (flags.json) printJson({ removed });
    else print(removed ? "Removed the site's calibration. The defaults apply." : "There was no calibration to remove.");
  });
}
