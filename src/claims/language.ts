import { wording } from "./reading/wording.js";

const ENGLISH_WORD = /^(?:the|of|and|with|is|are|was|were|for|to|in|or|be|than|not|after|at|by|that|had|has|may)$/i;

/** Greek letters stand in English names and units. Any other script holds words that the rules cannot read. */
const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Common}]|\p{sc=Greek}{4}/u;

export function isEnglish(sentence: string): boolean {
  const words = sentence.match(/\p{L}+/gu) ?? [];
  const foreign = words.filter((word) => word !== word.toUpperCase() && wording("foreign-word").test(word)).length;
  return !OTHER_SCRIPT.test(sentence) && foreign <= words.filter((word) => ENGLISH_WORD.test(word)).length;
}
