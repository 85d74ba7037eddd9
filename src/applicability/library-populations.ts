import { remembering } from "../domain/recent.js";
import { readPopulation, readSentence } from "./population.js";

/** Whom a title, a heading or a listed option of the library is about. */
export const headingPopulation = remembering(2_000_000, readPopulation);

/** Whom a sentence of the library is about. */
export const sentencePopulation = remembering(2_000_000, readSentence);
