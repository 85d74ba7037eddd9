const HEADINGS = ["Measure", "Product", "Peer or limit", "Ratio", "Target", "Met"];

/** Every ratio is the product's figure over the one beside it, so lower is better. */
export function judged({ isSound = true, ...row }) {
  const ratio = row.product / row.beside.value;
  return { ...row, ratio, met: isSound && ratio <= row.most };
}

const figure = (value, unit) => `${value >= 100 ? Math.round(value) : value.toPrecision(3)} ${unit}`;

function cellsOf({ measure, failed, unit, product, beside, ratio, most, met }) {
  if (failed) return [measure, "", "", "", "", "not measured"];
  const other = `${figure(beside.value, unit)}, ${beside.name}`;
  return [measure, figure(product, unit), other, ratio.toFixed(2), `≤ ${Number(most.toFixed(2))}`, met ? "yes" : "NO"];
}

/** A Markdown table, and under it how each row was measured. */
export function report(rows) {
  const cells = [HEADINGS, ...rows.map(cellsOf)];
  const widths = HEADINGS.map((_, column) => Math.max(...cells.map((line) => line[column].length)));
  const [heading, ...body] = cells.map((line) => line.map((cell, column) => cell.padEnd(widths[column])));
  const table = [heading, widths.map((width) => "-".repeat(width)), ...body].map((line) => `| ${line.join(" | ")} |`);
  const notes = rows.flatMap(({ measure, note }) => (note ? `- ${measure}: ${note}` : []));
  return [...table, "", ...notes].join("\n");
}
