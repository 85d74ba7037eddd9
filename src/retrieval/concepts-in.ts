import { remembering } from "../domain/recent.js";

/** The concepts that a title or a passage of the library names, in order. */
export const conceptsIn = remembering(5_000_000, (text, vocabulary) =>
  vocabulary.find(text).map(({ concept }) => concept),
);
