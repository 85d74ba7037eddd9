import { html } from "hono/html";

export type Markup = ReturnType<typeof html>;

const WIDTH = 720;
const PLOT = { left: 56, right: 520, top: 16, bottom: 300 };
const BAR = { left: 190, right: 640, height: 28 };
const LONGEST_LABEL = 26;
/** Okabe and Ito's, which readers who are colour-blind can tell apart. */
const COLOURS = ["#999999", "#e69f00", "#56b4e9", "#cc79a7", "#009e73", "#0072b2", "#d55e00", "#000000"];

interface Series {
  label: string;
  points: { x: number; y: number }[];
  dashed?: boolean;
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function figure(title: string, height: number, content: readonly Markup[]): Markup {
  return html`<figure><figcaption>${title}</figcaption>
    <svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${title}">${content}</svg></figure>`;
}

function rowLabel(label: string, y: number): Markup {
  const shown = label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;
  return html`<text x="${BAR.left - 8}" y="${y + 4}" text-anchor="end">${shown}</text>`;
}

/** Each difference with its interval, about a line at 0. */
export function differencePlot(
  title: string,
  rows: readonly { label: string; difference: number; low: number; high: number }[],
): Markup {
  const reach = Math.ceil(20 * Math.max(0.05, ...rows.flatMap(({ low, high }) => [-low, high]))) / 20;
  const x = (value: number) => BAR.left + ((value + reach) / (2 * reach)) * (BAR.right - BAR.left);
  const bottom = rows.length * BAR.height;
  const ticks = [-reach, 0, reach].map(
    (tick) => html`<line x1="${x(tick)}" x2="${x(tick)}" y1="0" y2="${bottom}" stroke="${tick ? "#e3e7eb" : "#000"}"/>
      <text x="${x(tick)}" y="${bottom + 18}" text-anchor="middle">${tick}</text>`,
  );
  const drawn = rows.map(({ label, difference, low, high }, place) => {
    const y = (place + 0.5) * BAR.height;
    const colour = low > 0 || high < 0 ? "#0072b2" : "#7d8a97";
    return html`${rowLabel(label, y)}<circle cx="${x(difference)}" cy="${y}" r="4" fill="${colour}"/>
      <line x1="${x(low)}" x2="${x(high)}" y1="${y}" y2="${y}" stroke="${colour}" stroke-width="2"/>`;
  });
  return figure(title, bottom + BAR.height, [...ticks, ...drawn]);
}

/** Shares from 0 to 1, each with its interval. */
export function barPlot(
  title: string,
  bars: readonly { label: string; share: number; low?: number; high?: number; marked?: boolean }[],
): Markup {
  const x = (share: number) => BAR.left + Math.min(1, Math.max(0, share)) * (BAR.right - BAR.left);
  const drawn = bars.map(({ label, share, low = share, high = share, marked }, place) => {
    const y = (place + 0.5) * BAR.height;
    return html`${rowLabel(label, y)}
      <rect x="${BAR.left}" y="${y - 9}" width="${x(share) - BAR.left}" height="18" fill="${marked ? "#0072b2" : "#b8c2cc"}"/>
      <line x1="${x(low)}" x2="${x(high)}" y1="${y}" y2="${y}" stroke="#000"/>
      <text x="${x(high) + 6}" y="${y + 4}">${(100 * share).toFixed(1)}%</text>`;
  });
  return figure(title, bars.length * BAR.height, drawn);
}

/** An axis over the whole tenths that hold these shares. */
function axis(shares: readonly number[], from: number, to: number) {
  const first = Math.floor(10 * Math.min(...shares));
  const span = Math.max(1, Math.ceil(10 * Math.max(...shares)) - first);
  return {
    ticks: Array.from({ length: span + 1 }, (_, tick) => (first + tick) / 10),
    at: (share: number) => Math.round(from + ((10 * share - first) / span) * (to - from)),
  };
}

/** Both axes are of shares. */
export function linePlot(title: string, across: string, series: readonly Series[]): Markup {
  const all = series.flatMap(({ points }) => points);
  const x = axis(
    all.map((point) => point.x),
    PLOT.left,
    PLOT.right,
  );
  const y = axis(
    all.map((point) => point.y),
    PLOT.bottom,
    PLOT.top,
  );
  const lines = series.map(({ label, points, dashed }, place) => {
    const colour = COLOURS[place % COLOURS.length];
    const level = PLOT.top + 10 + 22 * place;
    const path = points.map((point) => `${x.at(point.x)},${y.at(point.y)}`).join(" ");
    const dots = points.map((point) => html`<circle cx="${x.at(point.x)}" cy="${y.at(point.y)}" r="2"/>`);
    return html`<g stroke="${colour}" fill="${colour}" stroke-width="2" stroke-dasharray="${dashed ? "5 4" : "none"}">
      <polyline points="${path}" fill="none"/>${dashed ? "" : dots}
      <line x1="${PLOT.right + 14}" x2="${PLOT.right + 36}" y1="${level}" y2="${level}"/></g>
      <text x="${PLOT.right + 42}" y="${level + 4}">${label}</text>`;
  });
  return figure(title, PLOT.bottom + 48, [
    ...y.ticks.map(
      (tick) => html`<line x1="${PLOT.left}" x2="${PLOT.right}" y1="${y.at(tick)}" y2="${y.at(tick)}" stroke="#e3e7eb"/>
      <text x="${PLOT.left - 8}" y="${y.at(tick) + 4}" text-anchor="end">${percent(tick)}</text>`,
    ),
    ...x.ticks.map(
      (tick) => html`<text x="${x.at(tick)}" y="${PLOT.bottom + 20}" text-anchor="middle">${percent(tick)}</text>`,
    ),
    html`<text x="${(PLOT.left + PLOT.right) / 2}" y="${PLOT.bottom + 42}" text-anchor="middle">${across}</text>`,
    ...lines,
  ]);
}
