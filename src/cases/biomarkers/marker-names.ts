import type { Biomarker } from "../../domain/case/case-facts.js";
import type { Note } from "../note/note.js";
import { closing, EDGE, overlapping, type Span, widen, words } from "../note/wording.js";

export interface MarkerName extends Span {
  name: string;
  /** The status that the name holds in itself: "dMMR", "MSS", "gBRCA2". */
  implied: Biomarker["status"] | null;
  /** The name is an everyday word or abbreviation too, as "met" and "PR" are. */
  isHomonym: boolean;
}

interface Spelling {
  pattern: RegExp;
  names: string[];
  implied?: Biomarker["status"];
}

/** Spellings that hold a status, or name several markers at once. The first to match a place takes it. */
const SPELLINGS: Spelling[] = [
  {
    pattern: words("(?:(?<![a-z])m|e)?tnbc|triple[ -]?neg(?:ative|ativo)?(?! (?:mpn|myelo|et\\b|essential))|三阴性?"),
    names: ["ER", "PR", "HER2"],
    implied: "negative",
  },
  { pattern: words("triple[ -]positive"), names: ["ER", "PR", "HER2"], implied: "positive" },
  {
    pattern: words(
      "mss|pmmr|mmr-?p|msi-l|(?:proficient|intact|no loss of) (?:mmr|mismatch[ -]repair)|微卫星稳定|错配修复正常",
    ),
    names: ["MSI-H"],
    implied: "negative",
  },
  {
    pattern: words(
      "dmmr|mmr-?d|msi-?h|(?:deficient|high(?: levels? of)?) (?:mmr|msi|mismatch[ -]repair|microsatellite instability)",
      "microsatellite instability|inestabilidad de microsatelites|loss of (?:mlh1|msh2|msh6|pms2)|微卫星高度不稳定|错配修复缺陷",
    ),
    names: ["MSI-H"],
    implied: "positive",
  },
  {
    pattern: words("msi|mmr|mismatch[ -]repair|microsatellites?|mlh1(?! (?:promoter|(?:hyper)?methyl))|msh2|msh6|pms2"),
    names: ["MSI-H"],
  },
  { pattern: words("tmb-h|high (?:tmb|tumou?r mutational burden)"), names: ["TMB-H"], implied: "positive" },
  { pattern: words("tmb|tumou?r mutation(?:al)? burden"), names: ["TMB-H"] },
  { pattern: words("hrd|homologous recombination deficiency"), names: ["HRD"], implied: "positive" },
  { pattern: words("(?:hr|homologous recombination)(?=[ -](?:de|pro)ficient)"), names: ["HRD"] },
  {
    pattern: words("ph(?=\\+|-(?!like)| ?pos| ?neg|阳|阴)|philadelphia(?:[ -]chromosome)?|bcr[ :/-]{0,2}abl1?"),
    names: ["ABL1"],
  },
  { pattern: /t\(9;22\)/, names: ["ABL1"], implied: "positive" },
  { pattern: /t\(15;17\)/, names: ["RARA"], implied: "positive" },
  {
    pattern:
      /(?<![a-z0-9])(?:del(?:etion|ecion)? ?(?:\(17p[\d.]{0,4}\)|17p)|17p(?:[ -]del(?:etion|eted)?|缺失))(?![a-z])/,
    names: ["del17p"],
    implied: "positive",
  },
  {
    pattern:
      /(?<![a-z0-9])(?:del(?:etion|ecion)? ?(?:\(5q\)|5q)|5q(?:[ -]del(?:etion|eted)?|缺失|- syndrome))(?![a-z])/,
    names: ["del5q"],
    implied: "positive",
  },
  { pattern: words("eml4[:-]{1,2}alk"), names: ["ALK"], implied: "positive" },
  { pattern: words("fr-?[aα](?=[ -](?:high|low|pos|neg)|\\+)"), names: ["FOLR1"] },
  { pattern: words("(?:cldn|claudin)[ -]?18(?:\\.2)?"), names: ["CLDN18"] },
  { pattern: words("pml[ :/-]{1,2}rara"), names: ["RARA"], implied: "positive" },
  { pattern: words("her[ -]?2(?:/neu)?|erbb2|human epidermal growth factor receptor 2"), names: ["HER2"] },
  { pattern: words("pd[ -]?l[ -]?1"), names: ["PD-L1"] },
  { pattern: words("hormone[ -]receptors?|hr|rh|receptores hormonales|(?<![雌孕雄])激素受体"), names: ["HR"] },
  {
    pattern: words(
      "o?estrogen(?:[ -]receptors?)?(?= and prog)|o?estrogen[ -]receptors?|雌激素受体|er|re(?= ?[+\\d(]| pos| neg|-[ ,/]|(?: y |/|, )rp)",
    ),
    names: ["ER"],
  },
  { pattern: words("progesterone[ -]receptors?|孕激素受体|pg?r|rp(?= ?[+\\d(]| pos| neg|-[ ,/.])"), names: ["PR"] },
  { pattern: words("brca ?1(?:/| or |-)(?:brca)?2"), names: ["BRCA"] },
  { pattern: words("idh ?1(?:/| or )2"), names: ["IDH"] },
];

/** A gene with what shorthand glues to it: "gBRCA2", "EGFRm", "KRASwt", "BRAFV600E", "ROS-1". */
const WORD = new RegExp(`${EDGE}[a-z][a-z0-9]{1,15}(?:[-.]\\d${EDGE})?`);
const GLUED_SUFFIX = /(?:m|mut|wt|amp|pos|neg|[a-z]\d{2,4}[a-z]?|ex\d\d[a-z]{0,3}|(?:19|20)(?:del|ins))$/;
const GLUED_ORIGIN = /^[gst](?=brca|palb2|atm)/;

/**
 * Results that can only be one marker's, named or not: "CPS 10", "now T790M". Each match is empty, so that what
 * follows it is read as the result.
 */
const TELLTALE_RESULTS: [name: string, pattern: RegExp][] = [
  ["PD-L1", /(?<![a-z])(?=(?:cps|tps) ?[<>≥=:]{0,2} ?\d)/],
  ["EGFR", /(?<![a-z0-9.])(?=t790m|c797s|l858r|ex(?:on )?19 ?del)/],
  ["ABL1", /(?<![a-z0-9.])(?=t315i)/],
  ["BRAF", /(?<![a-z0-9.])(?=v600[ek])/],
];

/** "BTK C481S": a gene that the vocabulary lacks is known by the protein change after it. */
const SYMBOL_BEFORE_A_CHANGE =
  /\b(?!NGS|PCR|IHC|DNA|AND|WITH|FOR|NOW|NOT|[A-Z]\d\d)[A-Z][A-Z0-9]{2,6}(?= (?:p\.)?[A-Z]\d{2,4}[A-Z]\b)/g;

const HOMONYMS = new Set(["MET", "RET", "KIT", "ATM", "ER", "PR", "HR", "POLE", "MGMT"]);

/** "we met", "a liver met", "anti-HER2", "non-EGFR" */
const BEFORE_A_NAMESAKE = closing(
  "anti-?|(?:we|i|he|she|they|criteria|liver|bone|brain|lung|adrenal|solitary|single|one) ",
);

/** The markers that a note names, in text order. Several that share one name, as in "TNBC", share its span. */
export function findMarkerNames(note: Note): MarkerName[] {
  const taken = new Uint8Array(note.text.length);
  const found: MarkerName[] = [];
  const add = (span: Span, names: string[], implied: MarkerName["implied"]) => {
    if (taken.subarray(span.start, span.end).includes(1) || isNamesake(note, span)) return;
    taken.fill(1, span.start, span.end);
    for (const name of names)
      found.push({ start: span.start, end: span.end, name, implied, isHomonym: HOMONYMS.has(name) });
  };
  for (const { pattern, names, implied } of SPELLINGS) {
    for (const match of note.find(pattern)) add(match, names, implied ?? null);
  }
  for (const word of note.find(WORD)) {
    const gene = geneIn(note, word.text);
    if (gene) add({ start: word.start, end: word.start + gene.length }, [gene.name], gene.implied);
  }
  for (const mention of note.mentionsOf("biomarker")) add(mention, [mention.concept.name], null);
  for (const { 0: symbol, index: start } of note.text.matchAll(SYMBOL_BEFORE_A_CHANGE)) {
    const span = { start, end: start + symbol.length };
    if (overlapping(note.mentions, span).length === 0) add(span, [symbol], null);
  }
  found.sort((first, second) => first.start - second.start);
  const unnamed = TELLTALE_RESULTS.flatMap(([name, pattern]) =>
    note
      .find(pattern)
      .filter((result) => !isBesideItsName(note, found, name, result))
      .map(({ start, end }) => ({ start, end, name, implied: null, isHomonym: false })),
  );
  return [...found, ...unnamed].sort((first, second) => first.start - second.start);
}

/** A second result of one gene, as in "EGFR L858R and T790M", needs a name of its own. */
const ENDS_A_RESULT = /[,;+/]| (?:and|with|or|now|but) /;

function isBesideItsName(note: Note, names: readonly MarkerName[], name: string, result: Span): boolean {
  return overlapping(names, widen(result, 30)).some((marker) => {
    const between = note.folded.slice(Math.min(marker.end, result.start), Math.max(marker.start, result.start));
    return marker.name === name && !ENDS_A_RESULT.test(between);
  });
}

function geneIn(note: Note, word: string): (Pick<MarkerName, "name" | "implied"> & { length: number }) | null {
  const origin = GLUED_ORIGIN.exec(word)?.[0] ?? "";
  const whole = word.slice(origin.length);
  for (const spelled of [whole, whole.replace(GLUED_SUFFIX, ""), whole.replace(/[-.]\d$/, "")]) {
    const concept = note.vocabulary.get(spelled.replace(/[-.]/, ""));
    if (concept?.kind !== "biomarker" || (spelled !== whole && spelled.length < 3)) continue;
    return { name: concept.name, implied: origin ? "positive" : null, length: origin.length + spelled.length };
  }
  return null;
}

function isNamesake(note: Note, span: Span): boolean {
  const written = note.text.slice(span.start, span.end);
  if (written === "eGFR" || written === "pH" || written === "Rh") return true;
  if (note.mentionsIn(span, "drug", "drugClass", "regimen", "procedure").length > 0) return true;
  const before = BEFORE_A_NAMESAKE.exec(note.before(span, 12))?.[0];
  return before !== undefined && (before.startsWith("anti") || written === "met");
}
