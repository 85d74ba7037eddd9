import type { DocumentKind } from "../../domain/library/document.js";
import type { Origin } from "../../domain/library/evidence.js";
import type { Place } from "./places.js";

/** Where a citation stood, such as `[2,5-7]`. */
export interface CitationMark {
  /** How many characters of the text come before it. Spaces do not count, since tidying moves them. */
  after: number;
  /** With its ranges filled in. */
  numbers: number[];
}

/** A run of text. `cites` holds the numbers of the references that it links to, whose marks are not in `text`. */
export interface Inline {
  text: string;
  cites: number[];
  marks?: CitationMark[];
  /** Of the PubMed record that it links to. */
  pmid?: string;
  /** Where its words stand in a PDF, in order. */
  places?: Place[];
}

/** What every reader turns its format into. Items and rows nest by `depth`, from 0. An `origin` holds for all under its heading. */
export type Block =
  | ({ kind: "heading"; level: number; origin?: Origin } & Inline)
  | ({ kind: "paragraph" } & Inline)
  | ({ kind: "item"; depth: number; number: number | null } & Inline)
  | ({ kind: "row"; depth: number } & Inline);

export type BodyBlock = Exclude<Block, { kind: "heading" }>;

/** What a file says of itself, apart from its text. */
export interface Declared {
  title?: string | undefined;
  url?: string | undefined;
  publisher?: string | undefined;
  date?: string | undefined;
  sample?: boolean | undefined;
  kind?: DocumentKind | undefined;
  licence?: string | undefined;
  /** See `StoredDocument`. */
  series?: string | undefined;
  /** What holds for all its passages. */
  origin?: Origin | undefined;
}

export interface ReadFile {
  declared: Declared;
  blocks: Block[];
  /** What could not be read, each as a clause. */
  notes?: string[];
}
