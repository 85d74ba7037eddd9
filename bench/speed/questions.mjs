import { createHash } from "node:crypto";
import { readLabelledCases, shippedCases } from "../../dist/evaluation/runs/labelled-cases.js";
import { spreadOver } from "./figures.mjs";

const OTHER_SETS = ["round1", "round2", "round3", "second", "third", "fourth", "fifth"];

/** Invented, and in no set that is timed. */
export const WARM_UPS = [
  "Marta Olsen, 64F, stage III colon cancer, resected six weeks ago. Adjuvant treatment?",
  "71M, metastatic prostate cancer, progressing on abiraterone. What next?",
  "What prevents nausea from cisplatin?",
  "49F, metastatic HER2-positive breast cancer, untreated, ECOG 0. First line?",
  "58M, stage IV melanoma, BRAF V600E. Options?",
];

const openings = (cases) => [...new Set(cases.map(({ turns }) => turns[0]))];

/** Distinct shipped cases that the NCI library answers, from all their kinds. */
export function answerableQuestions(count) {
  return spreadOver(openings(readLabelledCases(shippedCases()).filter(({ expect }) => expect === "answer")), count);
}

/** Distinct texts in a fixed shuffle, cases to decline among them. Past the sets' end, each round adds a lab value. */
export function variedQuestions(count) {
  const sets = [shippedCases(), ...OTHER_SETS.map((name) => new URL(`../cases/${name}.jsonl`, import.meta.url))];
  const rank = (text) => createHash("sha256").update(text).digest().readUInt32BE();
  const texts = openings(sets.flatMap((set) => readLabelledCases(set))).sort((one, other) => rank(one) - rank(other));
  return Array.from({ length: count }, (_, index) => {
    const text = texts[index % texts.length];
    const round = Math.floor(index / texts.length);
    return round === 0 ? text : `Platelets ${200 + round}. ${text}`;
  });
}
