import type { Biomarker } from "../../domain/case/case-facts.js";
import { biomarkerValue } from "../../domain/case/case-sources.js";
import type { Note } from "../note/note.js";
import { words } from "../note/wording.js";
import { findMarkerNames } from "./marker-names.js";

/** The genes of ESMO's guideline on oncogene-addicted lung cancer (Hendriks et al., Ann Oncol 2023). */
const LUNG_DRIVERS = ["EGFR", "ALK", "ROS1", "BRAF", "KRAS", "MET", "RET", "NTRK", "HER2"];

const DRIVER =
  "(?:(?:actionable|targetable|oncogenic|druggable) ){0,2}drivers?|(?:actionable|targetable|druggable) (?:genomic )?(?:alterations?|mutations?|variants?|targets?)";
/** "No driver testing yet" gives no result. */
const NOT_A_RESULT = "(?!(?: \\w{3,11})? (?:test\\w{0,3}|results?|status|panel|analysis|data|yet|back|sent))";
const NO_DRIVER = words(
  `(?:no|without|negative for) (?:(?:an?|any|other) )?(?:${DRIVER})${NOT_A_RESULT}`,
  "drivers?(?:[ -](?:mutation|gene)s?)?[ -]neg(?:ative)?|nothing (?:actionable|targetable)|non-oncogene[ -]addicted",
  "sin (?:drivers?|(?:mutaciones|alteraciones|dianas) (?:accionables|conductoras|drivers?|tratables))",
  "驱动基因(?:检测)?(?:均为?|为)?阴性|(?:无|未见|未检出|未发现|没有)驱动基因(?!检测)",
);

/** In lung cancer, "no drivers" is a negative result for each usual gene that has no word of its own. */
export function withAbsentDrivers(note: Note, lineage: readonly string[], known: Biomarker[]): Biomarker[] {
  if (!lineage.includes("lung-cancer") || lineage.includes("small-cell-lung-cancer")) return known;
  const denial = note.find(NO_DRIVER).find((span) => note.concernsCase(span));
  if (!denial) return known;
  const spokenFor = [...findMarkerNames(note), ...known.filter(({ status }) => status !== "pending")];
  const absent = LUNG_DRIVERS.filter((gene) => !spokenFor.some(({ name }) => name.startsWith(gene)));
  const results = absent.map((name): Biomarker => ({ name, status: "negative" }));
  for (const result of results) note.trail.cite(`biomarker ${biomarkerValue(result)}`, denial);
  return [...known.filter(({ name }) => !absent.includes(name)), ...results];
}
