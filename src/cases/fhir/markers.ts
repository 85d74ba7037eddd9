import type { Biomarker } from "../../domain/case/case-facts.js";
import { readBiomarkers } from "../biomarkers/biomarkers.js";
import { findMarkerNames } from "../biomarkers/marker-names.js";
import { Note } from "../note/note.js";
import type { Entries } from "./entries.js";
import { isPharmacogene } from "./genotypes.js";
import { latestMarkers } from "./latest-markers.js";
import { isOfRepairGene, proteinsIn, readMismatchRepair, stainedIn } from "./mismatch-repair.js";
import type { Primary } from "./primary.js";
import type { Resource, Result } from "./shapes.js";
import { firstOf, outcomesOf, remembered, termsOf, valuesOf } from "./terms.js";
import { compareTimes, timeOf } from "./time.js";
import { type GeneResult, geneResultsOf, isCalledHarmless, variantIn } from "./variants.js";

/** "Positive" is taken for a mutation or a fusion in any other gene, which an extra copy is not. */
const DRIVEN_BY_COPIES = ["HER2", "MET", "MYCN", "MYC"];
const AMPLIFIED = /amplif|copy[ _]number[ _]gain/i;
const ONE_CHANGE = /\b[cgp]\.[\dA-Z(]/;
/** Namesakes of a marker, and measurements of one that are not its status. */
const NO_STATUS =
  /glomerul|\bgfr\b|egfr.{0,20}(?:ckd|mdrd|creat|african)|interval|intensity|control|in (?:serum|urine)|\bph of\b|^ph$/i;
const ALTERED_NOT_STAINED = ["EGFR", "MET", "KIT", "TP53"];
const STAIN = /\bag\b|immune stain|immunohisto|\bihc\b|expression/i;
const MISMATCH_REPAIR = /mismatch repair|\bmmr\b/i;
const REPAIR_GENE = "a result for a mismatch-repair gene, which is not the tumour's MSI status";
const BARE_SIGN = /^(?:positive|negative|present|absent|(?:not )?detected)$/i;

function ofGene(result: GeneResult, name: string | undefined, primary: Primary, entries: Entries): Biomarker[] {
  const { variant, isPresent, isHarmless, details } = result;
  const skip = (why: string): [] => {
    entries.tell(`Skipped: ${why}`);
    return [];
  };
  if (!name) return isPresent ? skip("a variant in a gene that the vocabulary lacks") : [];
  if (proteinsIn(result.gene).length > 0) return isPresent ? skip(REPAIR_GENE) : [];
  if (isPresent === undefined) return skip(`a result for ${name} that is neither present nor absent`);
  if (isPresent && isHarmless) return skip(`a variant of ${name} that is benign or of uncertain significance`);
  // That one change of the DNA is absent does not make the gene normal.
  if (!isPresent && !variant && ONE_CHANGE.test(details)) return [];
  const isAmplified = AMPLIFIED.test(details);
  if (isAmplified && !DRIVEN_BY_COPIES.includes(name)) return isPresent ? skip(`an amplification of ${name}`) : [];
  // Outside lung cancer "HER2" means the protein or its copies, which a sequence says nothing of.
  if (name === "HER2" && !isAmplified && !entries.vocabulary.isA(primary.cancer.id, "lung-cancer"))
    return isPresent ? skip("a mutation of ERBB2, which is not a HER2 status") : [];
  return [{ name, status: isPresent ? "positive" : "negative", ...(variant && { variant }) }];
}

/** A figure is spoken as its scale has it. HER2's may be a score, a ratio, or a count that decides nothing alone. */
function spoken(value: string, term: string, name: string): string {
  if (!/^[<>=]*[\d.]+%?$/.test(value)) return value;
  if (/\bcps\b|combined positive/i.test(term)) return `CPS ${value}`;
  if (name !== "HER2") return value;
  if (/ratio|cep ?17/i.test(term)) return `ratio ${value}`;
  return /^[0-3]$/.test(value) && !/cop(?:y|ies)|ish\b/i.test(term) ? `${value}+` : "";
}

function ofTest(result: Result, term: string, name: string, entries: Entries): Biomarker[] {
  const values = outcomesOf(result);
  if (ALTERED_NOT_STAINED.includes(name) && STAIN.test(term)) {
    entries.tell(`Skipped: a stain for ${name}, which says nothing of its gene`);
    return [];
  }
  if (isOfRepairGene(term)) {
    entries.tell(`Skipped: ${REPAIR_GENE}`);
    return [];
  }
  // "Mismatch repair: negative" is written both of a loss and of none.
  const clear = values.filter((value) => !(MISMATCH_REPAIR.test(term) && BARE_SIGN.test(value)));
  const found = firstOf(clear, (value) => {
    const wordings = [`${name} ${spoken(value, term, name)}`, value, `${name} ${variantIn(value, name) ?? ""}`];
    return wordings.map((text) => readBiomarkers(text, entries.vocabulary)).find((markers) => markers.length > 0);
  });
  if (!found && (values.length > 0 || result.valueCodeableConcept))
    entries.tell(`Skipped: a result for ${name} whose value could not be read`);
  // The test may be of one variant, as "BRAF V600E" is, or its value may give one: "Detected: p.Val600Glu".
  const variant = firstOf([term, ...values], (text) => variantIn(text, name));
  return (found ?? []).map((marker) => (variant && marker.name === name ? { variant, ...marker } : marker));
}

/** The latest result for each marker, and for each variant of a gene. */
export function readMarkers(entries: Entries, primary: Primary): Biomarker[] {
  const namesIn = remembered((term) => findMarkerNames(new Note(term, entries.vocabulary)).map(({ name }) => name));
  // The Genomics Reporting guide gives a variant's significance in an observation that derives from it.
  const verdicts = entries.of("Observation").filter((each) => each.derivedFrom?.length && isCalledHarmless(each));
  const harmless = new Set(
    verdicts.flatMap(({ derivedFrom = [] }) => derivedFrom.map((each) => entries.resolve(each, "Observation"))),
  );
  const markersOf = (observation: Resource): Biomarker[] => {
    const genes = geneResultsOf(observation);
    if (genes?.length === 0) entries.tell("Skipped: a variant whose gene could not be read");
    const ofTumour = genes
      ?.filter(({ gene }) => !isPharmacogene(gene))
      .map((result) => (harmless.has(observation) ? { ...result, isHarmless: true } : result));
    if (ofTumour) return ofTumour.flatMap((result) => ofGene(result, namesIn(result.gene)[0], primary, entries));
    return [observation, ...(observation.component ?? [])].flatMap((result) => {
      const term = termsOf(result.code).find((each) => namesIn(each).length > 0 && !NO_STATUS.test(each));
      if (stainedIn(result).length > 0) return [];
      if (!term || /min/.test(result.valueQuantity?.code ?? result.valueQuantity?.unit ?? "")) return [];
      const names = [...new Set(namesIn(term))];
      // "Estrogen+Progesterone receptor: positive" does not say which.
      if (/estrogen ?(?:\+|and|\/) ?progesterone/i.test(term) || names.length > 1)
        return ofPanel(result, names, entries);
      const [name = ""] = names;
      const isAwaited = observation.status === "registered" && valuesOf(result).length === 0;
      return isAwaited ? [{ name, status: "pending" }] : ofTest(result, term, name, entries);
    });
  };
  const results = entries.of("Observation").flatMap((observation) => {
    const markers = markersOf(observation).map((marker) => ({ ...marker, time: timeOf(observation) }));
    return markers.length > 0 && primary.owns(observation) ? markers : [];
  });
  const all = [...results, ...readMismatchRepair(entries, primary)];
  return latestMarkers(
    all.sort((first, second) => compareTimes(first.time, second.time)),
    entries,
  );
}

/** A test of several markers is read only where its value names them. */
function ofPanel(result: Result, names: readonly string[], entries: Entries): Biomarker[] {
  const values = valuesOf(result);
  const named = firstOf(values, (value) => {
    const markers = readBiomarkers(value, entries.vocabulary);
    return markers.length > 0 ? markers : null;
  });
  if (!named && values.length > 0 && names.length > 1)
    entries.tell(`Skipped: one result for ${names.join(" and ")} together`);
  return named ?? [];
}
