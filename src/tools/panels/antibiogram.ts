import { z } from "zod";
import { DAY_MS } from "../../domain/day.js";
import { entropyConfidence, freshnessOf } from "../../domain/tools/tool-state.js";
import { sum } from "../../fusion/numbers.js";
import type { Antibiogram } from "../antibiogram/settings.js";
import { LOCAL_TIMEOUT_SECONDS } from "../tool.js";
import type { Member, MemberTool } from "./panel.js";
import { ANTIBIOGRAM_HALF_LIFE_DAYS, PNEUMONIA_CAUSES, pneumoniaRules } from "./pneumonia-rules.js";

/** CLSI M39 reports no figure on fewer. The published shares count as this many, so that a few isolates say little. */
const FEWEST_ISOLATES = 30;

type Rows = Antibiogram["isolates"];

/** Null for a cause without a row. A laboratory that lists no virus has not shown that there is none. */
function countsIn(rows: Rows): (number | null)[] {
  return PNEUMONIA_CAUSES.map((cause) => {
    const counts = rows.filter((row) => row.cause === cause).map(({ count }) => count);
    return counts.length > 0 ? sum(counts) : null;
  });
}

/** The causes that are counted divide their published share between them, and the others keep theirs. */
function sharesIn(rows: Rows): number[] {
  const counts = countsIn(rows);
  const published = pneumoniaRules().shares.values;
  const divided = sum(published.filter((_, place) => counts[place] !== null));
  const total = sum(counts.map((count) => count ?? 0));
  return published.map((share, place) => {
    const count = counts[place] ?? null;
    return count === null ? share : (divided * count + FEWEST_ISOLATES * share) / (total + FEWEST_ISOLATES);
  });
}

function susceptibilityText({ name, count, susceptible }: Rows[number]): string[] {
  const shares = Object.entries(susceptible).map(([drug, share]) => `${drug} ${share}%`);
  const isolates = `${count} isolated${count < FEWEST_ISOLATES ? ", too few to rely on" : ""}`;
  return shares.length > 0 ? [`Susceptible at this site, of ${name} (${isolates}): ${shares.join(", ")}.`] : [];
}

function notesOn({ updated, isolates }: Antibiogram): string[] {
  const days = Math.max(0, Math.floor((Date.now() - Date.parse(updated)) / DAY_MS));
  const counts = countsIn(isolates);
  const uncounted = PNEUMONIA_CAUSES.filter((_, place) => counts[place] === null);
  const others = sum(isolates.filter(({ cause }) => cause === "other").map(({ count }) => count));
  return [
    `It is of ${updated}, and ${days} ${days === 1 ? "day" : "days"} old. It describes the site, not this patient.`,
    days > ANTIBIOGRAM_HALF_LIFE_DAYS && "It is stale: an antibiogram should be drawn up each year.",
    uncounted.length > 0 &&
      `Published shares stand in for the classes that it does not count: ${uncounted.join(", ")}.`,
    others > 0 && `Isolates that belong to none of the classes, such as fungi: ${others}.`,
    ...isolates.flatMap(susceptibilityText),
  ].filter((note) => note !== false);
}

export function antibiogramMember(antibiogram: Antibiogram | undefined): Member {
  const { updated = "", isolates = [] } = antibiogram ?? {};
  const tool: MemberTool = {
    name: "pneumonia-antibiogram",
    title: "The site's antibiogram",
    source: "This site's laboratory",
    group: "pneumonia",
    kind: "lookup",
    place: "local",
    timeoutSeconds: LOCAL_TIMEOUT_SECONDS,
    run: () => sharesIn(isolates),
    reply: z.array(z.number()),
    rate: (shares) => ({
      confidence: entropyConfidence(shares),
      fit: 1,
      completeness: countsIn(isolates).filter((count) => count !== null).length / shares.length,
      freshness: freshnessOf(updated, ANTIBIOGRAM_HALF_LIFE_DAYS),
    }),
  };
  const member = { seat: "antibiogram", tool, ofSite: true as const };
  if (antibiogram) return { ...member, notes: notesOn(antibiogram) };
  return { ...member, absent: "not_set_up", notes: ["The settings give no antibiogram."] };
}
