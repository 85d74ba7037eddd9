// Counts the core vocabulary, times its loading, and gives how much of the public data's names it links.
// Usage: node bench/library/vocabulary.mjs [--list], with ONCOAGENT_TEST_DATA set. --list prints the gaps.
// Its codes are checked by src/terminology/public-data.test.ts.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadVocabulary, readCoreSource } from "../../dist/terminology/core-vocabulary.js";

const data = process.env.ONCOAGENT_TEST_DATA;
const list = process.argv.includes("--list");
if (!data) throw new Error("Set ONCOAGENT_TEST_DATA to the folder of the public data.");

/** The stems of international nonproprietary names, as in "nivolumab", "alectinib" and "tabelecleucel". */
const DRUG_LIKE =
  /\b[a-z]{3,}(?:mab|nib|[lrstm]ib|leucel|platin|taxel|rubicin|tecan|mustine|arabine|citabine|lutamide|rozole|estrant|relin|relix|limus|[eo]stat|toclax|domide|trexed|fusp|repvec|sulfan|fosfamide)\b/gi;
const REFERENCE = /^\d+\. .*(?:PUBMED Abstract|et al\.|\d{4}\.$).*$/gm;
const LINK = /\[([^[\]]*)\]\([^)]*\)/g;
/** The numbered or bulleted lines after "Treatment options for … include:". */
const OPTION_LIST = /treatment options?\b[^\n]*(?:\n[^\n]+)?:\n\n((?:(?:\d+\.|-) .*\n(?:[^\n\d-].*\n)*)+)/gi;
const TREATMENTS = ["drug", "drugClass", "regimen", "procedure"];

const [started, cpuBefore] = [performance.now(), process.cpuUsage()];
const vocabulary = loadVocabulary();
const { user, system } = process.cpuUsage(cpuBefore);
console.log(
  `First load: ${Math.round(performance.now() - started)} ms (${Math.round((user + system) / 1000)} ms of CPU)`,
);

const counts = {};
for (const { concept, names, brands, cui } of readCoreSource().records) {
  const has = { concepts: 1, code: concept.code, cui, brands: brands[0], es: names.es[0], zh: names.zh[0] };
  for (const row of [concept.kind, "all"]) {
    counts[row] ??= {};
    for (const [column, value] of Object.entries(has))
      counts[row][column] = (counts[row][column] ?? 0) + (value ? 1 : 0);
  }
}
console.table(counts);

function pagesIn(folder) {
  const path = join(data, "library", folder);
  return readdirSync(path).map((file) => readFileSync(join(path, file), "utf8"));
}

function report(title, names, kinds) {
  const distinct = [...new Set(names.map((name) => name.trim()))].filter(Boolean);
  const gaps = distinct.filter((name) => !vocabulary.find(name).some(({ concept }) => kinds.includes(concept.kind)));
  console.log(`${title}: ${distinct.length - gaps.length} of ${distinct.length}`);
  if (list) console.log(`  ${gaps.map((gap) => gap.slice(0, 100)).join(" | ")}\n`);
}

const captured = (texts, pattern) => texts.flatMap((text) => [...text.matchAll(pattern)].map((match) => match.at(-1)));
const summaries = ["pdq/adult-treatment", "pdq/pediatric-treatment"]
  .flatMap(pagesIn)
  .map((page) => page.replace(REFERENCE, "").replace(LINK, "$1"));
const drugPages = pagesIn("nci-drugs");
// Every field of these two files is in quotes, and none holds a quote or a line break.
const canMed = ["hcpcs", "ndc"].flatMap((name) => {
  const lines = readFileSync(join(data, `drugs/canmed-${name}.csv`), "utf8")
    .trim()
    .split(/\r?\n/);
  const [header, ...rows] = lines.map((line) => line.slice(1, -1).split('","'));
  return rows.map((row) => Object.fromEntries(header.map((column, index) => [column, row[index]])));
});

const lowerCase = (names) => names.map((name) => name.toLowerCase());
report("Drug-like words in the treatment summaries", lowerCase(captured(summaries, DRUG_LIKE)), TREATMENTS);
report("Items of their option lists", captured(captured(summaries, OPTION_LIST), /^(?:\d+\.|-) (.*)/gm), TREATMENTS);
const aboutOneTreatment = drugPages.filter((page) => page.includes("## Use in Cancer"));
report(
  "Titles of NCI's drug and regimen pages",
  captured(aboutOneTreatment, /^title: (.*?)(?: - NCI)?$/gm),
  TREATMENTS,
);
const brandLists = captured(drugPages, /US Brand Name\(s\)\n\n([\s\S]*?)\n\nFDA Approved/g);
report("Brands on those pages", captured(brandLists, /.+/g), TREATMENTS);
report("CanMED generic names", lowerCase(canMed.map((row) => row["Generic Name"])), TREATMENTS);
const brands = canMed.map((row) => row["Brand Name"].toLowerCase().replace(/^./, (first) => first.toUpperCase()));
report("CanMED brand names", brands, TREATMENTS);
