import type { Concept } from "../../domain/library/vocabulary.js";
import type { Note } from "../note/note.js";
import { cover, opening, type Span, words } from "../note/wording.js";
import { areCompatible } from "./primary-cancer.js";

/** Diagnosed from blood or marrow, where a solid tumour needs its own tissue. */
const OF_THE_BLOOD = [
  "leukemia",
  "lymphoma",
  "multiple-myeloma",
  "myelodysplastic-syndrome",
  "myeloproliferative-neoplasm",
];

const TEST = words(
  "flow(?: cytometry)?|immunophenotyp\\w{1,3}|marrow(?: biopsy| aspirate)?|bmbx|fish|cytogenetics|karyotype|molecular(?: testing)?|pcr|citometria|medula osea|流式|骨髓(?!瘤)|骨穿",
);
const CAME_BACK = "(?: (?:results?|just|now|is|was|has|came|come|back|resulted)){0,4}";
const POSITIVE = opening(
  `${CAME_BACK}[ :,]{1,2}(?:positive|diagnostic|confirms (?:it|this|the diagnosis))(?= ?(?:[,.;]|$))`,
);
const REPORTS = opening(
  `${CAME_BACK}(?::|,? (?:confirm\\w{0,3}|show\\w{0,3}|with|consistent with|c/w|diagnostic of|positive for|muestra))|证实|确诊|提?示`,
);

/** The WHO's thresholds: a fifth of blasts, or a tenth of plasma cells. */
const DIAGNOSTIC_COUNT = words(
  "[2-9]\\d ?% (?:myelo|lympho)?blasts|blasts [2-9]\\d ?%|[1-9]\\d ?% (?:(?:mono)?clonal )?plasma cells",
);
const REPORT_LENGTH = 70;

/** "Flow confirms CLL", "marrow: 60% clonal plasma cells", "FISH came back positive" */
export function findLaboratoryProof(note: Note, cancer: Concept): Span | undefined {
  const { vocabulary, context } = note;
  if (!OF_THE_BLOOD.some((id) => vocabulary.isA(cancer.id, id))) return undefined;
  const isFact = (span: Span) => note.affirms(span) && !context.has(span, "suspected", "hypothetical");
  const results = [
    ...note.mentionsOf("cancer").filter(({ concept }) => areCompatible(concept.id, cancer.id, vocabulary)),
    ...note.find(DIAGNOSTIC_COUNT),
  ].filter(isFact);
  for (const test of note.find(TEST).filter(isFact)) {
    const report = note.after(test, REPORT_LENGTH);
    const verdict = POSITIVE.exec(report);
    if (verdict) return { start: test.start, end: test.end + verdict[0].length };
    if (!REPORTS.test(report)) continue;
    const result = results.find(({ start }) => start >= test.end && start < test.end + report.length);
    if (result) return cover(test, result);
  }
  return undefined;
}
