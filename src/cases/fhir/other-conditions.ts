import type { Chart, Stated } from "../../domain/case/chart.js";
import { loadConditionRules, readConditions } from "../chart/conditions.js";
import { Note } from "../note/note.js";
import { isInDoubt, isOver } from "./conditions.js";
import type { Entries } from "./entries.js";
import { remembered, termsOf } from "./terms.js";
import { timeOf } from "./time.js";

/** The scores take these from the case's own cancer, which they would otherwise count twice. */
const CANCERS = ["leukaemia", "lymphoma", "solid-tumour", "metastatic-tumour", "neoplastic-disease", "chest-tumour"];

/** The diseases that the tools ask about, and the symptoms that began since `recently`. Problem lists keep a fever for years. */
export function readOtherConditions(entries: Entries, recently: number): Chart["conditions"] {
  const diseases = new Set(loadConditionRules().flatMap(({ id, isDisease }) => (isDisease ? id : [])));
  const read = remembered((term) =>
    Object.entries(readConditions(new Note(`Patient has ${term}.`, entries.vocabulary), 1)),
  );
  const conditions: Chart["conditions"] = {};
  for (const condition of entries.of("Condition")) {
    const isPast = isOver(condition, entries.now);
    for (const [id, stated] of termsOf(condition.code).flatMap(read)) {
      const counts = diseases.has(id) || (!isPast && timeOf(condition) >= recently);
      if (!stated || !counts || CANCERS.includes(id) || (isPast && conditions[id]?.state === "present")) continue;
      const state: Stated["state"] = isPast ? "past" : isInDoubt(condition) ? "suspected" : "present";
      conditions[id] = {
        state: stated.state === "present" ? state : stated.state,
        turn: 1,
        words: id.replaceAll("-", " "),
      };
    }
  }
  return conditions;
}
