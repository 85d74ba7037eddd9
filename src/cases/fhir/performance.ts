import { readDemographics } from "../demographics.js";
import { Note } from "../note/note.js";
import type { Entries } from "./entries.js";
import { firstOf, outcomesOf, termsOf } from "./terms.js";
import { timeOf } from "./time.js";

const SCALES = { ECOG: /\becog\b|zubrod|eastern cooperative|who performance/i, Karnofsky: /karnofsky|\bkps\b/i };

/** ECOG, from the latest score on either scale. At one time ECOG itself outranks a conversion. */
export function readPerformance(entries: Entries): number | null {
  let latest: { score: number; time: number; scale: string } | undefined;
  for (const observation of entries.of("Observation")) {
    const name = termsOf(observation.code).join(" ");
    const [scale] = Object.entries(SCALES).find(([, pattern]) => pattern.test(name)) ?? [];
    const values = scale ? outcomesOf(observation) : [];
    const time = timeOf(observation);
    if (!scale || (scale !== "ECOG" && latest?.scale === "ECOG" && latest.time === time)) continue;
    const score = firstOf(values, (value) => {
      const figure = /\b\d{1,3}\b/.exec(value)?.[0];
      return figure && readDemographics(new Note(`${scale} ${figure}`, entries.vocabulary)).performanceStatus;
    });
    if (typeof score === "number") latest = { score, time, scale };
    else entries.tell("Skipped: a performance status that is not on its scale");
  }
  return latest?.score ?? null;
}
