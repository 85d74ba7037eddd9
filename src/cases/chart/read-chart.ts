import type { Chart } from "../../domain/case/chart.js";
import type { QuantityName } from "../../domain/case/quantities.js";
import type { RedactedText } from "../../domain/case/redacted-text.js";
import type { Said } from "../../domain/case/said.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { sha256 } from "../../domain/sha256.js";
import { Note } from "../note/note.js";
import { readConditions } from "./conditions.js";
import { readMedicines } from "./medicines.js";
import { withChanges } from "./value-changes.js";
import { readValues } from "./values.js";

export interface ChartTurn {
  text: RedactedText;
  turn: number;
}

const MOST_CHARTS_KEPT = 200;

/** By a digest of a thread's turns but its last, their chart. So a new turn costs two readings, however many came before. */
const settledCharts = new WeakMap<Vocabulary, Map<string, Chart>>();

/** The chart of a thread's turns, oldest first. What a turn only supposes holds for that turn alone. */
export function readChart(turns: readonly ChartTurn[], vocabulary: Vocabulary, earlier?: Chart): Chart {
  const start = earlier ?? { values: {}, conditions: {}, medicines: [], allergies: [], genotypes: [] };
  const last = turns.at(-1);
  if (!last) return start;
  const chart = turns.length > 1 ? settled(start, turns.slice(0, -1), vocabulary) : start;
  return withTurn(chart, last, vocabulary, () => true);
}

function settled(start: Chart, turns: readonly ChartTurn[], vocabulary: Vocabulary): Chart {
  const kept = settledCharts.get(vocabulary) ?? new Map<string, Chart>();
  settledCharts.set(vocabulary, kept);
  let digest = sha256(JSON.stringify(start));
  const digests = turns.map(({ text, turn }) => {
    digest = sha256(`${digest} ${turn} ${text}`);
    return digest;
  });
  const known = digests.findLastIndex((each) => kept.has(each));
  let chart = kept.get(digests[known] ?? "") ?? start;
  for (const turn of turns.slice(known + 1)) chart = withTurn(chart, turn, vocabulary, (said) => !said?.supposed);
  kept.set(digest, structuredClone(chart));
  const [oldest] = kept.keys();
  if (oldest && kept.size > MOST_CHARTS_KEPT) kept.delete(oldest);
  return structuredClone(chart);
}

function withTurn(
  chart: Chart,
  { text, turn }: ChartTurn,
  vocabulary: Vocabulary,
  stands: (said: Said | undefined) => boolean,
): Chart {
  const note = new Note(text, vocabulary);
  const values = readValues(note, turn, stands);
  const conditions = Object.entries(readConditions(note, turn)).filter(([, said]) => stands(said));
  return {
    values: withChanges(updated(chart.values, values), values, note),
    conditions: { ...chart.conditions, ...Object.fromEntries(conditions) },
    ...readMedicines(note, turn, chart, stands),
  };
}

/** A later turn's value replaces an earlier one's, unless it only looks back: "her baseline was 0.9". */
function updated(earlier: Chart["values"], later: Chart["values"]): Chart["values"] {
  const current = Object.entries(earlier).filter(([name, { past }]) => !past && later[name as QuantityName]?.past);
  return { ...earlier, ...later, ...Object.fromEntries(current) };
}
