import { html, raw } from "hono/html";
import type { Markup } from "./plots.js";

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; color: #1b2530; background: #fff; max-width: 760px; margin: 2rem auto; padding: 0 1rem }
figure { margin: 2rem 0 } figcaption { font-weight: 600; margin-bottom: 0.5rem } svg { font-size: 13px }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: 0.3rem 0.5rem; border-bottom: 1px solid #e3e7eb; text-align: right } th:first-child { text-align: left }
tbody th { font-weight: 400 } main { overflow-wrap: anywhere }
dt { font-weight: 600 } dd { margin: 0 0 0.5rem; white-space: pre-wrap } details { border-bottom: 1px solid #e3e7eb; padding: 0.4rem 0 }
summary { cursor: pointer }`;

/** The first row is the header. */
export function tableMarkup([header = [], ...rows]: readonly string[][]): Markup {
  const row = ([name, ...cells]: string[]) =>
    html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`<table><thead><tr>${header.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead><tbody>${rows.map(row)}</tbody></table>`;
}

/** One page that needs no other file, and runs no script. */
export async function pageOf(title: string, content: Markup): Promise<string> {
  const page = await html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title><style>${raw(STYLE)}</style></head>
<body><main><h1>${title}</h1>
${content}
</main></body></html>
`;
  return page.toString();
}
