declare const redacted: unique symbol;

/** Text that has been through the redactor. Only `privacy/` makes one. */
export type RedactedText = string & { readonly [redacted]: true };

/** Where an identifier stood, in UTF-16 units of the input. It holds offsets, never the text. */
export interface Finding {
  type: string;
  start: number;
  end: number;
}

export interface Redaction {
  text: RedactedText;
  findings: Finding[];
}

export interface Redactor {
  readonly version: string;
  redact(text: string): Promise<Redaction>;
}
