import type { CaseFacts, FactName, Setting } from "../../domain/case/case-facts.js";
import type { Note } from "../note/note.js";
import { closing, overlapping, type Span, words } from "../note/wording.js";
import { isSystemic } from "./therapies.js";

/** In the order in which they win where a question names two: "maintenance after first line". */
const SETTINGS: [Setting, RegExp][] = [
  [
    "laterLine",
    words(
      "(?:second|third|fourth|2nd|3rd|[4-6]th|next|later|subsequent|further)[ -]?line|[2-5]l|line [2-5]|salvage(?! (?:surgery|radi|rt|\\w{3,16}ectomy))(?<!limb[ -]salvage)|(?:at|on|upon|after) (?:progression|relapse)",
      "(?:after|failed|beyond) (?:first|1st)[ -]line(?! \\w{1,20} (?:maintenance|with response))|(?:when|if|once) (?:s?he|it|they) (?:progress|relapse|fail)e?s?|(?:segunda|tercera|2a|3a) linea|[二三四后]线",
    ),
  ],
  ["maintenance", words("maintenance|post-?consolidation|stay on|mantenimiento|维持")],
  [
    "neoadjuvant",
    words(
      "neo-?adj(?:uvant(?:ly)?)?|peri-?op(?:erative)?|pre-?op(?:erative(?:ly)?)?|(?:before|prior to|ahead of|then) (?:the |his |her )?(?:surgery|operation|resection|\\w{3,16}ectomy)",
      "(?:before|prior to|ahead of) (?:(?:s?he goes|going|we go) to (?:the or|theat(?:re|er)|surgery)|the or|theat(?:re|er)|(?:we|they) operate|operating)",
      "(?:shrink|downsize|downstage) (?:it|the \\w{4,6})|nact|beforehand|surgeon (?:\\w{2,12} ){1,5}first|neoadyuvan(?:te|cia)|antes de (?:la )?(?:cirugia|operacion|intervencion|operar(?:l[aeo]|se)?)|preoperatori[oa]|新辅助|术前",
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
  "(?:after|following|failed|(?<!be |(?:put|start) (?:him|her) )on|had|completed|finished|received|s/p|post|despite|tras|no|without|sin) (?:\\w{1,8} ){0,3}",
);

/** The setting that the question names. In a turn that asks nothing, it is one that is planned or wanted. */
export function readAskedSetting(note: Note, asking: readonly Span[], recurrent: boolean): Setting | null {
  const isAsked = (span: Span) =>
    overlapping(asking, span).length > 0 && !BEFORE_A_PAST_SETTING.test(note.before(span, 30));
  const isAhead = (span: Span) => note.context.nearest(span, "received", "progressed", "planned", "hypothetical");
  const isWanted = (span: Span) => isAhead(span) === "planned" || isAhead(span) === "hypothetical";
  // "Salvage chemo?" is asked of a residual mass too, and does not make a relapse of it.
  const fitsTheCourse = (span: Span) => recurrent || note.slice(span) !== "salvage";
  for (const holds of [isAsked, isWanted]) {
    for (const [setting, pattern] of SETTINGS) {
      const found = note.findAffirmed(pattern).filter(fitsTheCourse).find(holds);
      note.trail.cite("setting", found);
      if (found) return setting;
    }
  }
  return null;
}

type Course = Pick<CaseFacts, "therapies" | "priorTherapy" | "recurrent" | "metastatic" | "resection" | "qualifiers">;

/** "in VGPR", "good PR", "stable on CT" */
const RESPONSE = words(
  "in (?:\\w{4,9} )?remission|(?:complete|partial|good|excellent|major) (?:response|pr)|(?:in|now|achieved|with) (?:an? )?(?:cr1?|vgpr|pr(?![ +-]{0,2}(?:pos|neg|\\d|[+-])))|responded|shrinkage|shrunk|stable (?:disease|on ct)|(?:no|without) progression",
  "respuesta (?:completa|parcial)|enfermedad estable|sin progresion|(?:完全|部分)缓解|病情稳定|未进展",
);
const COURSE_IS_OVER = words(
  "complet(?:ed|ing)|finish(?:ed|ing)|done with|after|s/p|post|x ?\\d{1,2}|tras|completo|完成|结束|后",
);
const BEFORE_AN_OPERATION = words("neo-?adj\\w{0,5}|pre-?op\\w{0,7}|tnt|total neoadjuvant|neoadyuvante|新辅助");

/** Words that tell of a response to a course that has ended, with no operation ahead. */
function findResponse(note: Note): Span | undefined {
  if (!COURSE_IS_OVER.test(note.folded) || BEFORE_AN_OPERATION.test(note.folded)) return undefined;
  return note.find(RESPONSE).find((span) => note.affirms({ start: span.start, end: span.start + 1 }));
}

/** The setting that the course of the disease implies, for a question that names none. */
export function inferSetting(
  course: Course,
  note: Note,
  lineage: readonly string[],
  isTreatedByDrugs: boolean,
): Setting | null {
  const { vocabulary, trail } = note;
  const hasFailed = course.therapies.some(({ id, status }) => status === "progressed" && isSystemic(id, vocabulary));
  const following = (setting: Setting, ...bases: FactName[]) => {
    trail.derive("setting", ...bases);
    return setting;
  };
  // Metastases after adjuvant therapy may still await their first line, so they settle nothing.
  const isResistant = course.qualifiers.includes("castration-resistant") && hasHadMoreThanCastration(course, note);
  if (hasFailed || isResistant || (course.recurrent && course.priorTherapy && (!course.metastatic || isTreatedByDrugs)))
    return following("laterLine", "priorTherapy", "recurrent");
  // In ovarian cancer, surgery and chemotherapy are one first treatment, and what follows both is maintenance.
  if (lineage.includes("ovarian-cancer") && course.resection === "resected" && course.priorTherapy && !course.recurrent)
    return following("maintenance", "priorTherapy", "resection");
  const awaitsAdjuvant = course.resection !== null && course.resection !== "unresectable" && !course.metastatic;
  const response = course.priorTherapy && !course.recurrent && !awaitsAdjuvant ? findResponse(note) : undefined;
  if (response) {
    trail.cite("setting", response);
    return "maintenance";
  }
  if (course.metastatic || (course.resection === "unresectable" && !course.qualifiers.includes("localized")))
    return course.priorTherapy ? null : following("firstLine", course.metastatic ? "metastatic" : "resection");
  return course.resection === "resected" && !course.recurrent ? following("adjuvant", "resection") : null;
}

function hasHadMoreThanCastration({ therapies }: Course, { vocabulary }: Note): boolean {
  return therapies.some(
    ({ id, status }) =>
      status !== "planned" && isSystemic(id, vocabulary) && !vocabulary.isA(id, "androgen-deprivation"),
  );
}
