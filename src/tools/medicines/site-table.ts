import { MedicineNames } from "../../cases/chart/medicine-names.js";
import { gravestFirst } from "../../domain/case/alerts.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import type { TablePair } from "../../domain/stores/tool-store.js";
import { counted, listed } from "../../domain/text/wording.js";
import { freshness } from "./data.js";
import type { Drug } from "./drug.js";
import { medicineInputs, pairAlert } from "./interactions.js";
import { exposuresOf, type MedicineQuery, type MedicineReport, pairsOf } from "./query.js";
import { findingsOf, leftOut } from "./wording.js";

interface SiteTables {
  names: string[];
  updated: string;
  /** Those among `namesToLookUp`. */
  pairs: TablePair[];
  /** Those of `namesToLookUp` that are in any of its rows. */
  known: string[];
}

/** A row on a class, such as "NSAIDs", holds for its members. */
function namesOf(drug: Drug, vocabulary: Vocabulary): string[] {
  const names = new MedicineNames(vocabulary);
  return [...new Set([drug.name, ...drug.lineage.flatMap((id) => names.get(id)?.name.toLowerCase() ?? [])])];
}

export function namesToLookUp(query: MedicineQuery): string[] {
  const paired = new Set(pairsOf(exposuresOf(query), query).flat());
  return [...new Set([...paired].flatMap((drug) => namesOf(drug, query.vocabulary)))];
}

export function siteTableReport(query: MedicineQuery, tables: SiteTables): MedicineReport {
  const exposures = exposuresOf(query);
  const pairs = pairsOf(exposures, query);
  const names = new Map(exposures.map((drug) => [drug, namesOf(drug, query.vocabulary)]));
  // Of two tables that list a pair, the graver is set last.
  const rows = new Map(
    gravestFirst(tables.pairs)
      .toReversed()
      .map((row) => [`${row.first}\n${row.second}`, row]),
  );
  const alerts = pairs.flatMap((pair) => {
    const [ones = [], others = []] = pair.map((drug) => names.get(drug));
    const keys = ones.flatMap((one) => others.flatMap((other) => [`${one}\n${other}`, `${other}\n${one}`]));
    const [row] = gravestFirst(keys.flatMap((key) => rows.get(key) ?? []));
    if (!row) return [];
    const rating = row.severity === "unknown" ? "without a rating" : `as ${row.severity}`;
    const text = `The table "${row.table}" lists ${row.first} with ${row.second} ${rating}. ${row.note ?? "See both labels."}`;
    return [pairAlert(pair, { severity: row.severity, text, source: row.table })];
  });
  const absent = [...new Set(pairs.flat())].filter(
    (drug) => !names.get(drug)?.some((name) => tables.known.includes(name)),
  );
  const checked = pairs.filter((pair) => pair.every((drug) => !absent.includes(drug)));
  const share = pairs.length === 0 ? 1 : checked.length / pairs.length;
  const where = `the table${tables.names.length === 1 ? "" : "s"} ${listed(tables.names.map((name) => `"${name}"`))}`;
  const outcome =
    checked.length === 0
      ? `No pair was checked in ${where}`
      : `Checked ${counted(checked.length, "pair")} in ${where}: ${findingsOf(alerts)}`;
  return {
    alerts: gravestFirst(alerts),
    rating: {
      confidence: freshness(tables.updated),
      fit: share,
      completeness: share,
      freshness: freshness(tables.updated),
    },
    summary: `${outcome}${absent.length > 0 ? `; ${tables.names.length === 1 ? "it lacks" : "they lack"} ${listed(absent.map(({ name }) => name))}` : ""}.${leftOut(query.patient.chart)}`,
    inputs: medicineInputs(exposures),
    missing: [],
  };
}
