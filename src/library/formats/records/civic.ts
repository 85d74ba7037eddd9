import type { Origin } from "../../../domain/library/evidence.js";
import { findHeader } from "../../../terminology/import/table.js";
import { NotADocument, unreadable } from "../../limits.js";
import type { Block, ReadFile } from "../../passages/blocks.js";
import { columnDates } from "../../passages/dates.js";
import { heading, LeftOut, paragraph } from "./record.js";
import { type TableRow, tableRows } from "./table-rows.js";

/** The columns that differ between CIViC's two tables. */
const TABLES = [
  {
    title: "CIViC clinical evidence",
    series: "civic:evidence",
    noun: "evidence",
    prefix: "EID",
    links: "evidence_items",
    level: "evidence_level",
    columns: { id: "evidence_id", type: "evidence_type", direction: "evidence_direction", text: "evidence_statement" },
  },
  {
    title: "CIViC assertions",
    series: "civic:assertions",
    noun: "assertion",
    prefix: "AID",
    links: "assertions",
    level: "amp_category",
    columns: {
      id: "assertion_id",
      type: "assertion_type",
      direction: "assertion_direction",
      text: "assertion_description",
    },
  },
];
type Table = (typeof TABLES)[number];

/** A comma between names, and not the one of `2,4-pyrimidinediamine`. */
const LIST_COMMA = /(?<!\d), ?|,(?!\d) ?/g;

function requiredColumns({ columns }: Table): string[] {
  return ["molecular_profile", "disease", "therapies", "significance", ...Object.values(columns)];
}

function therapyOf({ cell }: TableRow): string {
  const interaction = cell("therapy_interaction_type");
  return `${cell("therapies").replace(LIST_COMMA, ", ")}${interaction && ` (${interaction})`}`;
}

function originOf({ cell }: TableRow, table: Table, date: string | null): Origin {
  const id = cell(table.columns.id);
  const [level, direction, citation] = [cell(table.level), cell(table.columns.direction), cell("citation")];
  const isPubMed = /^pubmed$/i.test(cell("source_type")) && /^\d+$/.test(cell("citation_id"));
  return {
    record: `CIViC:${table.prefix}${id}`,
    url: `https://civicdb.org/links/${table.links}/${id}`,
    ...(date && { date }),
    ...(citation && { work: { text: citation, pmid: isPubMed ? cell("citation_id") : null } }),
    ...(level && { level }),
    ...(direction && { direction }),
  };
}

/**
 * The finding is one sentence, so that no quotation names the therapy without the direction. It leads in to the
 * curator's text, and so opens each passage of a long record.
 */
function recordBlocks(row: TableRow, table: Table, origin: Origin): Block[] {
  const { cell } = row;
  const [variant, disease, therapy] = [cell("molecular_profile"), cell("disease"), therapyOf(row)];
  const verdict = [origin.direction, cell("significance")].filter((word) => word && word !== "N/A").join(" ");
  const type = cell(table.columns.type).toLowerCase();
  const level = origin.level && (origin.level.length === 1 ? ` (level ${origin.level})` : ` (${origin.level})`);
  const finding = [
    `CIViC ${type} ${table.noun}${level ?? ""} on ${variant}`,
    disease && `in ${disease}`,
    verdict || "gives no direction",
    therapy && `${verdict ? "to" : "for"} ${therapy}`,
  ];
  const name = [variant, therapy].filter(Boolean).join(", ");
  const statement = cell(table.columns.text) || cell("assertion_summary");
  return [
    heading(2, disease || "No disease named"),
    heading(3, `${name}${verdict && `: ${verdict}`} (${table.prefix}${cell(table.columns.id)})`, origin),
    paragraph(`${finding.filter(Boolean).join(" ")}${statement ? ":" : "."}`),
    { kind: "item", depth: 0, number: null, text: statement, cites: [] },
  ];
}

function reasonToLeaveOut({ cell }: TableRow): string | null {
  const status = (cell("evidence_status") || cell("assertion_status") || cell("status") || "accepted").toLowerCase();
  if (status !== "accepted") return status === "rejected" ? "as rejected" : "as not yet accepted";
  // A spreadsheet writes `false` in its own language, but nearly always with an F.
  return /^(?:f.*|0|no|onwaar|)$/i.test(cell("is_flagged")) ? null : "as flagged by CIViC's curators";
}

function readTable(rows: readonly TableRow[], table: Table): ReadFile {
  const leftOut = new LeftOut();
  let date = "";
  const reviews = columnDates(rows.map(({ cell }) => cell("last_review_date")));
  const blocks = rows.flatMap((row, index) => {
    const id = row.cell(table.columns.id);
    if (!/^\d+$/.test(id)) throw unreadable(`line ${row.line} has no whole number as its ${table.columns.id}`);
    if (!row.cell("molecular_profile")) throw unreadable(`line ${row.line} has no molecular_profile`);
    const origin = originOf(row, table, reviews[index]?.date ?? null);
    if (origin.date && origin.date > date) date = origin.date;
    const reason = reasonToLeaveOut(row);
    if (reason) leftOut.add(reason, `${table.prefix}${id}`);
    return reason ? [] : recordBlocks(row, table, origin);
  });
  const { title, series } = table;
  return {
    declared: { title, series, date, kind: "evidence", publisher: "CIViC", licence: "CC0 1.0" },
    blocks,
    notes: [...leftOut.notes(), ...reviews.flatMap(({ problem }) => problem ?? []).slice(0, 1)],
  };
}

export function isCivic(text: string): boolean {
  return TABLES.some((table) => findHeader(text, requiredColumns(table)));
}

/** CIViC's table of evidence items or of assertions: a section for each accepted record. */
export function readCivic(text: string): ReadFile {
  for (const table of TABLES) {
    const rows = tableRows(text, requiredColumns(table));
    if (rows) return readTable(rows, table);
  }
  for (const table of TABLES) {
    if (!findHeader(text, [table.columns.type])) continue;
    const missing = requiredColumns(table).filter((column) => !findHeader(text, [table.columns.type, column]));
    throw unreadable(`it is a CIViC table without these columns: ${missing.join(", ")}`);
  }
  throw new NotADocument("it is not CIViC's table of evidence or of assertions, and no other table is read");
}
