import { html } from "hono/html";
import type { ChangedCase, RunComparison } from "../figures/compare.js";
import { decimals } from "../figures/figures.js";
import { pageOf, tableMarkup } from "./page.js";
import { differencePlot, type Markup } from "./plots.js";
import { notesMarkup, termsMarkup } from "./report.js";

const signed = (number: number): string => `${number > 0 ? "+" : ""}${decimals(number)}`;

export function differenceRows({ figures }: RunComparison): string[][] {
  const rows = Object.entries(figures).map(([name, figure]) => [
    name,
    decimals(figure.before),
    decimals(figure.after),
    signed(figure.difference),
    `${signed(figure.low)} to ${signed(figure.high)}`,
    String(figure.cases),
    figure.verdict,
  ]);
  return [["Figure", "Before", "After", "Change", "95% interval", "Cases", "Verdict"], ...rows];
}

export function setupChanges({ setup }: RunComparison): string[] {
  return setup.map(({ name, before, after }) => `${name}: ${before ?? "none"} → ${after ?? "none"}`);
}

export function changeText({ direction, scores }: ChangedCase): string {
  const changes = scores.map(({ figure, before, after }) => `${figure} ${before ?? "none"} → ${after ?? "none"}`);
  return direction === "reworded" ? "another answer, with the same scores" : `${direction} (${changes.join(", ")})`;
}

function changeMarkup(changed: ChangedCase): Markup {
  const { id, turns, before, after } = changed;
  const terms = termsMarkup([
    ["Case", turns.join("\n")],
    ["Before", before.answer],
    ["Misses before", before.misses.join("\n")],
    ["After", after.answer],
    ["Misses after", after.misses.join("\n")],
  ]);
  return html`<details><summary><b>${id}</b>: ${changeText(changed)}</summary>${terms}</details>`;
}

export function comparisonReport(comparison: RunComparison): Promise<string> {
  const { kind, cases, notes, figures, changed } = comparison;
  const differences = Object.entries(figures).map(([label, figure]) => ({ label, ...figure }));
  const content = html`<p>${cases} cases in both runs. Intervals are by paired bootstrap over the cases.</p>
    ${notesMarkup([...notes, ...setupChanges(comparison)])}
    ${differencePlot("After less before, with 95% intervals", differences)}${tableMarkup(differenceRows(comparison))}
    <h2>Cases that changed: ${changed.length}</h2>${changed.map(changeMarkup)}`;
  return pageOf(`OncoAgent comparison: ${kind}`, content);
}
