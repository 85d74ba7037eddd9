// Measures the case reader alone: on labelled cases, and on the public sets under ONCOAGENT_TEST_DATA/eval.
// Usage: node bench/consulting/reading.mjs [--misses] [CASES.jsonl...]
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Note } from "../../dist/cases/note/note.js";
import { readCase } from "../../dist/cases/read-case.js";
import { loadVocabulary } from "../../dist/terminology/core-vocabulary.js";

const { values, positionals } = parseArgs({ options: { misses: { type: "boolean" } }, allowPositionals: true });
const vocabulary = loadVocabulary();

const linesOf = (file) => readFileSync(file, "utf8").trim().split(/\r?\n/);
const share = (part, whole) => Number((part / whole).toFixed(3));
const missed = (...details) => values.misses && console.error(...details);

/** Misses are shown for the odd lines alone, so that the even ones stay a check on the rules. */
function byHalves(rows, measure) {
  const half = (parity) => rows.filter((_, index) => index % 2 === parity);
  return { odd: measure(half(0)), even: measure(half(1)), all: measure(rows) };
}

/** The labelled phrase is looked up in its lower-cased sentence. One that is not there counts as affirmed. */
function negation(file) {
  const plain = (text) => text.replace(/^"|"$/g, "").toLowerCase().replace(/\s+/g, " ").trim();
  const rows = linesOf(file).map((line, index) => {
    const [, phrase, sentence, label] = line.split("\t").map(plain);
    const start = sentence.indexOf(phrase);
    const span = { start, end: start + phrase.length };
    const found = start >= 0 && new Note(sentence, vocabulary).context.has(span, "negated");
    const labelled = label === "negated";
    if (found !== labelled && index % 2 === 0) missed(label, `«${phrase}»`, sentence);
    return { found, labelled };
  });
  return byHalves(rows, (part) => {
    const count = (test) => part.filter(test).length;
    const both = count(({ found, labelled }) => found && labelled);
    const [found, labelled] = [count((row) => row.found), count((row) => row.labelled)];
    return { precision: share(both, found), recall: share(both, labelled), f1: share(2 * both, found + labelled) };
  });
}

/** TCGA's studies. A reading is right if it is this concept or a subtype: "lung cancer" is wrong for LUAD. */
const TCGA_STUDIES = {
  ACC: "adrenocortical-carcinoma",
  BLCA: "bladder-cancer",
  BRCA: "breast-cancer",
  CESC: "cervical-cancer",
  CHOL: "bile-duct-cancer",
  COAD: "colon-cancer",
  ESCA: "esophageal-cancer",
  HNSC: "head-and-neck-cancer",
  KICH: "chromophobe-renal-cell-carcinoma",
  KIRC: "clear-cell-renal-cell-carcinoma",
  KIRP: "papillary-renal-cell-carcinoma",
  LIHC: "hepatocellular-carcinoma",
  LUAD: "lung-adenocarcinoma",
  LUSC: "lung-squamous-cell-carcinoma",
  MESO: "mesothelioma",
  PAAD: "pancreatic-cancer",
  PRAD: "prostate-cancer",
  READ: "rectal-cancer",
  SKCM: "melanoma",
  STAD: "gastric-cancer",
  THCA: "thyroid-cancer",
  UVM: "uveal-melanoma",
};

function cancerType(file) {
  const rows = linesOf(file).map((line, index) => {
    const { id, text, cancerType: study } = JSON.parse(line);
    const { cancer } = readCase(text, null, vocabulary);
    const isRight = vocabulary.isA(cancer?.id ?? "", TCGA_STUDIES[study]);
    if (!isRight && index % 2 === 0) missed(id, study, cancer?.id);
    return isRight;
  });
  return byHalves(rows, (part) => share(part.filter(Boolean).length, part.length));
}

/** Genes that pass for ordinary words, or turn up in a family history. Labels list each one that is truly altered. */
const OFTEN_INVENTED = ["MET", "RET", "KIT", "ALK", "ATM", "EGFR", "KRAS", "BRAF", "HER2", "BRCA1", "BRCA2"];

function compare(read, label) {
  const name = read.cancer?.name.toLowerCase() ?? "";
  const markers = (status) => read.biomarkers.filter((marker) => marker.status === status).map((marker) => marker.name);
  const [positive, negative] = [markers("positive"), markers("negative")];
  return {
    cancer: label.cancer.some((term) => name.includes(term) && !name.includes(`non-${term}`)),
    stage: label.stage === null || /^(IV|I{1,3}|0)/.exec(read.stage ?? "")?.[0] === label.stage,
    biomarkers:
      label.positive.every((marker) => positive.includes(marker)) &&
      label.negative.every((marker) => negative.includes(marker) && !positive.includes(marker)) &&
      positive.every((marker) => label.positive.includes(marker) || !OFTEN_INVENTED.includes(marker)),
    priorTherapy: read.priorTherapy === label.priorTherapy,
  };
}

function labelledCases(file) {
  const results = linesOf(file).map((line, index) => {
    const { id, turns, facts } = JSON.parse(line);
    if (!facts) return null;
    const read = turns.reduce((earlier, text) => readCase(text, earlier, vocabulary), null);
    const result = compare(read, facts);
    for (const [fact, isRight] of Object.entries(result))
      if (!isRight && index % 2 === 0) missed(id, fact, JSON.stringify({ read: read[fact], facts, turns }));
    return result;
  });
  return byHalves(results, (part) => {
    const scored = part.filter(Boolean);
    const accuracy = (fact) => [fact, share(scored.filter((result) => result[fact]).length, scored.length)];
    return { cases: scored.length, ...Object.fromEntries(Object.keys(scored[0] ?? {}).map(accuracy)) };
  });
}

const folder = fileURLToPath(new URL("../cases/", import.meta.url));
// The held-back rounds are read only when they are named.
const development = readdirSync(folder).filter((name) => !name.startsWith("round"));
const files = positionals.length > 0 ? positionals : development.map((name) => join(folder, name));
const figures = Object.fromEntries(files.map((file) => [basename(file), labelledCases(file)]));
const data = process.env.ONCOAGENT_TEST_DATA;
if (data) {
  figures.negation = negation(join(data, "eval", "negex-annotations.txt"));
  figures.cancerType = cancerType(join(data, "eval", "tcga-reports.jsonl"));
} else console.error("ONCOAGENT_TEST_DATA is not set, so the public sets are left out.");
for (const [name, figure] of Object.entries(figures)) console.log(name, JSON.stringify(figure));
