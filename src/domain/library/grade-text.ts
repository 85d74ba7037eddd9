/** A level that means nothing without its scale's name: `A1`, `IIb`, `3iiiDiv`. */
const BARE_LEVEL = /^\w+$/;

/** A grade for a reader: `level of evidence A1`, but `category 2A` and `[I, A]` as they are. */
export function gradeText(level: string): string {
  return BARE_LEVEL.test(level) ? `level of evidence ${level}` : level;
}
