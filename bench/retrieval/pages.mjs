// Asks cases that are labelled with pages of a PDF, on the library in ONCOAGENT_HOME. Nothing is stored.
// Usage: node bench/retrieval/pages.mjs [--verbose] CASES.jsonl...
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { dryRun, withHome } from "../../dist/evaluation/runs/dry-run.js";
import { isRight, offersWrongOption } from "../../dist/evaluation/runs/labelled-cases.js";
import { loadCalibration } from "../../dist/retrieval/confidence/confidence.js";

const { values, positionals } = parseArgs({ options: { verbose: { type: "boolean" } }, allowPositionals: true });
if (positionals.length === 0) throw new Error("Usage: node bench/retrieval/pages.mjs [--verbose] CASES.jsonl...");

/** The passage holds the words, whatever its spaces and hyphens, and its boxes put them on the page. */
function liesAt({ text, regions = [] }, { page, words }) {
  const pattern = new RegExp(words.match(/[\p{L}\p{N}]/gu).join("[^\\p{L}\\p{N}]*"), "giu");
  return [...text.matchAll(pattern)].some(({ index, 0: found }) =>
    regions.some((region) => region.page === page && region.start < index + found.length && index < region.end),
  );
}

await withHome(async (partsWith) => {
  // With its floors, so that a case which the product would decline is a miss.
  const parts = partsWith({ calibration: loadCalibration() });
  for (const file of positionals) {
    const cases = readFileSync(file, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const counts = { cases: cases.length, pageAt5: 0, right: 0, wrongOption: 0, declined: 0 };
    for (const labelled of cases) {
      const { retrieval, recommendations } = await dryRun(labelled.turns, parts);
      const marks = {
        pageAt5: retrieval.evidence
          .slice(0, 5)
          .some((passage) => labelled.places.some((place) => liesAt(passage, place))),
        right: isRight(labelled, recommendations),
        wrongOption: offersWrongOption(labelled, recommendations),
        declined: retrieval.declined !== null,
      };
      for (const [name, holds] of Object.entries(marks)) counts[name] += Number(holds);
      if (!values.verbose) continue;
      const said = retrieval.declined?.message ?? recommendations.map(({ name }) => name).join("; ");
      console.error(`${labelled.id} [${Object.keys(marks).filter((name) => marks[name])}] ${said}`);
    }
    console.log(JSON.stringify({ file, ...counts }));
  }
});
