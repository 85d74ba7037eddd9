/** Where in a thread something was read. */
export interface Said {
  turn: number;
  /** From the redacted text. */
  words: string;
  /** The turn only supposes it ("what if her creatinine were 2?"), so it is not carried on. */
  supposed?: true;
}
