import type { CaseFacts, FactName } from "../../domain/case/case-facts.js";
import type { Charted, Stated } from "../../domain/case/chart.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { readingOf, turnOf } from "./readings.js";
import { type Level, loadEmergencyRules } from "./rules.js";

export interface Sign {
  state: Stated["state"];
  turn: number;
  words: string[];
}

const ADULT_AGE = 18;

/** What is known of each sign, from the case's words, its numbers and its facts. What is only supposed is left out. */
export function readSigns(patient: Charted, vocabulary: Vocabulary): Map<string, Sign> {
  const signs = new Map(backgroundOf(patient.facts, vocabulary));
  for (const [id, stated] of Object.entries(patient.chart.conditions)) {
    if (stated && !stated.supposed) signs.set(id, { state: stated.state, turn: stated.turn, words: [stated.words] });
  }
  for (const level of loadEmergencyRules().levels) {
    const [measured, worded] = [signAt(level, patient), signs.get(level.id)];
    if (!measured) continue;
    // Within a turn either is enough: a fever at home stands beside a normal temperature in the clinic.
    const outranks = !worded || measured.turn > worded.turn;
    if (outranks || (measured.turn === worded.turn && measured.state === "present")) signs.set(level.id, measured);
  }
  return signs;
}

function signAt(level: Level, patient: Charted): Sign | null {
  const reading = readingOf(level.quantity, patient.chart);
  if (!reading) return null;
  const isChild = (patient.facts.age ?? ADULT_AGE) < ADULT_AGE;
  const from = (isChild ? level.inChildrenFrom : undefined) ?? level.from;
  return {
    state: reading.value >= from && reading.value <= level.upTo ? "present" : "denied",
    turn: turnOf(reading),
    words: reading.from.map(({ words }) => words),
  };
}

function backgroundOf(stated: CaseFacts, vocabulary: Vocabulary): [string, Sign][] {
  const facts = stated.actual ?? stated;
  const isCytotoxic = (id: string) =>
    [id, ...(vocabulary.get(id)?.parts ?? [])].some((part) => vocabulary.isA(part, "chemotherapy"));
  const chemotherapy = facts.therapies.findLast(({ id, status }) => status !== "planned" && isCytotoxic(id));
  // Turn 0, because the background does not make an alert newer than the turn that denies it.
  const sign = (id: string, fact: FactName, value: string | false | undefined): [string, Sign][] => {
    const source = facts.sources.findLast((each) => each.fact === fact && each.value === value);
    return value ? [[id, { state: "present", turn: 0, words: source ? [source.words] : [] }]] : [];
  };
  return [
    ...sign("cancer", "cancer", facts.cancer?.id),
    ...sign("metastases", "metastatic", facts.metastatic && "true"),
    ...sign("bone-metastases", "qualifier", facts.qualifiers.includes("bone-metastases") && "bone-metastases"),
    ...sign("chemotherapy", "therapy", chemotherapy?.id),
  ];
}
