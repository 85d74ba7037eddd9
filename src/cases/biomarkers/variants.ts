import { opening } from "../note/wording.js";

const CHANGE = "deletions?|del|delecion|insertions?|ins|insercion|skipping|skip|缺失|插入|跳跃|跳变|跳突";

/** "exon 19 deletion", "ex20ins", "del19", "19del", "deletion in exon 19", "21外显子", "exon 11" */
const EXON_FORMS = [
  opening(`(?:exon|ex|e|外显子)[ -]?(?<exon>\\d{1,2})(?:[ -]?(?<change>${CHANGE}))?`),
  opening(`(?<change>${CHANGE})(?: (?:in|of|del|en el))?[ -]?(?:(?:exon|ex) ?)?(?<exon>19|20)`),
  opening(`第?(?<exon>\\d{1,2})(?:号?外显子(?<change>${CHANGE})?)`),
  opening(`(?<exon>14|19|20)[ -]?(?<change>${CHANGE})`),
];

/** One-letter protein changes: "L858R", "p.V600E", "G719X", and "V600" for any change at a codon. */
const PROTEIN_CHANGE = opening(
  "(?:p\\.)?(?<change>[ac-ik-np-tvwy]\\d{2,4}[ac-ik-np-tv-y]|v600|g12|g13|q61|r132|g719)(?:/[a-z])?",
);

/** The two classes of FLT3 mutation. */
const FLT3_CLASS = opening("itd|tkd|internal tandem duplications?");

interface VariantReading {
  variant: string;
  length: number;
}

/** The variant that opens a folded text, in the one spelling by which variants are compared. */
export function readVariant(folded: string): VariantReading | null {
  for (const form of EXON_FORMS) {
    const match = form.exec(folded);
    if (!match) continue;
    const variant = `exon ${match.groups?.exon} ${changeName(match.groups?.change)}`.trim();
    return { variant, length: match[0].length };
  }
  const protein = PROTEIN_CHANGE.exec(folded);
  if (protein?.groups?.change) return { variant: protein.groups.change.toUpperCase(), length: protein[0].length };
  const flt3 = FLT3_CLASS.exec(folded)?.[0];
  return flt3 ? { variant: flt3 === "tkd" ? "TKD" : "ITD", length: flt3.length } : null;
}

function changeName(change: string | undefined): string {
  if (!change) return "";
  if (/^(del|缺失)/.test(change)) return "deletion";
  return /^(ins|插入)/.test(change) ? "insertion" : "skipping";
}

/** "exon 21" says less than the "L858R" that follows it. */
export function isBareExon(variant: string): boolean {
  return /^exon \d+$/.test(variant);
}
