import type { Charted, Stated } from "../../../domain/case/chart.js";
import type { Reading, Value } from "../calculator.js";
import { yesNo } from "../fields.js";

function finder(...states: Stated["state"][]) {
  return ({ chart }: Charted, ...ids: string[]): Stated | undefined =>
    ids.map((id) => chart.conditions[id]).find((stated) => stated && states.includes(stated.state));
}

/** Each gives the first of some conditions that the chart has in that state. */
export const present = finder("present");
export const everHad = finder("present", "past");
export const denied = finder("denied");
export const suspected = finder("suspected");

export function said<const Of extends Value>(value: Of, stated: Stated | undefined): Reading<Of> | undefined {
  return stated && { value, words: stated.words, turn: stated.turn };
}

export function inferred<Of extends Value>(reading: Reading<Of> | null | undefined): Reading<Of> | undefined {
  return reading ? { ...reading, inferred: true } : undefined;
}

/** The reading of the latest turn, and of one turn's the first. */
export function latest<Of extends Value>(...readings: (Reading<Of> | undefined)[]): Reading<Of> | undefined {
  return readings.filter((reading) => reading !== undefined).sort((a, b) => (b.turn ?? 0) - (a.turn ?? 0))[0];
}

/** The words that rule a disease out: a denial of its first name, or "no other comorbidities". A suspicion leaves it open. */
export function ruledOut(patient: Charted, id: string, ...otherIds: string[]): Stated | undefined {
  if (suspected(patient, id, ...otherIds)) return undefined;
  return denied(patient, id) ?? everHad(patient, "no-other-disease");
}

/** A disease that counts whether it is past or present. */
export function history(label: string, id: string, ...otherIds: string[]) {
  return yesNo(
    label,
    (patient) => said(true, everHad(patient, id, ...otherIds)) ?? said(false, ruledOut(patient, id, ...otherIds)),
  );
}

export const HEART_FAILURE = history("Heart failure", "heart-failure");
export const STROKE = history("Stroke or transient ischaemic attack", "stroke");

export function childCaution(age: number | undefined, patient: Charted | null): string | false {
  const years = age ?? patient?.facts.age ?? null;
  return years !== null && years < 18 && "It was made for adults, and the patient is under 18.";
}

/** Neutropenia as CTCAE grade 3 has it: under 1 × 10⁹/L. */
export function isNeutropenic(patient: Charted): boolean {
  const count = patient.chart.values.neutrophils;
  return present(patient, "neutropenia") !== undefined || (count !== undefined && !count.past && count.value < 1);
}

export function takes({ chart }: Charted, ...names: string[]) {
  return chart.medicines.find(({ name, status }) => status === "taking" && names.includes(name));
}
