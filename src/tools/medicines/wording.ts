import type { Alert } from "../../domain/case/alerts.js";
import type { Chart } from "../../domain/case/chart.js";
import { isTakenOrProposed } from "../../domain/case/medicines.js";
import { capitalised, counted, listed } from "../../domain/text/wording.js";

/** A rule's text, with names in place of `{first}` and the like. */
export function filled(text: string, names: Record<string, string>): string {
  return capitalised(text.replace(/\{(\w+)\}/g, (place, key: string) => names[key] ?? place));
}

export function findingsOf(alerts: readonly Alert[]): string {
  const count = alerts.filter(({ kind }) => kind !== "unchecked").length;
  return count === 0 ? "none is listed there, which does not rule one out" : counted(count, "finding");
}

const REASONS = { stopped: "stopped", unused: "past or not taken", relative: "a relative's" };

/** A sentence that names the drugs of a case which count as neither taken nor proposed, so that a misreading shows. */
export function leftOut({ medicines, allergies }: Chart): string {
  const allergens = allergies.filter(
    ({ name }) => !medicines.some((one) => one.name === name && isTakenOrProposed(one)),
  );
  const groups = [
    ...Object.entries(REASONS).map(([status, reason]) => ({
      reason,
      drugs: medicines.filter((medicine) => medicine.status === status),
    })),
    { reason: "an allergy", drugs: allergens },
  ];
  const parts = groups
    .filter(({ drugs }) => drugs.length > 0)
    .map(({ reason, drugs }) => `${listed(drugs.map(({ name }) => name))} (${reason})`);
  return parts.length === 0 ? "" : ` Not counted among the patient's medicines: ${parts.join("; ")}.`;
}
