import type { Genotype } from "../../domain/case/medicines.js";
import type { Note } from "../note/note.js";
import { closing, findAll, type Match, words } from "../note/wording.js";
import { isCued } from "./condition-cues.js";

type Gene = Genotype["gene"];
type Phenotype = Genotype["phenotype"];

const GENE =
  /(?<![a-z])(?:(?<DPYD>dpyd|dpd|dihydropyrimidine dehydrogenase)|(?<UGT1A1>ugt ?1a1|gilbert(?:'?s)?(?= (?:syndrome|disease))|gilbert's|(?<=sindrome de )gilbert)|(?<TPMT>tpmt|thiopurine (?:s-)?methyltransferase)|(?<NUDT15>nudt ?15))(?![a-z])/;

/** Star alleles of normal function, after CPIC's tables. Any other is taken to lower it. */
const NORMAL_ALLELES: Record<Gene, string[]> = {
  DPYD: ["1", "4", "5", "6", "9a", "9", "11"],
  UGT1A1: ["1", "36"],
  TPMT: ["1", "1a", "1s"],
  NUDT15: ["1", "1a"],
};
const STAR_ALLELE = /\*(?<allele>\d{1,2}[a-z]?)(?![a-z\d])/;
/** "c.2846A>T", "rs3918290", "HapB3" */
const VARIANT = /\d[acgt] ?> ?[acgt]|rs\d{5,10}|hapb3|ivs14|d949v|r139c/;
/** Two copies of these leave DPD an activity score of 1 (CPIC). */
const PARTLY_WORKING = /2846|hapb3|1236|1129|557|d949v|rs67376798|rs56038477|rs75017182/;
const ACTIVITY_SCORE =
  /(?:activity score|\bas|puntuacion de actividad)(?: of| is)?[ :=]{1,3}(?<score>[012](?:[.,]\d)?)(?!\d)/;

const UNTESTED = words(
  "not (?:yet |been ){0,2}(?:tested|done|checked|sent|known|available|performed)|unknown|untested|never (?:tested|checked)|no (?:\\w{3,6} )?(?:test\\w{0,3}|result|genotyping)|no realizad[oa]|未[检测查做]",
);
const PENDING = words(
  "pending|await(?:ed|ing)|sent|ordered|requested|in progress|not (?:yet )?back|pendiente|待[回查]|未回",
);
const NORMAL = words(
  "normal|wild[ -]?type|wt|negative|neg|extensive|not (?:detected|deficient|found)|no (?:\\w{3,12} )?(?:variants?|mutations?|deficiency)|ruled out|excluded|6/6|negativ[oa]|野生型?|正常|阴性",
);
const POOR = words(
  "poor|complete(?:ly)?|total|absent|no activity|homozyg\\w{3,5}|compound heterozyg\\w{2,5}|7/7|homocigot[oa]|lento|completa|纯合|完全|慢代谢",
);
const REDUCED = words(
  "intermediate|partial(?:ly)?|heterozyg\\w{2,5}|het|carrier|reduced|decreased|low|deficien(?:t|cy|cia)|deficit|variant|mutation|mutated|positive|abnormal|6/7|heterocigot[oa]|parcial|intermedio|杂合|缺乏|中间代谢|突变",
);
const QUALIFIER = closing(
  "(?:(?:partial|complete|total|homozygous|heterozygous|compound|carrier|poor|intermediate|normal|negative|wild[ -]?type|low|reduced|awaiting|pending|no|known|deficit|deficiencia|parcial|for|of|de|an?|the) ){1,4}",
);
const ONLY_ASKS = closing(
  "(?:test(?:ed|ing)?|screen(?:ed|ing)?|check(?:ed)?|rule out|exclude|risk of|could (?:this|it) be)(?: (?:him|her|them))?(?: for)? ",
);
/** "TPMT and NUDT15 normal" */
const FELLOW_GENES = new RegExp(`^(?:(?:/| and |, | y |和)${GENE.source}){1,3}`);
/** A comma ends a result, unless more of it follows. */
const END_OF_RESULT =
  /[,;](?!\d| ?(?:\*|c\.|hetero|homo|activity|poor|intermediate|(?:normal|partial) (?:metab|def)))| (?:and|but|with|so|before|prior to) (?!\*|c\.|activity)|[?。]|\.(?: |$)|$/;

function byAlleles(gene: Gene, result: string): Phenotype | null {
  const alleles = findAll(STAR_ALLELE, result).map(({ groups }) => groups.allele ?? "");
  const faulty = alleles.filter((allele) => !NORMAL_ALLELES[gene].includes(allele)).length;
  const hasVariant = VARIANT.test(result);
  if (faulty === 0 && !hasVariant) return alleles.length > 0 ? "normal" : null;
  const isDouble = faulty > 1 || POOR.test(result);
  return isDouble && !(gene === "DPYD" && faulty === 0 && PARTLY_WORKING.test(result)) ? "poor" : "intermediate";
}

function phenotypeOf(gene: Gene, result: string): Phenotype | null {
  if (UNTESTED.test(result)) return null;
  if (PENDING.test(result)) return "pending";
  const score = Number(ACTIVITY_SCORE.exec(result)?.groups?.score?.replace(",", "."));
  if (score < 2) return score < 1 ? "poor" : "intermediate";
  const isNormal = score === 2 || NORMAL.test(result) || result.startsWith("no ");
  // "*2A not detected" names an allele that the patient lacks, and "*1/*2A" one that they have.
  if (isNormal && !/\*\w{1,3} ?\/ ?\*|heteroz/.test(result)) return "normal";
  const named = byAlleles(gene, result) ?? (POOR.test(result) ? "poor" : null);
  // Gilbert's syndrome is mostly UGT1A1 *28/*28.
  if (named || result.includes("gilbert")) return named ?? "poor";
  return REDUCED.test(result) ? "intermediate" : null;
}

function readResult(note: Note, mention: Match, turn: number): Genotype[] {
  const gene = (["DPYD", "UGT1A1", "TPMT", "NUDT15"] as const).find((name) => mention.groups[name]);
  const before = note.before(mention, 48);
  const qualifier = QUALIFIER.exec(before)?.[0] ?? "";
  const following = note.after(mention, 140);
  const fellows = FELLOW_GENES.exec(following)?.[0] ?? "";
  const rest = following.slice(fellows.length);
  const length = fellows.length + Math.min(END_OF_RESULT.exec(rest)?.index ?? 0, GENE.exec(rest)?.index ?? Infinity);
  const span = { start: mention.start - qualifier.length, end: mention.end + length };
  const phenotype = gene && phenotypeOf(gene, note.slice(span).replace(/(?:below|not|than) normal/, "low"));
  const isOnlyAsked =
    ONLY_ASKS.test(before) && /^ (?:deficiency|variants?|mutations?) ?$/.test(following.slice(0, length));
  if (!gene || !phenotype || isOnlyAsked || !note.concernsCase(mention)) return [];
  const supposed = isCued(note, mention, "supposed-before");
  return [
    { gene, phenotype, turn, words: note.text.slice(span.start, span.end).trim(), ...(supposed && { supposed }) },
  ];
}

/** DPYD, UGT1A1, TPMT and NUDT15, by phenotype, star allele, variant or activity score. */
export function readGenotypes(note: Note, turn: number): Genotype[] {
  return note.find(GENE).flatMap((mention) => readResult(note, mention, turn));
}
