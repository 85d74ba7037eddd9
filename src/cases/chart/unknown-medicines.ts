import type { Note } from "../note/note.js";
import { findAll, type Match, opening, overlapping, type Span, words } from "../note/wording.js";
import { DOSE, DOSING } from "./dosing.js";
import type { MedicineList } from "./medicine-lists.js";
import { resembledMedicine } from "./medicine-names.js";

/** Stems of the WHO's international nonproprietary names, after at least three letters. */
const ANTICANCER = words(
  "[a-z]{3,24}(?:mab|nib|ciclib|parib|lisib|sertib|rasib|degib|zomib|toclax|platin|taxel|rubicin|tecan|mustine|citabine|trexed|lutamide|estrant|leucel|tifan|metostat)",
);
const DRUG_LIKE = words(
  ANTICANCER.source,
  "[a-z]{3,24}(?:pril|sartan|olol|dipine|vastatin|prazole|conazole|floxacin|cillin|mycin|cycline|[aeo]vir|xaban|parin|gliptin|gliflozin|glutide|oxetine|azepam|triptan|setron|coxib|dronate|gepant|orexant)",
);

/** What opens an item of a list without being a medicine's name. */
const NO_NAME = opening(
  "no|none|nil|not|nothing|n/?a|nkd?a|nkma|unknown|unchanged|reviewed|see|as|per|denies|ningun[oa]?|niega|sin|无|否认|不详|etc|others?|only|also|all|both|but|with|without|for|since|to|in|on|at|of|or|if|when|which|what|who|how|now|then|ever|never|still|again|[a-z]{3,12}ly",
  "s?he|his|her|they|their|it|its|them|this|that|these|the|an?|is|are|was|has|had|pt|patient|we|i|my|some|any|several|many|more|less|most|about|over|up|two|three|el|la|un|una",
  "care|part|place|time|longer|walks?|naps?|notes|breaks?|lives|works|smokes|drinks|feels|remains|wants|takes|uses|tolerat\\w{2,4}|stopped|started|held|well|otherwise|fluids|food|meals|liquids|solids|pills|tablets|medications?|medicines?|meds|ecog|ps",
  "age|weight|height|ferritin|glucose|lipase|troponin|lactate|cortisol|psa|cea|ldh|tsh|gleason|asa(?= [1-5]$)|stage|grade|cycle|day|week",
  DOSING.source,
);
/** What an allergy list holds beside drugs: other allergens, and reactions. */
const NO_DRUG_ALLERGEN = words(
  "latex|tape|adhesives?|nickel|pollens?|seasonal|environmental|hay|dust|mou?ld|cats?|dogs?|bees?|wasps?|(?:pea)?nuts?|shellfish|seafood|fish|eggs?|milk|dairy|lactose|gluten|wheat|soya?|foods?|strawberr(?:y|ies)|contrast|iodine|dye|gadolinium",
  "rash|hives|itch\\w{0,3}|swelling|anaphylaxis|nausea|mild|severe|childhood|causes?|polen|mariscos?|海鲜|花粉",
);
/** One or two words, a redacted name, or a few Chinese characters. */
const NAME =
  /^(?:\[[a-z_\d]{2,24}\]|[a-z][a-z\d'-]{2,30}(?: (?!for |since |to |in |at |as |with |from |when |which )[a-z][a-z'-]{0,30}(?![a-z\d]))?|\p{sc=Han}{2,10})/u;
const DOSED = new RegExp(`^ ?${DOSE.source}`);
const ENDS_AN_ITEM = new RegExp(`^(?: ?$| ?\\(| (?:for|since|para) | ?${DOSING.source})`);
/** The "40" of "Nexium 40 daily". */
const BARE_DOSE = /^ [1-9]\d{0,3}(?![\d.]| ?(?:mg|mcg|g|units?)\b)/;
const WORD = words("[a-z]{4,30}", "\\[[a-z_\\d]{2,24}\\]");

export function hasAnticancerStem(name: string): boolean {
  return ANTICANCER.test(name);
}

export function isNoName(text: string): boolean {
  return NO_NAME.test(text) || NO_DRUG_ALLERGEN.test(text);
}

export function findDrugLikeWords(folded: string): Match[] {
  return findAll(DRUG_LIKE, folded);
}

/** The name that opens an item, where it could be a medicine's. In prose, nothing but a dose or a purpose may follow it. */
export function nameOfItem(note: Note, item: Span, list: MedicineList): Span | null {
  const text = note.slice(item);
  const dosing = DOSING.exec(text)?.index ?? text.length;
  const name = NAME.exec(text.slice(0, dosing))?.[0].trimEnd();
  if (!name || NO_NAME.test(text) || (list.of === "allergy" && NO_DRUG_ALLERGEN.test(text))) return null;
  const rest = text.slice(name.length);
  const isEnded = ENDS_AN_ITEM.test(rest.replace(BARE_DOSE, ""));
  if (!isEnded && (list.isProse || /^[ :]{0,2}\d/.test(rest))) return null;
  return { start: item.start, end: item.start + name.length };
}

/** Words outside any list that are formed like a drug's name, are one slip from one, or have a dose. */
export function findUnlistedWords(note: Note, named: readonly Span[]): Span[] {
  return note.find(WORD).filter((word) => {
    if (overlapping(named, word).length + overlapping(note.mentions, word).length > 0) return false;
    if (DRUG_LIKE.test(word.text) || (resembledMedicine(word.text) ?? word.text) !== word.text) return true;
    const isOnIt = /\b(?:on|started|and) $/.test(note.before(word, 9));
    return isOnIt && !NO_NAME.test(word.text) && DOSED.test(note.after(word, 24));
  });
}
