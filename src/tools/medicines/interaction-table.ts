import { stat } from "node:fs/promises";
import { SEVERITIES } from "../../domain/case/alerts.js";
import type { InteractionPair, UnknownName } from "../../domain/case/medicines.js";
import { InputFile } from "../../terminology/import/input-file.js";
import { columnKey, rowsOf } from "../../terminology/import/table.js";
import { TableNames } from "./table-names.js";

/** All of DDInter's files together have 13 MB. */
const LARGEST_FILE = 50 * 2 ** 20;
const LONGEST_NAME = 200;
const MOST_NAMES_IN_A_CELL = 20;
const LONGEST_NOTE = 2000;
const MOST_LINES_ABOVE = 100;

const DRUG_COLUMN =
  /^(?:(?:drug|medicine|medication|agent|substance)(?:name)?[ab12]?(?:name)?|(?:first|second|other|interacting|object|precipitant)(?:drug|medicine)?|interactswith)$/;
const SEVERITY_COLUMN = /^(?:interaction|risk)?(?:severity|level|severitylevel|rating|risk|significance)$/;
const NOTE_COLUMN = /^(?:note|comment|description|effect|mechanism|detail|management)s?$/;

/** Letters and numbers are left out, since tables rank them in opposite orders. */
const RATINGS: [InteractionPair["severity"], RegExp][] = [
  ["major", /^(?:major|severe|serious|high|contraindicated|avoid)$/],
  ["moderate", /^(?:moderate|medium)$/],
  ["minor", /^(?:minor|mild|low)$/],
  ["unknown", /^(?:unknown|unrated|)$/],
];

interface InteractionTable {
  pairs: InteractionPair[];
  skipped: { line: number; reason: string }[];
  unknown: UnknownName[];
}

function findColumns(file: InputFile, text: string) {
  for (const line of text.split(/\r\n|\n|\r/, MOST_LINES_ABOVE)) {
    const keys = line.split(/[\t,;|]/).map(columnKey);
    const drugs = keys.filter((key) => DRUG_COLUMN.test(key));
    const severities = keys.filter((key) => SEVERITY_COLUMN.test(key));
    const [first, second] = drugs;
    const [severity] = severities;
    if (!first || !second || !severity) continue;
    if (drugs.length > 2 || first === second || severities.length > 1)
      throw file.fault(`it is not clear which of the columns ${[...drugs, ...severities].join(", ")} to read`);
    return { first, second, severity, notes: keys.filter((key) => NOTE_COLUMN.test(key)) };
  }
  throw file.fault('no line has two drug columns and a severity, such as "Drug A", "Drug B" and "Severity"');
}

function keepGravest(pairs: Map<string, InteractionPair>, pair: InteractionPair): void {
  const key = `${pair.first}\n${pair.second}`;
  const earlier = pairs.get(key);
  if (!earlier || SEVERITIES.indexOf(pair.severity) < SEVERITIES.indexOf(earlier.severity)) pairs.set(key, pair);
}

/** Reads DDInter's CSV, or a site's own table. A pair that is listed twice keeps its gravest row. */
export async function readInteractionTable(path: string): Promise<InteractionTable> {
  const size = await stat(path).then(
    (found) => found.size,
    () => 0,
  );
  const file = new InputFile(path, size);
  if (size > LARGEST_FILE) throw file.fault("a table of interactions may have at most 50 MB");
  const text = await file.text("windows-1252");
  const columns = findColumns(file, text);
  const names = new TableNames();
  const pairs = new Map<string, InteractionPair>();
  const skipped: InteractionTable["skipped"] = [];
  for (const { line, cell } of rowsOf(file, text, [columns.first, columns.second, columns.severity])) {
    const written = [cell(columns.first), cell(columns.second)];
    const severity = RATINGS.find(([, pattern]) => pattern.test(cell(columns.severity).toLowerCase()))?.[0];
    const note = columns.notes.map(cell).filter(Boolean).join(" ");
    const skip = (reason: string) => skipped.push({ line, reason });
    if (written.includes("")) skip("a drug is missing");
    else if (written.some((name) => name.length > LONGEST_NAME)) skip(`a name has over ${LONGEST_NAME} characters`);
    else if (written.some((name) => names.inCell(name).length > MOST_NAMES_IN_A_CELL))
      skip(`a cell has over ${MOST_NAMES_IN_A_CELL} names`);
    else if (!severity) skip("its severity is none of major, moderate, minor and unknown");
    else {
      const [ones = [], others = []] = written.map((name) => names.inCell(name));
      const named = ones.flatMap((one) => others.filter((other) => other !== one).map((other) => [one, other].sort()));
      const shown = note.length > LONGEST_NOTE ? `${note.slice(0, LONGEST_NOTE)}…` : note;
      if (named.length === 0) skip("both names are of one drug");
      for (const [first = "", second = ""] of named)
        keepGravest(pairs, { first, second, severity, note: shown || null });
    }
  }
  if (pairs.size === 0)
    throw file.fault(skipped[0] ? `no row can be read, as ${skipped[0].reason}` : "it has no rows", skipped[0]?.line);
  return { pairs: [...pairs.values()], skipped, unknown: names.unknown() };
}
