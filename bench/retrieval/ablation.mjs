// Answers the cases of a file with one part of retrieval turned off at a time, on the library in ONCOAGENT_HOME.
// Usage: npm run bench:ablation -- FILE [--weights]. With --weights, it tries other values of α, β and γ instead.
import { parseArgs } from "node:util";
import { PatientFit } from "../../dist/applicability/patient-fit.js";
import { OncoAgentError } from "../../dist/domain/errors.js";
import { dryRun, withHome } from "../../dist/evaluation/runs/dry-run.js";
import { isRight, offersWrongOption, readLabelledCases } from "../../dist/evaluation/runs/labelled-cases.js";
import { fusionSchema } from "../../dist/retrieval/recall/fusion.js";

const { values, positionals } = parseArgs({ options: { weights: { type: "boolean" } }, allowPositionals: true });
if (positionals.length !== 1) throw new Error("Usage: npm run bench:ablation -- FILE [--weights]");
const cases = readLabelledCases(positionals[0]).filter(({ expect }) => expect === "answer");

/** Takes every passage to be about the patient. The documents are still chosen by cancer, and a drug's target still counts. */
class AnyPatient extends PatientFit {
  ofPopulation() {
    return [];
  }
}

function withReranker(wrap) {
  return (encoders) => ({
    ...encoders,
    reranker: async () => {
      const reranker = await encoders.reranker();
      return { identity: reranker.identity, score: wrap(reranker) };
    },
  });
}

/** Most pairs recur from one run to the next. */
const logits = new Map();
const remembering = withReranker((reranker) => async (query, passages) => {
  const keyOf = (passage) => `${query}\0${passage}`;
  const fresh = passages.filter((passage) => !logits.has(keyOf(passage)));
  const scores = fresh.length > 0 ? await reranker.score(query, fresh) : [];
  for (const [index, passage] of fresh.entries()) logits.set(keyOf(passage), scores[index]);
  return passages.map((passage) => logits.get(keyOf(passage)));
});
const unranked = withReranker(() => async () => {
  throw new OncoAgentError("model_unavailable", "Turned off");
});

const unembedded = (encoders) => ({
  ...remembering(encoders),
  embedder: async () => ({
    identity: (await encoders.embedder()).identity,
    embed: () => Promise.reject(new OncoAgentError("model_unavailable", "Turned off")),
  }),
});

const weighted = (weights) => [{ fusion: fusionSchema.parse(weights) }, remembering];
const ABLATIONS = {
  "everything on": weighted({}),
  "no vectors": weighted({ vector: 0 }),
  "no BM25": weighted({ text: 0 }),
  "no concepts": weighted({ concepts: 0 }),
  "concepts alone": weighted({ vector: 0, text: 0 }),
  "no applicability": [{ Fit: AnyPatient }, remembering],
  "no embedder": [{}, unembedded],
  "no reranker": [{}, unranked],
};
const TRIED = { vector: [0.2, 0.4, 0.8], concepts: [0.05, 0.15, 0.4], authority: [0, 0.05, 0.2] };
const WEIGHTS = Object.fromEntries(
  Object.entries(TRIED).flatMap(([name, tried]) =>
    tried.map((weight) => [`${name} ${weight}`, weighted({ [name]: weight })]),
  ),
);

await withHome(async (partsWith) => {
  const rows = {};
  for (const [name, changes] of Object.entries(values.weights ? WEIGHTS : ABLATIONS)) {
    const parts = partsWith(...changes);
    const row = { cases: cases.length, right: 0, "wrong option": 0 };
    for (const labelled of cases) {
      const { recommendations } = await dryRun(labelled.turns, parts);
      row.right += Number(isRight(labelled, recommendations));
      row["wrong option"] += Number(offersWrongOption(labelled, recommendations));
    }
    rows[name] = row;
  }
  console.table(rows);
});
