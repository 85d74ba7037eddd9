import { stageLists } from "../../applicability/stages.js";
import { type Concept, isSpecific, type Vocabulary } from "../../domain/library/vocabulary.js";
import type { Span } from "../../domain/text/sentences.js";
import { isTherapy } from "../../options/therapies/therapy-phrases.js";
import { masked } from "./folding.js";
import { type Quantity, quantitiesIn } from "./quantities.js";
import { termsIn, wording } from "./wording.js";
import { isGrammar, isLight, keyOf } from "./words.js";

export interface Token extends Span {
  /** As written. */
  text: string;
  /** In lower case. */
  word: string;
  /** `therapy`, `concept`, `quantity`, `stage`, `word`, `light`, `mark`, or a group of `claim-terms.yaml`. */
  group: string;
  /** The same for all that mean the same: a concept's id, a term's sense, a word's stem. */
  key: string;
  concept?: Concept;
  quantity?: Quantity;
  /** Its place in the sentence. */
  index: number;
  clause: number;
  /** In brackets. */
  aside: boolean;
  /** `head` is the very thing that is denied, and `scope` what goes with it. */
  negated: "head" | "scope" | null;
}

type Piece = Span & Pick<Token, "group" | "key" | "concept" | "quantity">;

/** A name with a number, as `KEYNOTE-189`, a word, or one mark. */
const WORD = /\p{L}{2,}-\d[\p{L}\d]*|[\p{L}\d]+(?:'s)?|[,;:()[\]|]/gu;

/** Words after which a denial reaches no further, once it has met what it denies. */
const ENDS_DENIAL =
  /^(?:in|with|for|after|before|who|whose|which|that|on|during|and|at|when|if|to|was|were|is|are|had|has|have)$/;
const LONGEST_DENIAL = 4;

function piecesOf(text: string, vocabulary: Vocabulary): Piece[] {
  const pieces: Piece[] = [];
  const rest = () => masked(text, pieces);
  const terms = termsIn(text);
  for (const { concept, start, end } of vocabulary.find(text)) {
    if (!isSpecific(concept) || terms.some((term) => term.start <= start && end <= term.end)) continue;
    pieces.push({
      start,
      end,
      concept,
      key: concept.id,
      group: isTherapy(concept, vocabulary) ? "therapy" : "concept",
    });
  }
  for (const { start, end, stages } of stageLists(rest()))
    pieces.push({ start, end, group: "stage", key: stages.join() });
  for (const quantity of quantitiesIn(rest())) {
    const key = `${Number(quantity.value.toPrecision(6))} ${quantity.unit}`;
    pieces.push({ start: quantity.start, end: quantity.end, quantity, key, group: "quantity" });
  }
  for (const { start, end, group, sense } of termsIn(rest())) pieces.push({ start, end, group, key: sense });
  for (const { 0: word, index: start } of rest().matchAll(WORD)) {
    const group = !/[\p{L}\d]/u.test(word) ? "mark" : isLight(word) ? "light" : "word";
    pieces.push({
      start,
      end: start + word.length,
      group,
      key: group === "mark" ? word : keyOf(word.replace(/'s$/, "")),
    });
  }
  return pieces.sort((first, second) => first.start - second.start);
}

export function isContent({ group }: Token): boolean {
  return !["light", "mark", "not", "versus", "hedge", "significance"].includes(group);
}

/** Content, or a word too common to count as such that still tells one phrase from another: "start", "maximum". */
export function isTelling({ group, word }: Token): boolean {
  return group !== "mark" && !isGrammar(word);
}

/** `no radiation` and `without surgery` name an arm. `No dose of cisplatin` and `no cisplatin reduction` deny. */
export function namesArmWithout(negator: Token, token: Token, tokens: readonly Token[]): boolean {
  const next = tokens[token.index + 1];
  const goesOn =
    next !== undefined && isTelling(next) && !/^(?:arm|group|therapy|treatment|versus|vs|\w+ed)\b/.test(next.word);
  return token.group === "therapy" && /^(?:no|without)$/.test(negator.word) && (!goesOn || negator.word === "without");
}

export function isOutcome({ group, concept }: Token): boolean {
  return group === "good" || group === "bad" || concept?.kind === "finding";
}

function markDenial(negator: Token, tokens: readonly Token[]): void {
  let [met, passed] = [0, 0];
  for (const token of tokens.slice(negator.index + 1)) {
    if (token.aside && !negator.aside) continue;
    if (token.clause !== negator.clause || token.group === "mark" || token.group === "not") return;
    if (met >= LONGEST_DENIAL || (met > 0 && (ENDS_DENIAL.test(token.word) || token.group === "versus"))) return;
    if (passed >= LONGEST_DENIAL && ENDS_DENIAL.test(token.word)) return;
    if (isTelling(token)) passed++;
    token.negated = met === 0 && isTelling(token) ? "head" : "scope";
    if (token.group === "versus") return;
    if (isContent(token)) met++;
    if (namesArmWithout(negator, token, tokens) && tokens[token.index + 1]?.word !== "or") return;
  }
}

/** One folded sentence as concepts, quantities, terms and words, each with its clause and whether it is denied. */
export function tokensOf(text: string, vocabulary: Vocabulary): Token[] {
  let depth = 0;
  let clause = 0;
  const tokens = piecesOf(text, vocabulary).map((piece, index): Token => {
    const written = text.slice(piece.start, piece.end);
    if (written === "(" || written === "[") depth++;
    const aside = depth > 0;
    if (written === ")" || written === "]") depth = Math.max(0, depth - 1);
    if (!aside && index > 0 && wording("clause-break").test(text.slice(piece.start, piece.start + 40))) clause++;
    return { ...piece, text: written, word: written.toLowerCase(), index, clause, aside, negated: null };
  });
  for (const token of tokens) if (token.group === "not") markDenial(token, tokens);
  return tokens;
}
