import { html } from "hono/html";
import { decimals, figureRows, isLowerBetter } from "../figures/figures.js";
import { reliabilityBands } from "../figures/reliability.js";
import type { Run, ScoredCase } from "../runs/run.js";
import { pageOf, tableMarkup } from "./page.js";
import { barPlot, linePlot, type Markup } from "./plots.js";

export function termsMarkup(terms: readonly (readonly [string, string | undefined])[]): Markup {
  return html`<dl>${terms.map(([term, text]) => text && html`<dt>${term}</dt><dd>${text}</dd>`)}</dl>`;
}

export function notesMarkup(notes: readonly string[]): Markup {
  return html`${notes.map((note) => html`<p>${note}</p>`)}`;
}

/** A figure on another scale, such as marks from 1 to 5, is in the table alone. */
function sharesPlot({ figures }: Run): Markup | null {
  const bars = Object.entries(figures)
    .filter(([, { low, high }]) => low >= 0 && high <= 1)
    .map(([label, { value, low, high }]) => ({ label, share: value, low, high, marked: !isLowerBetter(label) }));
  return bars.length > 0 ? barPlot("Figures with their 95% intervals. For grey ones, lower is better", bars) : null;
}

function calibrationMarkup({ cases }: Run): Markup | null {
  const bands = reliabilityBands(cases.flatMap(({ forecast }) => forecast ?? []));
  if (bands.length === 0) return null;
  const series = [
    { label: "Calibrated", dashed: true, points: [0, 1].map((x) => ({ x, y: x })) },
    { label: "Measured", points: bands.map(({ confidence, right }) => ({ x: confidence, y: right })) },
  ];
  const rows = bands.map((band) => [
    `${band.from} to ${band.to}`,
    String(band.cases),
    decimals(band.confidence),
    decimals(band.right),
  ]);
  return html`<h2>Calibration</h2>${linePlot("How often the answer is right, by its confidence", "Confidence", series)}
    ${tableMarkup([["Band", "Cases", "Mean confidence", "Right"], ...rows])}`;
}

function missMarkup({ id, misses, turns, answer, evidence }: ScoredCase): Markup {
  const terms = termsMarkup([
    ["Case", turns?.join("\n")],
    ["Answer", answer],
    ["Evidence", evidence?.map((passage) => `${passage.id}: ${passage.title}`).join("\n")],
  ]);
  return html`<details><summary><b>${id}</b>: ${misses.join("; ")}</summary>${terms}</details>`;
}

export function runReport(run: Run): Promise<string> {
  const missed = run.cases.filter(({ misses }) => misses.length > 0);
  const content = html`<p>${run.cases.length} cases of ${run.set.name}, on ${run.createdAt.slice(0, 10)}.
    Intervals are by bootstrap over the cases.</p>
    ${notesMarkup(run.notes)}${sharesPlot(run)}${tableMarkup(figureRows(run))}${calibrationMarkup(run)}
    <h2>Cases with a miss: ${missed.length}</h2>${missed.map(missMarkup)}
    <h2>What was measured</h2>${termsMarkup([...Object.entries(run.setup), ["cases (SHA-256)", run.set.sha256]])}`;
  return pageOf(`OncoAgent evaluation: ${run.kind}`, content);
}
