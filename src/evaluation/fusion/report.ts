import { html } from "hono/html";
import { pageOf, tableMarkup } from "../reports/page.js";
import { barPlot, linePlot, type Markup } from "../reports/plots.js";
import { type Evaluation, FAILURE_RATES, rateTitle } from "./evaluate.js";
import { intervalsNote, METHOD_NAMES, METHOD_TITLES, tablesOf } from "./tables.js";

function failurePlot({ conditions }: Evaluation): Markup | null {
  const series = METHOD_NAMES.map((name) => ({
    label: METHOD_TITLES[name],
    dashed: name === "oracle" || name === "fusionChoosingCalls",
    points: FAILURE_RATES.flatMap((x) => {
      const y = conditions[rateTitle(x)]?.methods[name].accuracy;
      return y === undefined ? [] : { x, y };
    }),
  }));
  return series[0]?.points.length ? linePlot("Accuracy as tools fail", "Calls that fail", series) : null;
}

export function reportOf(evaluation: Evaluation): Promise<string> {
  const { methods, honesty, weights, notes, source } = evaluation;
  const accuracies = METHOD_NAMES.map((name) => ({
    label: METHOD_TITLES[name],
    share: methods[name].accuracy,
    low: methods[name].accuracy - methods[name].margins.accuracy,
    high: methods[name].accuracy + methods[name].margins.accuracy,
    marked: name.startsWith("fusion"),
  }));
  const calibration = [
    { label: "Honest", dashed: true, points: [0, 1].map((x) => ({ x, y: x })) },
    { label: "Fusion", points: honesty.map(({ confidence, accuracy }) => ({ x: confidence, y: accuracy })) },
  ];
  const trust = Object.entries(weights).map(([label, share]) => ({ label, share, marked: true }));
  const title = `Fusion on ${source === "log" ? "a tool log" : "simulated pneumonia"}`;
  const content = html`<p>${[...notes, intervalsNote(evaluation)].join(" ")} The oracle is right wherever any tool that answered is right.</p>
${barPlot("Accuracy on cases not trained on", accuracies)}
${failurePlot(evaluation)}
${linePlot("How often the fusion is right, by its confidence", "Confidence", calibration)}
${barPlot("Each tool's mean weight, where it answered", trust)}
${tablesOf(evaluation).map((table) => html`<h2>${table.title}</h2><p>${table.remark}</p>${tableMarkup(table.rows)}`)}`;
  return pageOf(title, content);
}
