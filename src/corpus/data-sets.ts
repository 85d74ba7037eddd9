import { z } from "zod";
import { type Source, sha256 } from "./record.js";
import type { Row } from "./rows.js";

/** A record of a published data set, not yet redacted. */
export interface Published {
  id: string;
  source: Source;
  origin: string;
  /** A patient's summary, or a question about the `passage`. */
  text: string;
  passage?: { kind: "Abstract" | "Clinical note"; text: string };
  answer?: string | undefined;
}

/** Those by which a table's header is known. */
export const COLUMNS = ["patient_id", "patient_uid", "pmid", "patient", "note", "question", "answer"];

const words = z.string().trim().min(1);
/** A table that went through pandas may write a PMID as `771.0`. */
const identifier = z.coerce
  .string()
  .transform((written) => written.trim().replace(/\.0+$/, ""))
  .pipe(z.string().regex(/^(?:PMC)?[\d-]+$/));
const answer = z.string().trim().nullish();

/** As the data card of zhengyun21/PMC-Patients gives its CSV and JSON. An article may tell of several patients. */
const pmcPatient = z.object({ patient_uid: identifier, pmid: identifier, patient: words }).transform(
  ({ patient_uid, pmid, patient }): Published => ({
    id: `pmc-patients:${patient_uid}`,
    source: "pmc-patients",
    origin: `PMID:${pmid}`,
    text: patient,
  }),
);

const digest = (text: string): string => sha256(text.replace(/\s+/g, " ")).toString("hex", 0, 8);

/** `synthetic.csv` of starmpcc/Asclepius-Synthetic-Clinical-Notes. No column tells two questions on one note apart. */
const asclepius = z.object({ note: words, question: words, answer }).transform(
  ({ note, question, answer }): Published => ({
    id: `asclepius:${digest(note)}:${digest(question)}`,
    source: "asclepius",
    origin: `note:${digest(note)}`,
    text: question,
    passage: { kind: "Clinical note", text: note },
    answer: answer || undefined,
  }),
);

/** `ori_pqal.json`, `ori_pqau.json` and `ori_pqaa.json`, each an object keyed by PMID. */
const pubMedQa = z
  .object({ key: identifier, question: words, contexts: z.array(words).min(1), long_answer: answer })
  .transform(
    ({ key, question, contexts, long_answer }): Published => ({
      id: `pubmedqa:${key}`,
      source: "pubmedqa",
      origin: `PMID:${key}`,
      text: question,
      passage: { kind: "Abstract", text: contexts.join("\n") },
      answer: long_answer || undefined,
    }),
  );

/** The fields say which data set a record is from, so that a fault is told against the one that was meant. */
export function publishedIn({ key, value }: Row): z.ZodSafeParseResult<Published> {
  const fields = Object.fromEntries(Object.entries(value ?? {}).map(([name, field]) => [name.toLowerCase(), field]));
  if ("note" in fields && "question" in fields) return asclepius.safeParse(fields);
  if ("patient" in fields || "patient_uid" in fields) return pmcPatient.safeParse(fields);
  return key === undefined ? asclepius.safeParse(fields) : pubMedQa.safeParse({ ...fields, key });
}
