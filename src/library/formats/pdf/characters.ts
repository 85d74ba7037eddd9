import type { Font } from "./fonts.js";

/** Adobe's Symbol encoding from code 0x20 and from 0xA0 (ISO 32000-1, annex D.5). */
const SYMBOL = {
  low: " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼",
  high: "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑",
};

/** Stands for a character that the file gives no meaning. Leaving it out could turn `≥ 5` into `5`, or µg into g. */
export const UNKNOWN = "\uFFFD";

/** Wingdings' ticks and crosses, which carry meaning in a table. Its other signs serve as bullets. */
const TICKS: Record<number, string> = { 251: "✗", 252: "✓", 253: "✗", 254: "✓" };

/** PDFium gives a hyphen at the end of a line as one of the first two. The third is the soft hyphen. */
const HYPHENS = [0x02, 0xfffe, 0xad, 0x2010, 0x2011];

/** Word leaves Calibri's `ti` without a meaning. No other ligature of that font has its width. */
function isCalibriTi(code: number, { name }: Font, width: number): boolean {
  return (
    name.startsWith("Calibri") && (code === 0x19f || ((code === 0 || code === 0xfffd) && width > 0.53 && width < 0.6))
  );
}

/** The text of a code that PDFium reports, which is 0 if the file gives none. `width` is in font sizes. */
export function characterOf(code: number, font: Font, width: number): string {
  const sign = font.signs?.[String.fromCharCode(code)];
  if (sign) return sign;
  if (code > 0x20 && code < 0x7f) return font.isDingbats ? "•" : String.fromCharCode(code);
  if (HYPHENS.includes(code)) return code === 0xad && width < 0.1 ? "" : "-";
  if (isCalibriTi(code, font, width)) return "ti";
  // Adobe's own code for the long dash of the Symbol font.
  if (code === 0xf8e7) return "—";
  // Word writes the characters of a symbol font at U+F000 plus their code in the font.
  const inFont = code >= 0xf020 && code <= 0xf0ff ? code - 0xf000 : null;
  if (font.isDingbats && (inFont ?? code) <= 0xff) return TICKS[inFont ?? code] ?? "•";
  if (inFont !== null) return (inFont < 0xa0 ? SYMBOL.low[inFont - 0x20] : SYMBOL.high[inFont - 0xa0]) ?? UNKNOWN;
  if (code > 0x10ffff) return UNKNOWN;
  const character = String.fromCodePoint(code);
  if (/[\p{Cc}\p{Co}]/u.test(character)) return UNKNOWN;
  if (/\p{Cf}/u.test(character)) return "";
  // Ligatures: ﬁ, ﬄ.
  return code >= 0xfb00 && code <= 0xfb06 ? character.normalize("NFKC") : character;
}
