import type { Note } from "../note/note.js";
import { closing, findAll, opening, words } from "../note/wording.js";
import { isCued } from "./condition-cues.js";
import type { NamedFigure } from "./value-names.js";
import { BOUND } from "./value-series.js";

const LIMIT = words(
  "(?:hold|withhold|delay|stop|call|return|transfuse|reduce|resume|treat|avoid|contraindicated)(?: [^ ]{1,20}){0,4} (?:if|for|when|once)",
  "until|unless|(?:target|goal|aim(?:ing)?|keep|maintain)(?! lesion| auc)(?: [a-z]{1,5})?(?= ?$)|threshold|cut-?off|criteria|precautions|(?:trial|protocol|study) requir\\w{2,3}|defined as|patients with|(?:normal|reference) (?:range|values?)(?: for| of)?(?= ?$)|目标",
);
/** "Is an ANC under 0.5 the definition?" */
const DEFINES = /\b(?:the definition|the (?:usual |standard )(?:threshold|cut-?off))\b.*\?/;
/** "Creatinine, normal range 0.6 to 1.2" */
const REFERENCE_RANGE = /^[^([]*(?<!(?:within|in) (?:the )?(?:normal )?)(?:range|limit)s?[ :]*(?:[\d.]+ to )?$/;
const LIMIT_OF_A_BOUND = words("if|si|when|once|requires?|required|needs?|must|should|eligib\\w{2,6}|如果|若");

const FLUID = "urine|urinary|(?<!g-|gm-)csf|fluid|ascitic|pleural|drain|dialysate|orina|urinari[oa]|尿|脑脊液|[胸腹]水";
const OF_A_FLUID = closing(`(?:${FLUID})(?: total)? ?`);
const FLUID_STUDY = words(
  `(?:${FLUID}|urinalysis|(?:para|thora(?:co)?)centesis|lumbar puncture)(?: \\([a-z]{2,4}\\))?(?::|(?: [a-z]{2,12}){0,2} (?:analysis|studies|show\\w{0,3}|reveal\\w{0,3}|demonstrated))`,
);
const BLOOD = words("serum|plasma|(?<!white |red )blood|labs?|laboratory|cbc|fbc|abg|arterial");

/** A change in weight, a specimen's weight, or the heat of a treatment. */
const NOT_OF_THE_BODY = closing(
  "(?:los[st]|los(?:es|ing)|gain(?:ed|ing)?|put on|dropped|fell|rose|(?:in|de)creased|down|by|lift(?:s|ing)?|perdid[oa]|perdio|下降|减轻|消瘦)(?: (?:of|de|about|around|approximately|over|nearly|almost|some|more than|a total of))* ?[~>(]?",
  "(?:mass|tumou?r|specimen|spleen|liver|uterus|cyst|baby|infant|newborn)(?: [a-z]{2,9})?,? (?=$)(?<!with [a-z]{2,9} |, )",
  "(?:hipec|perfus\\w{2,4}|heated|stored|warmed|cooled)(?: [^ ]{1,20}){0,6} (?:at|to) ",
);
const CHANGE_AFTER = opening(
  " ?(?:of |in |de )?(?:(?:un)?intentional |involuntary )?(?:(?:body )?weight |wt )?(?:loss|lost|gain|down|lighter|heavier)",
);
const DOSE_AFTER = opening(" ?(?:daily|bid|tid|qd|per day|(?:po|iv)(?= ?(?:[,.;]|$|daily|bid|over)))");

const REACH = 200;

function phraseOf(before: string): string {
  return before.split(/[,;](?!\d)| but /).at(-1) ?? "";
}

function isLimit(note: Note, { rule, name, figure }: NamedFigure): boolean {
  const phrase = phraseOf(note.before(name, REACH));
  if (rule.quantity === "targetAuc") return false;
  if (DEFINES.test(note.after(figure, REACH))) return true;
  if (LIMIT.test(phrase) || REFERENCE_RANGE.test(note.folded.slice(name.end, figure.start))) return true;
  if (!BOUND.test(figure.link) || isCued(note, figure, "supposed-before")) return false;
  return LIMIT_OF_A_BOUND.test(phrase) || note.context.has(figure, "negated");
}

function isOfFluid(note: Note, { rule, name }: NamedFigure): boolean {
  const before = note.before(name, REACH);
  const study = rule.inFluids ? findAll(FLUID_STUDY, before).at(-1) : undefined;
  return OF_A_FLUID.test(before.slice(-30)) || (study !== undefined && !BLOOD.test(before.slice(study.end)));
}

function isChangeOrThing(note: Note, { rule, name, figure }: NamedFigure): boolean {
  const isUnnamed = name.start === name.end;
  if (isUnnamed && rule.quantity === "weight" && CHANGE_AFTER.test(note.after(figure, 40))) return true;
  return (isUnnamed || rule.quantity === "weight") && NOT_OF_THE_BODY.test(note.before(name, 80));
}

/** Whether a figure is a measurement of this patient's body or blood, and no limit, dose or change. */
export function isOfPatient(note: Note, named: NamedFigure): boolean {
  const { name, figure } = named;
  if (!note.concernsCase(name) || isCued(note, name, "other-person-before")) return false;
  const isDose = named.rule.quantity !== "targetAuc" && DOSE_AFTER.test(note.after(figure, 20));
  return !isDose && !isLimit(note, named) && !isOfFluid(note, named) && !isChangeOrThing(note, named);
}
