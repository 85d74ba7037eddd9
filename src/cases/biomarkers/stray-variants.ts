import type { Biomarker } from "../../domain/case/case-facts.js";
import { biomarkerValue } from "../../domain/case/case-sources.js";
import type { Note } from "../note/note.js";
import { opening, overlapping, words } from "../note/wording.js";
import { findMarkerNames } from "./marker-names.js";
import { isBareExon, readVariant } from "./variants.js";

const VARIANT_START = words(
  "ex(?:on)? ?\\d{1,2}[a-z]{0,9}|[a-z]\\d{3}[a-z]|(?:g1[23]|q61)[a-z]|(?:del|ins) ?(?:19|20)|(?:19|20) ?(?:del|ins)|itd|tkd",
  "(?:deletion|insertion|delecion|insercion) (?:in|of|del|en el) exon|\\d\\d号?外显子",
);
const NOT_FOUND = opening("[ :-]{1,2}(?:is |was )?(?:neg(?:ative)?|not (?:detected|found)|wild[ -]?type|pending)");
const BESIDE_A_NAME = 24;
const LONGEST_VARIANT = 40;

/** The genes in which each recurrent variant is reported (Chang et al., Nat Biotechnol 2016; OncoKB). */
const HOTSPOTS: [variant: RegExp, genes: string[]][] = [
  [/^exon 20 insertion/, ["EGFR", "HER2"]],
  [/^(?:exon 19|L858|L861|G719|S768|T790|C797)/, ["EGFR"]],
  [/^exon 14 skipping/, ["MET"]],
  [/^(?:G1[23]|Q61)[A-Z]?$/, ["KRAS", "NRAS", "HRAS", "RAS"]],
  [/^(?:V600|K601|G469|D594)/, ["BRAF"]],
  [/^D842/, ["PDGFRA"]],
  [/^D816/, ["KIT"]],
  [/^(?:ITD|TKD|D835)/, ["FLT3"]],
  [/^R132/, ["IDH1", "IDH"]],
  [/^(?:R140|R172)/, ["IDH2", "IDH"]],
  [/^(?:H1047|E54[25])/, ["PIK3CA"]],
  [/^(?:Y537|D538)/, ["ESR1"]],
  [/^M918/, ["RET"]],
];

/** Amounts, signatures and lost chromosome arms. */
const WITHOUT_VARIANTS = /^(?:HER2|PD-L1|ER|PR|MSI-H|TMB-H|HRD|CLDN18|FOLR1|MGMT|del\d+[pq])$/;

/** "EGFR-mutant. The report reads exon 20 insertion" is about the one altered gene that the variant can belong to. */
export function withStrayVariants(note: Note, told: Biomarker[]): Biomarker[] {
  const names = findMarkerNames(note).filter((name) => note.affirms({ start: name.start, end: name.start + 1 }));
  let markers = told;
  for (const { start } of note.findAffirmed(VARIANT_START)) {
    const reading = readVariant(note.folded.slice(start, start + LONGEST_VARIANT));
    if (!reading) continue;
    const span = { start, end: start + reading.length };
    if (overlapping(names, note.around(span, BESIDE_A_NAME)).length > 0) continue;
    if (NOT_FOUND.test(note.after(span, 24)) || note.context.has(span, "suspected", "hypothetical")) continue;
    const gene = ownerOf(reading.variant, markers);
    if (!gene) continue;
    const whole = { ...gene, variant: reading.variant };
    note.trail.cite(`biomarker ${biomarkerValue(whole)}`, span);
    markers = markers.map((marker) => (marker === gene ? whole : marker));
  }
  return markers;
}

function ownerOf(variant: string, markers: readonly Biomarker[]): Biomarker | null {
  const [, genes] = HOTSPOTS.find(([pattern]) => pattern.test(variant)) ?? [];
  const [gene, another] = markers.filter(
    ({ name, status }) => status === "positive" && (genes ? genes.includes(name) : !WITHOUT_VARIANTS.test(name)),
  );
  if (!gene || another) return null;
  return !gene.variant || (isBareExon(gene.variant) && !isBareExon(variant)) ? gene : null;
}
