import type { Pdfium } from "./pdfium.js";

export interface Font {
  /** Without the prefix of a subset, such as `ABCDEF+`. */
  name: string;
  bold: boolean;
  italic: boolean;
  isDingbats?: boolean;
  /** What its characters really are, where it keeps signs in the places of letters. */
  signs?: Record<string, string> | undefined;
}

/** `Arial-BoldMT`, `MyriadPro-Semibold`, `AdvOT1234.B`, `NimbusRomNo9L-Medi`, TeX's `CMBX10`. */
const BOLD_NAME = /bold|black|heavy|demi|[-.](?:bd|b|bi|sb|medi)(?:it\w*)?(?:\+\w+)?$|^(?:cm|sf)\w*bx/i;
const ITALIC_NAME = /ital|obli|[-.](?:\w*it|b?i)(?:\+\w+)?$|^(?:cm|sf)\w*(?:ti|sl)\d/i;

/** Advent's fonts mark their style with a last letter: `AdvPTimesB`, `AdvPTimesI`. */
const STYLE_LETTERS = /Adv\w+[a-z](B?)(I?)$/;

/**
 * Journals set in Advent 3B2 keep signs in the places of letters, and the file calls them by the letters' names,
 * so that `≤4 cm` reads `B4 cm`.
 */
const SIGN_FONTS: [RegExp, Record<string, string>][] = [
  [/AdvTir_symb/, { "?": "+", B: "≤", C: "≥", "9": "×", "-": "−", "*": "~", "&": "≈" }],
  [/AdvPSMPi6$/, { s: "○" }],
  [/AdvPSMP4$/, { "[": ">", "\\": "<" }],
  [/AdvP4C4E74/, { "¼": "=", þ: "+", ð: "(", Þ: ")", y: "†", z: "‡", x: "§" }],
  [/AdvPS44A44B/, { e: "–", d: "—" }],
  [/AdvPSMP13$/, { a: "α", b: "β", c: "γ", l: "µ", v: "χ" }],
  [/AdvPS3F4C13|AdvP4721B4/, { a: "α", b: "β", g: "γ", m: "µ", c: "χ" }],
];

/** Of a font descriptor (ISO 32000-1, table 123). */
const FLAG = { italic: 1 << 6, forceBold: 1 << 18 };

export function fontOf(pdfium: Pdfium, handle: number): Font {
  const { call } = pdfium;
  const written = pdfium.text("utf8", (buffer, bytes) => call.FPDFFont_GetBaseFontName(handle, buffer, bytes));
  const name = written.replace(/^[A-Z]{6}\+/, "");
  const flags = Math.max(call.FPDFFont_GetFlags(handle), 0);
  const [, boldLetter, italicLetter] = STYLE_LETTERS.exec(name) ?? [];
  return {
    name,
    isDingbats: /wingding|webding|dingbat/i.test(name),
    signs: SIGN_FONTS.find(([pattern]) => pattern.test(name))?.[1],
    bold: Boolean(boldLetter) || BOLD_NAME.test(name) || (flags & FLAG.forceBold) > 0,
    italic: Boolean(italicLetter) || ITALIC_NAME.test(name) || (flags & FLAG.italic) > 0,
  };
}
