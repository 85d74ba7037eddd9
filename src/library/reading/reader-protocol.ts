import type { ErrorCode } from "../../domain/errors.js";
import type { Chunk } from "../../domain/library/document.js";
import type { StoredDocument } from "../../domain/stores/library-store.js";
import type { ChunkSettings } from "../passages/chunking.js";

export interface ReadDocument {
  about: Pick<StoredDocument, "title" | "url" | "publisher" | "date" | "sample" | "kind" | "licence" | "series">;
  chunks: Chunk[];
  /** What the operator should know, though the document can go in. */
  note: string | null;
}

/** What a reader process does. */
export interface Jobs {
  read: { input: { path: string; bytes: Buffer; settings: ChunkSettings }; result: ReadDocument };
  render: { input: { bytes: Uint8Array; page: number; width?: number }; result: Uint8Array };
  count: { input: { bytes: Uint8Array }; result: number };
}

export type Request = { [Kind in keyof Jobs]: { kind: Kind; input: Jobs[Kind]["input"] } }[keyof Jobs];

type Outcome = { result: unknown } | { fault: { code: ErrorCode; message: string; notADocument: boolean } };

/** `spent` asks for a fresh process, so that one file's leavings do not count against the next. */
export type Reply = Outcome & { spent: boolean };
