declare const redacted: unique symbol;

/** Text that has been through the redactor. Only `privacy/` makes one. */
export type RedactedText = string & { readonly [redacted]: true };

export type IdentifierType =
  "name" | "date" | "age" | "id" | "phone" | "email" | "url" | "ip" | "address" | "facility" | "bed";

/** Where an identifier stood, in UTF-16 units of the input. It holds offsets, never the text. */
export interface Finding {
  type: IdentifierType;
  start: number;
  end: number;
  /** What stands there now, such as `[NAME 2]` or `[age 63]`. */
  placeholder: string;
}

export interface Redaction {
  text: RedactedText;
  findings: Finding[];
}

/** One word of a name or a place, or one record number. */
export interface RememberedWord {
  /** HMAC-SHA-256 under the home's secret and the thread's salt. */
  hash: string;
  type: IdentifierType;
  /** The number in a person's placeholder, from 1. It is 0 for what is not a person. */
  person: number;
}

/** What a thread knows of the identifiers in its earlier texts. */
export interface ThreadMemory {
  salt: string;
  words: RememberedWord[];
}

export interface Redactor {
  /** Of the rules, the model and the site's settings. */
  version(): Promise<string>;
  /** Without a memory, the text starts a thread. The memory that comes back holds this text's identifiers too. */
  redact(text: string, memory?: ThreadMemory): Promise<Redaction & { memory: ThreadMemory }>;
  /** A file's name gives no context, so only its clinical and everyday words stay. Its folder is dropped. */
  redactFileName(path: string, memory?: ThreadMemory): Promise<RedactedText>;
}
