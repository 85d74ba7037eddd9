import { z } from "zod";
import type { ConceptMention, DocumentView, Intake } from "../../app/types/views.js";
import { DOCUMENT_KINDS, DOCUMENT_STATUSES, type LibraryDocument, SETTABLE } from "../../domain/library/document.js";
import type { Evidence } from "../../domain/library/evidence.js";
import type {
  ChangedCitation,
  DocumentChanges,
  Revision,
  TouchedConsultations,
} from "../../domain/library/library-status.js";
import type { ConceptEntry } from "../../domain/library/terminology.js";
import { describing } from "./describing.js";

export const evidenceIdSchema = z.templateLiteral(["E", z.int()]);
const texts = z.array(z.string());
const span = { start: z.int(), end: z.int() };
const share = z.number();
const work = { text: z.string(), pmid: z.string().nullable() };

export const evidenceSchema = describing<Evidence>()(
  "Evidence",
  z.object({
    id: evidenceIdSchema,
    source: z.string(),
    title: z.string(),
    publisher: z.string().nullable(),
    headings: texts,
    text: z.string(),
    background: z.object({ study: texts, sections: texts }),
    date: z.string().nullable(),
    levelOfEvidence: z.string().nullable(),
    sample: z.boolean(),
    documentId: z.string(),
    documentVersion: z.string(),
    cautions: texts.optional(),
    works: z.array(z.object({ ...work, citedBy: z.array(z.object(span)) })).optional(),
    regions: z
      .array(z.object({ ...span, page: z.int(), box: z.object({ x: share, y: share, width: share, height: share }) }))
      .optional(),
    origin: z
      .object({
        record: z.string(),
        url: z.string(),
        date: z.string(),
        work: z.object(work),
        loinc: z.string(),
        drugs: texts,
        level: z.string(),
        direction: z.string(),
      })
      .partial()
      .optional(),
  }),
);

export const documentSchema = describing<LibraryDocument>()(
  "LibraryDocument",
  z.object({
    id: z.string(),
    path: z.string(),
    version: z.string(),
    title: z.string(),
    url: z.string().nullable(),
    publisher: z.string().nullable(),
    date: z.string().nullable(),
    kind: z.enum(DOCUMENT_KINDS),
    licence: z.string().nullable(),
    authority: z.number().nullable(),
    status: z.enum(DOCUMENT_STATUSES),
    supersededBy: z.string().nullable(),
    earlierVersionOf: z.string().nullable(),
    sample: z.boolean(),
    passages: z.int(),
    addedAt: z.string(),
  }),
);

export const documentViewSchema = describing<DocumentView>()(
  "DocumentView",
  z.object({
    ...documentSchema.shape,
    setByOperator: z.array(z.enum(SETTABLE)),
    versions: z.array(documentSchema),
    sections: z.array(z.object({ headings: texts, passages: texts, pages: z.array(z.int()) })),
  }),
);

/** The library itself checks the values, and says what is wrong with each. */
export const documentChangesSchema = describing<DocumentChanges>()(
  "DocumentChanges",
  z.strictObject({
    publisher: z.string().nullish(),
    date: z.string().nullish(),
    licence: z.string().nullish(),
    authority: z.number().nullish(),
    kind: z.enum(DOCUMENT_KINDS).nullish(),
    supersedes: z.string().max(256).optional(),
  }),
);

export const revisionSchema = describing<Revision>()(
  "Revision",
  z.object({ document: documentSchema, supersedes: texts, notes: texts }),
);

export const intakeSchema = describing<Intake>()(
  "Intake",
  z.object({
    formats: z.string(),
    megabytes: z.record(z.string(), z.number()),
    nci: z.object({ mirror: z.string().nullable(), isFetched: z.boolean(), obstacle: z.string().nullable() }),
  }),
);

export const mentionSchema = describing<ConceptMention>()("ConceptMention", z.object({ id: z.string(), ...span }));

export const conceptSchema = describing<ConceptEntry>()(
  "ConceptEntry",
  z.object({
    id: z.string(),
    kind: z.enum(["cancer", "drug", "drugClass", "regimen", "procedure", "biomarker", "qualifier", "finding", "other"]),
    name: z.string(),
    cui: z.string().nullable(),
    codes: texts,
    synonyms: z.record(z.string(), texts),
    semanticTypes: texts,
    neighbours: z.array(
      z.object({
        relation: z.enum([
          "isA",
          "brandOf",
          "partOf",
          "targets",
          "mayTreat",
          "diagnoses",
          "manifestationOf",
          "involves",
        ]),
        inverse: z.boolean(),
        id: z.string(),
        name: z.string(),
      }),
    ),
  }),
);

export const changedCitationSchema = describing<ChangedCitation>()(
  "ChangedCitation",
  z.object({
    evidence: evidenceIdSchema,
    change: z.enum(["changed", "superseded", "withdrawn", "removed"]),
    documentId: z.string(),
    title: z.string(),
    headings: texts,
    currentId: z.string().nullable(),
  }),
);

export const touchedSchema = describing<TouchedConsultations>()(
  "TouchedConsultations",
  z.object({
    total: z.int(),
    consultations: z.array(
      z.object({
        id: z.string(),
        createdAt: z.string(),
        patient: z.string().optional(),
        citations: z.array(changedCitationSchema).optional(),
      }),
    ),
  }),
);
