import type { Note } from "../note/note.js";
import { closing, overlapping, type Span, words } from "../note/wording.js";
import type { Figure } from "./value-series.js";

/** After a name this short, a comma or a word such as "and" is likelier to end a thought than to lead to a value. */
const SHORT_NAME = 2;
const ENDS_A_THOUGHT = /[.;?] |\b(?:and|but|with)\b(?! (?:admission|presentation|arrival|room|day|clinic|\[))/;
/** "Cr on 5", but not "Cr on repeat was 3.4". */
const OPENS_A_PHRASE = /\b(?:after|in|on)\b(?! (?:admission|presentation|arrival|room|day|clinic|repeat|recheck|\[))/;
const LEADS_IN = closing(
  "(?:to|at|as|around|about|of|is|was|are|were|now|today|a|de|en|es|hasta) ?[~<>]?|(?:[:=→到至为达]|->) ?",
);

/** A word that makes the figure a dose, a change, a time, a rank or another measurement. */
const SOMETHING_ELSE = words(
  "dos(?:e|es|ed|ing|age)|given?|gave|tak(?:es?|ing)|tabs?|tablets?|supplements?|replace\\w{0,4}|replet\\w{2,3}|infus\\w{2,3}|transfusions?|bolus|drip|iv|po|intake|diet|channel",
  "by|x|times|for|every|q|until|till|due|age[ds]?|days?|d|hours?|hrs?|diagnosed|dx|lasting|lasted|loss|lost|gain(?:ed)?|change|rise|increase|decrease|reduction|bump|delta",
  "grade|g|stage|class|type|score|index|ratio|gradient|gap|fraction|volume|width|uptake|size[ds]?|staged|grew|exon|line|room|bed|ward|page|fig(?:ure)?|table|number|no|not|positive|negative|pos|neg",
  "pain|mass|lesion|nodule|nodes?|tumou?r|ecog|ps|kps|gcs|psa|cea|afp|ldh|alp|ggt|tsh|pth(?:rp)?|mag|mg|bicarb|trop|iron|[a-z]{1,12}(?:cytes?|phils?|blasts?)|blasts?|lymphs?",
  "target|goal|uln|lln|upper|lower|should|must|would|could|will|may|might|needs?|grado|dosis|[剂级片次药]",
);
/** The endings of substances: "lipase", "lactate", "chloride", "troponin", "cortisol", "magnesium". */
const SUBSTANCE = /^(?![a-z]{0,5}side|machine|routine)[a-z]{3,}(?:ase|ate|ide|ine?|ol|ium|one|gen)$/;
/** What ends the name's clause. In "Cr fine lactic 3.4" the verdict does. */
const ENDS_CLAUSE =
  /[;?\n。]|\.(?!\d)|,(?! ?(?:(?:now|at|repeat|recheck|is|was) ){0,2}$)|\b(?:and|but|with|while|so|because|when|or|y|pero|con)\b|\b(?:fine|ok|okay|normal|wnl|pending|stable|unchanged|good|unknown|unremarkable|awaited) (?!at |$)/;

/** After any other word, "ca" may be a cancer of a site that no rule lists. */
const AFTER_A_SITE = /\b(?!(?:her|his|the|and|but|with|now|today|serum|total|repeat|[a-z]{2,12}oma) )[a-z]{3,20} $/;

/** Whether the unlisted words between a name and a figure show that the figure is not that name's value. */
export function isOfSomethingElse(note: Note, name: Span, figure: Figure): boolean {
  const { unlisted = [], link, unit } = figure;
  const mayBeCancer =
    /^(?:ca|CA)$/.test(note.text.slice(name.start, name.end)) && AFTER_A_SITE.test(note.before(name, 20));
  if (mayBeCancer && (unlisted.length > 0 || link.includes("measuring"))) return true;
  if (unlisted.length === 0) return false;
  const isLetter = /^[a-jl-z]$/.test(note.slice(name));
  const isBareCount = unit === null && !/[.,]\d/.test(note.slice(figure));
  if (isLetter || ENDS_CLAUSE.test(link) || (isBareCount && !LEADS_IN.test(link))) return true;
  const isShouted = !/[a-z]/.test(note.text.slice(name.start, figure.start));
  return unlisted.some((word) => {
    const isPlace = /\b(?:in|at|from|the) $/.test(note.before(word, 6));
    const isAbbreviation = !isShouted && !isPlace && /^[A-Z]{2,4}$/.test(note.text.slice(word.start, word.end));
    const isOccasion =
      /\b(?:after|since|post|on)[ -]$/.test(note.before(word, 7)) && !isBareCount && LEADS_IN.test(link);
    const isNamed = isAbbreviation || SUBSTANCE.test(note.slice(word)) || overlapping(note.mentions, word).length > 0;
    return SOMETHING_ELSE.test(note.slice(word)) || (isNamed && !isOccasion);
  });
}

/** Whether a figure without a unit may belong to the next thought. */
export function endsThought(name: Span, { link, unit, number, unlisted = [] }: Figure): boolean {
  const isTerse = name.end - name.start <= SHORT_NAME && /, (?!now |repeat |recheck )/.test(link);
  const isAside =
    OPENS_A_PHRASE.test(link) && !LEADS_IN.test(link) && (unlisted.length === 0 || Number.isInteger(number));
  return unit === null && (ENDS_A_THOUGHT.test(link) || isAside || isTerse);
}
