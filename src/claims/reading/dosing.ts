import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { related } from "./arms.js";
import type { Sentence } from "./reading.js";
import { isContent, type Token } from "./tokens.js";

const isDrug = ({ concept, group }: Token) => group === "therapy" && concept?.kind !== "procedure";
const isDose = ({ quantity }: Token) => quantity?.kind === "dose";

/** The drug that follows its quantity at once: `75 mg of cisplatin`, `weekly paclitaxel`, `four cycles of FOLFOX`. */
function drugAfter(quantity: Token, tokens: readonly Token[]): Token | undefined {
  for (const token of tokens.slice(quantity.index + 1)) {
    if (isDrug(token)) return token;
    if (!token.quantity && !/^(?:of|doses?|regimen|oral|intravenous|iv|adjuvant|maintenance)$/.test(token.word)) break;
  }
  return undefined;
}

/** The drugs that a dose or a schedule is given for. A dose has one, unless "respectively" deals out several. */
export function drugsOf(quantity: Token, sentence: Sentence): Token[] {
  const { tokens } = sentence;
  const earlier = tokens.slice(0, quantity.index);
  if (isDose(quantity) && /\brespectively\b/i.test(sentence.text)) {
    const [drugs, doses] = [tokens.filter(isDrug), tokens.filter(isDose)];
    if (drugs.length === doses.length) return drugs.slice(doses.indexOf(quantity)).slice(0, 1);
  }
  const last = earlier.findLast(isDrug);
  const after = drugAfter(quantity, tokens);
  const isOwnedAlready =
    last !== undefined && earlier.slice(last.index + 1).every((token) => token.quantity || token.word === "(");
  if (after && (!isOwnedAlready || tokens[quantity.index + 1]?.word === "of")) return [after];
  // `200 mg for pembrolizumab and 3 mg/kg for nivolumab`.
  const [link, named] = tokens.slice(quantity.index + 1);
  if (!isOwnedAlready && link?.word === "for" && named && isDrug(named)) return [named];
  if (!last) return tokens.filter(isDrug);
  // In `cisplatin (75 mg/m2) and pemetrexed (500 mg/m2) every 3 weeks`, the schedule is that of both.
  const isClosed = earlier.slice(last.index).some(({ word }) => word === ")") && !quantity.aside;
  if (!isDose(quantity) && (isClosed || quantity.quantity?.unit === "cycles")) return earlier.filter(isDrug);
  // In `nivolumab, a PD-1 inhibitor, at 3 mg/kg`, the class only describes the drug. Nor has a regimen one dose.
  const drug = last.concept?.kind !== "drug" ? earlier.findLast(({ concept }) => concept?.kind === "drug") : undefined;
  return drug && (isDose(quantity) || !earlier.slice(drug.index).some(isDose)) ? [drug, last] : [last];
}

/** As `drugsOf`, but a sentence that names no drug goes on about those of the last that did. */
export function statedDrugsOf(quantity: Token, sentence: Sentence): Token[] {
  let drugs = drugsOf(quantity, sentence);
  for (let before = sentence.previous; before && drugs.length === 0; before = before.previous) {
    drugs = before.tokens.filter(isDrug);
  }
  return drugs;
}

/** False only where both name drugs, and none is the same. A class stands for its drugs, and a regimen for its parts. */
export function drugsAgree(claimed: readonly Token[], stated: readonly Token[], vocabulary: Vocabulary): boolean {
  const ids = (tokens: readonly Token[]) =>
    tokens.filter(isDrug).flatMap(({ key, concept }) => [key, ...(concept?.parts ?? [])]);
  const [mine, theirs] = [ids(claimed), ids(stated)];
  if (mine.length === 0 || theirs.length === 0) return true;
  return mine.some((id) => theirs.some((other) => related(id, other, vocabulary)));
}

/** Nab-paclitaxel is a kind of paclitaxel, and has a dose of its own. */
export function areOtherFormulations(
  claimed: readonly Token[],
  stated: readonly Token[],
  vocabulary: Vocabulary,
): boolean {
  const keys = (tokens: readonly Token[]) =>
    tokens.filter(({ concept }) => concept?.kind === "drug").map(({ key }) => key);
  const [mine, theirs] = [keys(claimed), keys(stated)];
  return (
    !mine.some((id) => theirs.includes(id)) && mine.some((id) => theirs.some((other) => related(id, other, vocabulary)))
  );
}

/** The dose that a schedule follows with no other drug between: the `60 Gy` of `60 Gy in 30 fractions`. */
export function doseOf(schedule: Token, { tokens }: Sentence): Token | undefined {
  const earlier = tokens.slice(0, schedule.index);
  const dose = earlier.findLast(isDose);
  const between = earlier.slice((dose?.index ?? 0) + 1);
  const isApart = between.some(
    (token) => isDrug(token) || token.group === "versus" || /^(?:or|and|then)$/.test(token.word),
  );
  const isClosed = dose?.aside === true && between.some(({ word }) => word === ")");
  return isApart || isClosed || between.filter((token) => isContent(token) && !token.quantity).length > 2
    ? undefined
    : dose;
}
