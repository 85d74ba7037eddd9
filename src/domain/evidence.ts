export type EvidenceId = `E${number}`;

/** A passage as it was retrieved. A consultation keeps its own copy, whatever becomes of the document. */
export interface Evidence {
  id: EvidenceId;
  /** The document's address, or its path where it names none. */
  source: string;
  title: string;
  publisher: string | null;
  headings: string[];
  text: string;
  date: string | null;
  levelOfEvidence: string | null;
  /** From the model-written sample library, which is not for care. */
  sample: boolean;
  documentId: string;
  documentVersion: string;
}
