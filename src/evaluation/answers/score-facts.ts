import type { LabelledCase } from "../runs/labelled-cases.js";
import type { Scorecard } from "../runs/run.js";
import { folded, placesOf } from "../runs/terms.js";
import type { Consulted } from "./outcome.js";

type Facts = NonNullable<LabelledCase["facts"]>;
type Read = Consulted["case"];

/** As the labels name them. */
const LABELLED_AS = new Map([
  ["ERBB2", "HER2"],
  ["CD274", "PD-L1"],
  ["MSI", "MSI-H"],
  ["DMMR", "MSI-H"],
  ["TMB", "TMB-H"],
  ["BCR::ABL1", "ABL1"],
  ["PML::RARA", "RARA"],
]);

/** A reader may take these from an everyday word or from a relative. A label must list each that is truly positive. */
const EASILY_INVENTED = new Set("ALK ATM BRAF BRCA1 BRCA2 EGFR HER2 KIT KRAS MET RET".split(" "));

const STAGE_GROUP = /^(?:IV|I{1,3}|0)/;

const groupOf = (stage: string | null): string | undefined => STAGE_GROUP.exec(stage?.toUpperCase() ?? "")?.[0];
const markerOf = (name: string): string => LABELLED_AS.get(name.toUpperCase()) ?? name.toUpperCase();

/** "Non-small cell lung cancer" is no "small cell lung". */
function namesCancer(name: string, term: string): boolean {
  return [...placesOf(folded(term), name)].some((place) => !/non.?$/.test(name.slice(0, place)));
}

function hasMarkers(facts: Facts, { biomarkers }: Read): boolean {
  const readAs = (wanted: string) =>
    new Set(biomarkers.filter(({ status }) => status === wanted).map(({ name }) => markerOf(name)));
  const [positive, negative] = [readAs("positive"), readAs("negative")];
  const labelled = facts.positive.map(markerOf);
  const isInvented = (marker: string): boolean => EASILY_INVENTED.has(marker) && !labelled.includes(marker);
  return (
    labelled.every((marker) => positive.has(marker)) &&
    facts.negative.map(markerOf).every((marker) => negative.has(marker) && !positive.has(marker)) &&
    ![...positive].some(isInvented)
  );
}

const NOTHING_READ: Read = { text: "", cancer: null, stage: null, biomarkers: [] };

export function scoreFacts(card: Scorecard, facts: Facts, read: Read = NOTHING_READ): void {
  const cancer = read.cancer?.name ?? "";
  const markers = read.biomarkers.map(({ name, status }) => `${name} ${status}`).join(", ");
  const isCancer = facts.cancer.some((term) => namesCancer(folded(cancer), term));
  const isStage = facts.stage === null || groupOf(read.stage) === (groupOf(facts.stage) ?? facts.stage);
  card.add("read:cancer", isCancer, `read the cancer as ${cancer || "none"}`);
  card.add("read:stage", isStage, `read the stage as ${read.stage ?? "none"}`);
  card.add("read:biomarkers", hasMarkers(facts, read), `read the biomarkers as ${markers || "none"}`);
  card.add("read:priorTherapy", Boolean(read.priorTherapy) === facts.priorTherapy, "misread prior therapy");
}
