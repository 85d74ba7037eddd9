import type { Span } from "../text/sentences.js";

export type EvidenceId = `E${number}`;

/** An entry of a document's reference list. */
export interface Work {
  /** As the document writes it. */
  text: string;
  pmid: string | null;
}

export interface CitedWork extends Work {
  /** The sentences that cite it, as offsets into the text of the passage. */
  citedBy: Span[];
}

export interface Reference {
  id: EvidenceId;
  text: string;
  /** For a researcher: the papers behind the passage, in AMA style. */
  works?: string[];
}

/** Sentences from above a passage in its document, which say whom it is about. */
export interface Background {
  /** The rest of the opening, and the first result, of a study that the passage goes on with. */
  study: string[];
  /** The first sentences of its section, and of those above it that are about one kind of therapy. Nearest first. */
  sections: string[];
}

/** Where some of a passage's text, given by its offsets, stands in a PDF. */
export interface Region extends Span {
  /** Counted from 1, in the file's order. */
  page: number;
  /** As shares of the page's width and height, from its top left corner. */
  box: { x: number; y: number; width: number; height: number };
}

/** What a structured file says of the section or record that a passage comes from. */
export interface Origin {
  /** The record's own id, in a file of many: `PMID:123`, `CIViC:EID238`. */
  record?: string;
  url?: string;
  /** As YYYY-MM-DD, YYYY-MM or YYYY. */
  date?: string;
  /** The article that the passage is from, or reports on. */
  work?: Work;
  /** The LOINC code of a label's section. */
  loinc?: string;
  /** The names of the medicine that a label is for. */
  drugs?: string[];
  /** The record's level of evidence, as written. */
  level?: string;
  /** Whether the record supports its statement, as written: `Supports`, `Does Not Support`. */
  direction?: string;
}

/** A passage as it was retrieved. A consultation keeps its own copy, whatever becomes of the document. */
export interface Evidence {
  id: EvidenceId;
  /** The document's address, or its path where it names none. */
  source: string;
  title: string;
  publisher: string | null;
  headings: string[];
  text: string;
  background: Background;
  date: string | null;
  levelOfEvidence: string | null;
  /** From the model-written sample library, which is not for care. */
  sample: boolean;
  documentId: string;
  documentVersion: string;
  /** Absent where it cites none, or where its document was added before works were read. */
  works?: CitedWork[];
  /** Present for a PDF. */
  regions?: Region[];
  origin?: Origin;
  /** On the result of a search that was not whole, such as while the library is being added: what it lacked. */
  cautions?: string[];
}
