import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { withDosing } from "../chart/dosing.js";
import { Note } from "../note/note.js";
import type { Dosage } from "./shapes.js";
import { displaysOf, firstOf } from "./terms.js";

/** "25 MG" and "0.025 MG/HR", but not a solution's "5 MG/ML". */
const STRENGTH = /(?<![\d.])\d{1,5}(?:\.\d{1,3})? ?(?:mg|mcg)(?:\/(?:hr?|m[2²]|kg))?(?![\w/])/i;
const DOSE_OR_ROUTE = new RegExp(`${STRENGTH.source}|[(),]|\\b(?:iv|im|sc|injected)\\b`, "gi");
const TABLETS = /\w+ tab(?:let)?s?/i;
/** After "Take" or the drug's name. */
const START_OF_DOSING = /\d|\b(?:one|two|once|twice)\b/i;
const MASS = /^(?:[mu]?g|mcg)$/i;

/** The opening of a text, as far as the rules for doses match it. */
function dosingIn(text: string, vocabulary: Vocabulary): string {
  const name = "drug ";
  const { end } = withDosing(new Note(name + text, vocabulary), { start: 0, end: name.length - 1 });
  return (name + text).slice(name.length, end).trim();
}

function scheduleOf({ timing }: Dosage): string {
  const { frequency = 1, period, periodUnit } = timing?.repeat ?? {};
  if (period === 1 && periodUnit === "d") return frequency === 1 ? "daily" : `${frequency} times a day`;
  const hours = period && { h: period, d: period * 24 }[periodUnit ?? ""];
  return hours && hours <= 72 && frequency === 1 ? `every ${hours} hours` : "";
}

/** An opioid's potency turns on it. */
function routeIn(display: string): string | undefined {
  if (/patch|transdermal/i.test(display)) return "patch";
  if (/subcut|\bsc\b/i.test(display)) return "SC";
  if (/intramusc|\bim\b/i.test(display)) return "IM";
  if (/intraven|\biv\b/i.test(display)) return "IV";
  return /inject/i.test(display) ? "injected" : undefined;
}

/** "30 mg 2 times a day", from the structure where there is one, and else from the instruction or the product's name. */
export function dosingText(dosage: Dosage, products: readonly string[], vocabulary: Vocabulary): string {
  const { text = "", doseAndRate, asNeededBoolean, asNeededCodeableConcept } = dosage;
  const { value, code, unit = code ?? "" } = doseAndRate?.[0]?.doseQuantity ?? {};
  const written = dosingIn(text.slice(Math.max(0, text.search(START_OF_DOSING))), vocabulary);
  const mass = value && [code, unit].find((each) => MASS.test(each ?? ""));
  const dose = mass ? `${value} ${mass}` : firstOf([written, ...products], (each) => STRENGTH.exec(each)?.[0]);
  const route = firstOf([...displaysOf(dosage.route), written, ...products], routeIn);
  const count = value && !mass && /^$|tab|cap/i.test(unit) ? `${value} tablets` : "";
  const schedule = scheduleOf(dosage);
  const rest = schedule ? `${count} ${schedule}` : written.replace(DOSE_OR_ROUTE, "").replace(mass ? TABLETS : "", "");
  const isAsNeeded = (asNeededBoolean || asNeededCodeableConcept) && !/needed|prn/i.test(rest);
  const parts = [dose, route, rest, isAsNeeded && "as needed"].filter(Boolean);
  return dosingIn(parts.join(" ").replace(/\s+/g, " ").trim(), vocabulary);
}
