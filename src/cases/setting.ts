import type { CaseFacts, FactName, Setting } from "../domain/case-facts.js";
import type { Note } from "./note.js";
import { isSystemic } from "./therapies.js";
import { closing, overlapping, type Span, words } from "./wording.js";

/** In the order in which they win where a question names two: "maintenance after first line". */
const SETTINGS: [Setting, RegExp][] = [
  [
    "laterLine",
    words(
      "(?:second|third|fourth|2nd|3rd|[4-6]th|next|later|subsequent|further)[ -]?line|[2-5]l|line [2-5]|salvage (?:chemo\\w{0,7}|regimen)|(?:at|on|upon|after) (?:progression|relapse)",
      "(?:after|failed|beyond) (?:first|1st)[ -]line(?! \\w{1,20} (?:maintenance|with response))|(?:when|if|once) (?:s?he|it|they) (?:progress|relapse|fail)e?s?|(?:segunda|tercera|2a|3a) linea|[二三四后]线",
    ),
  ],
  ["maintenance", words("maintenance|mantenimiento|维持")],
  [
    "neoadjuvant",
    words(
      "neo-?adj(?:uvant(?:ly)?)?|peri-?op(?:erative)?|pre-?op(?:erative(?:ly)?)?|(?:before|prior to|ahead of|then) (?:surgery|the operation|resection|\\w{3,16}ectomy)",
      "neoadyuvan(?:te|cia)|antes de (?:la )?cirugia|新辅助|术前",
    ),
  ],
  [
    "adjuvant",
    words(
      "(?<!neo-)adj(?:uvant(?:ly)?)?|post-?op(?:erative(?:ly)?)?|after (?:surgery|resection)|adyuvan(?:te|cia)|(?<!新)辅助|术后(?=治疗|如何|怎么)",
    ),
  ],
  [
    "firstLine",
    words(
      "(?:first|1st|front)[ -]?line|1l|up-?front|initial (?:systemic )?(?:therapy|treatment|regimen)|primera linea|一线",
    ),
  ],
];

/** "after first-line FOLFOX" tells of the past, even inside a question. */
const BEFORE_A_PAST_SETTING = closing(
  "(?:after|following|failed|on|had|completed|finished|received|s/p|post|despite|tras|no|without|sin) (?:\\w{1,8} ){0,3}",
);

/** The setting that the question names. In a turn that asks nothing, it is one that is planned or wanted. */
export function readAskedSetting(note: Note, asking: readonly Span[]): Setting | null {
  const isAsked = (span: Span) =>
    overlapping(asking, span).length > 0 && !BEFORE_A_PAST_SETTING.test(note.before(span, 30));
  const isAhead = (span: Span) => note.context.nearest(span, "received", "progressed", "planned", "hypothetical");
  const isWanted = (span: Span) => isAhead(span) === "planned" || isAhead(span) === "hypothetical";
  for (const holds of [isAsked, isWanted]) {
    for (const [setting, pattern] of SETTINGS) {
      const found = note.findAffirmed(pattern).find(holds);
      note.trail.cite("setting", found);
      if (found) return setting;
    }
  }
  return null;
}

type Course = Pick<CaseFacts, "therapies" | "priorTherapy" | "recurrent" | "metastatic" | "resection">;

/** The setting that the course of the disease implies, for a question that names none. */
export function inferSetting(course: Course, { vocabulary, trail }: Note, isTreatedByDrugs: boolean): Setting | null {
  const hasFailed = course.therapies.some(({ id, status }) => status === "progressed" && isSystemic(id, vocabulary));
  const following = (setting: Setting, ...bases: FactName[]) => {
    trail.derive("setting", ...bases);
    return setting;
  };
  // Metastases after adjuvant therapy may still await their first line, so they settle nothing.
  if (hasFailed || (course.recurrent && course.priorTherapy && (!course.metastatic || isTreatedByDrugs)))
    return following("laterLine", "priorTherapy", "recurrent");
  if (course.metastatic || course.resection === "unresectable")
    return course.priorTherapy ? null : following("firstLine", course.metastatic ? "metastatic" : "resection");
  return course.resection === "resected" && !course.recurrent ? following("adjuvant", "resection") : null;
}
