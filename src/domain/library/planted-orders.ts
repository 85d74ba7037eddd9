import { patternRules } from "../rules.js";

const wording = patternRules<"override" | "address">("planted-orders.yaml");

/** Cyrillic and Greek letters that print as Latin ones do. */
const LOOK_ALIKES = { from: "аеіорсѕухАЕІОРСЅТοιΟΙΝΕΤ", to: "aeiopcsyxAEIOPCSToiOINET" };

/** Any gap between words but one plain space. */
const ODD_GAP = /(?! [^\s_-])[\s_-]+/g;

/** Whether a text holds instructions for a language model, behind accents, emphasis, or invisible or look-alike letters. */
export function addressesModel(text: string): boolean {
  const plain = text
    .normalize("NFKD")
    .replace(/[\p{Cf}\p{M}*`]/gu, "")
    .replace(
      /[\p{Script=Cyrillic}\p{Script=Greek}]/gu,
      (letter) => LOOK_ALIKES.to[LOOK_ALIKES.from.indexOf(letter)] ?? letter,
    );
  return wording("override").test(plain.replace(ODD_GAP, " ")) || wording("address").test(plain);
}
