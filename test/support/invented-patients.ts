/** Every patient in these tests is invented. */

/** Scores 0.40, so it is released without review. */
export const LUNG =
  "67F, lung adenocarcinoma with bone mets, EGFR exon 19 deletion, ALK negative, untreated. First line?";

/** Scores 0.15. */
export const COLON = "58M, stage III colon cancer, resected. Adjuvant therapy?";

/** Scores 0.95, so it is held. */
export const PANCREAS = "61M, stage IV pancreatic cancer with KRAS G12D and a BRCA2 mutation, untreated. First line?";

export const OFF_TOPIC = "How do I bake a sourdough loaf with a crisp crust?";

export const IDENTIFIED =
  "Patient: Zenobia Quillfeather, MRN 99887766, DOB 03/14/1961, phone (555) 010-4477, zquill@example.org.";

/** Any of the identifiers in `IDENTIFIED`. */
export const IDENTIFIER = /Zenobia|Quillfeather|99887766|03\/14\/1961|010-4477|zquill/i;
