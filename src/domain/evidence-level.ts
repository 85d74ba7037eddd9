/** A grade as a source writes it: `[Level of evidence A1]`, `(level of evidence: IIb)`, `Level of evidence: 3aii`. */
const GRADE = /[Ll]evel of [Ee]vidence:? ?\[?([A-D]\d?|(?:IV|V|I{1,3})[a-cA-C]?|[1-5][a-dA-Di]{0,6})\b/g;

const ROMAN_NUMERAL = /^[IV]+/;
const ROMAN_RANKS: Record<string, string> = { I: "1", II: "2", III: "3", IV: "4", V: "5" };

function inArabic(level: string): string {
  return level.replace(ROMAN_NUMERAL, (numeral) => ROMAN_RANKS[numeral] ?? numeral);
}

/** The strongest level of evidence that a text names, as written. In each scale the first in order is strongest. */
export function strongestLevel(text: string): string | null {
  const levels = Array.from(text.matchAll(GRADE), ([, level = ""]) => level);
  return levels.sort((a, b) => inArabic(a).localeCompare(inArabic(b)))[0] ?? null;
}

/** 1 for the top grade of a scale (randomised trials of survival), falling towards 0 for opinion or no grade. */
export function levelStrength(level: string | null): number {
  if (level === null) return 0;
  if (/^[A1]/.test(inArabic(level))) return 1;
  return /^[B2]/.test(inArabic(level)) ? 0.7 : 0.3;
}
