import type { Turn } from "../../agent/state.js";
import { type ChartTurn, readChart } from "../../cases/chart/read-chart.js";
import { DAY } from "../../cases/fhir/time.js";
import type { Chart } from "../../domain/case/chart.js";
import type { RecordRead } from "../../domain/case/patient-record.js";
import type { RedactedText } from "../../domain/case/redacted-text.js";
import type { Said } from "../../domain/case/said.js";
import type { Consultation } from "../../domain/consultation/consultation.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { askedIn } from "../records/record-turn.js";

/** A fever that was told before this is no longer taken for one of now. */
const ACUTE_MILLISECONDS = DAY;

interface Told extends ChartTurn {
  at: number;
  record: RecordRead | undefined;
}

/** The record's entries take the place of those that were told, but for a value that is older than the turn that told one. */
function overlaid(told: Chart, { turn, at }: Told, { chart, daysOld }: RecordRead, turns: readonly Told[]): Chart {
  const stamped = <Entry extends Said>(entry: Entry): Entry => ({ ...entry, turn });
  const joined = <Entry extends Said>(earlier: Entry[], later: Entry[], keyOf: (entry: Entry) => string) => [
    ...new Map([...earlier, ...later.map(stamped)].map((entry) => [keyOf(entry), entry])).values(),
  ];
  const toldAt = new Map(
    Object.entries(told.values).map(([name, value]) => [name, turns.find((each) => each.turn === value.turn)?.at]),
  );
  const newer = Object.entries(chart.values).filter(
    ([name]) => at - (daysOld[name] ?? 0) * DAY >= (toldAt.get(name) ?? -Infinity),
  );
  const conditions = Object.entries(chart.conditions).map(([id, stated]) => [id, stated && stamped(stated)]);
  return {
    values: { ...told.values, ...Object.fromEntries(newer.map(([name, value]) => [name, stamped(value)])) },
    conditions: { ...told.conditions, ...Object.fromEntries(conditions) },
    medicines: joined(told.medicines, chart.medicines, ({ name }) => name),
    allergies: joined(told.allergies, chart.allergies, ({ name }) => name),
    genotypes: joined(told.genotypes, chart.genotypes, ({ gene }) => gene),
  };
}

/** Of several records only the latest counts, so that what it has dropped or stopped is gone. */
function chartOf(turns: readonly Told[], vocabulary: Vocabulary): Chart {
  const index = turns.findLastIndex(({ record }) => record);
  const latest = turns[index];
  if (!latest?.record) return readChart(turns, vocabulary);
  // An empty last turn ends what the one before it only supposed.
  const told = readChart([...turns.slice(0, index), { ...latest, text: "" as RedactedText }], vocabulary);
  return readChart(turns.slice(index), vocabulary, overlaid(told, latest, latest.record, turns));
}

function withFreshValues(turn: Told): Told {
  if (!turn.record) return turn;
  const { chart, daysOld } = turn.record;
  const values = Object.fromEntries(Object.entries(chart.values).filter(([name]) => daysOld[name] === 0));
  return { ...turn, record: { ...turn.record, chart: { ...chart, values } } };
}

/** A turn that corrects the facts repeats an earlier one's text, and so adds nothing to the chart. */
export function chartsOf(
  thread: readonly Consultation[],
  { text, earlier, corrected }: Pick<Turn, "text" | "earlier" | "corrected">,
  vocabulary: Vocabulary,
  record?: RecordRead,
): NonNullable<Turn["charts"]> {
  const now = Date.now();
  const told = thread
    .filter(({ corrections }) => !corrections)
    .map(({ case: { text, turn }, createdAt, record }) => ({ text, turn, at: Date.parse(createdAt), record }));
  const all = corrected ? told : [...told, { text, turn: (earlier?.turn ?? 0) + 1, at: now, record }];
  const turns = all.map((turn) => ({ ...turn, text: askedIn(turn.text, turn.record) }));
  const recent = turns.filter(({ at }) => now - at < ACUTE_MILLISECONDS);
  const whole = chartOf(turns, vocabulary);
  const isAllAcute = recent.length === turns.length && turns.every((turn) => !turn.record);
  return { whole, acute: isAllAcute ? whole : chartOf(recent.map(withFreshValues), vocabulary) };
}
