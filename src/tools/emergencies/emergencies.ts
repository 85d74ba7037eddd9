import { type Alert, quotation } from "../../domain/case/alerts.js";
import type { Charted } from "../../domain/case/chart.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { capitalised } from "../../domain/text/wording.js";
import { type Criterion, type Emergency, loadEmergencyRules } from "./rules.js";
import { readSigns, type Sign } from "./signs.js";

type Signs = ReadonlyMap<string, Sign>;

const CALL =
  "It needs assessment now, under the site's own protocol. At home, call the cancer team or emergency services.";

/** One alert for each emergency that the chart shows. */
export function findEmergencies(patient: Charted, vocabulary: Vocabulary): Alert[] {
  const signs = readSigns(patient, vocabulary);
  return loadEmergencyRules().emergencies.flatMap((emergency) => {
    for (const criterion of emergency.criteria) {
      const grounds = groundsOf(criterion, signs);
      if (grounds && !hasEnded(emergency, grounds, signs)) return [alertOf(emergency, criterion, grounds)];
    }
    return [];
  });
}

function groundsOf({ needs, count, unless }: Criterion, signs: Signs): Sign[] | null {
  const known = (ids: string[]) => ids.flatMap((id) => signs.get(id) ?? []);
  // What is past still counts against a criterion: "finished three years ago" is read as past.
  if (known(unless).some(({ state }) => state !== "denied")) return null;
  const found = needs.map((ids) => known(ids).filter(({ state }) => state === "present" || state === "suspected"));
  return found.every((each, index) => each.length >= (index === 0 ? count : 1)) ? found.flat() : null;
}

function hasEnded({ endedBy }: Emergency, grounds: Sign[], signs: Signs): boolean {
  const latest = Math.max(...grounds.map(({ turn }) => turn));
  return endedBy.some((id) => {
    const sign = signs.get(id);
    return sign !== undefined && sign.turn > latest && (sign.state === "denied" || sign.state === "past");
  });
}

function alertOf({ name, danger, source }: Emergency, { found, possible }: Criterion, grounds: Sign[]): Alert {
  const words = [...new Set(grounds.flatMap((sign) => sign.words))];
  const title = possible || grounds.some(({ state }) => state === "suspected") ? `possible ${name}` : name;
  return {
    kind: "emergency",
    severity: "emergency",
    title: capitalised(title),
    text: `${found}${quotation(words)}. ${danger} ${CALL}`,
    drugs: [],
    options: [],
    words,
    source,
  };
}
