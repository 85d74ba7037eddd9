import { once } from "../../domain/once.js";
import { readPatternRules } from "../../domain/rules.js";
import type { Note } from "../note/note.js";
import { EDGE, findAll, overlapping, type Span, words } from "../note/wording.js";
import { DOSING } from "./dosing.js";
import { SALT_OR_FORM } from "./medicine-names.js";

export type Sense = "tolerated" | "allergy" | "stopped" | "unused" | "asked" | "taking";

/** In characters. */
const REACH = 200;
const REACH_AFTER = 90;

/** What may stand between a cue and its medicine, beside other medicines. */
const FILLER = words(
  "and|or|nor|plus|also|both|an?|the|any|his|her|my|their|of|use|course|cycles?|c\\d{1,2}|x? ?\\d{1,2}(?:st|nd|rd|th)?|first|second|line|[1-4]l|weekly|iv|po|low|high|dose|hd",
  "(?:neo)?adjuvant|maintenance|palliative|single|agent|long|term|chronic|prophylactic|therapeutic|y|e|o|ni|la|el|los|las|de|[和及与或了]",
);
const LIST_WORDS = new RegExp([DOSING, SALT_OR_FORM, FILLER].map(({ source }) => source).join("|"), "g");
const OWN_DOSE = new RegExp(`^(?: (?:${DOSING.source}|${SALT_OR_FORM.source})){0,6}`);
const INDICATION = /for [a-z ]{2,25}(?=,|$)/g;
const OTHER_WORDS = /[a-z;]|\p{sc=Han}/u;
const BRACKETS = /\([^()]{0,60}\)|\[[^[\]]{0,60}\]/g;
/** What follows a cue that is in brackets, or that ends its item: "aspirin (stopped), warfarin", "aspirin stopped, warfarin". */
const LEFT_BEHIND = /^ ?,|^[^([]{0,200}[)\]]/;
const DOSE_FOLLOWS = new RegExp(`^ (?:${DOSING.source}|(?:for|instead|only|now|since)${EDGE})`);

const loadCues = once(() =>
  readPatternRules("medicine-cues.yaml").map(({ id, patterns }) => {
    const [sense, side] = id.split("-");
    const pattern = side === "before" ? words(...patterns) : new RegExp(`(?:${patterns.join("|")})${EDGE}`, "y");
    return { sense: sense as Sense, isBefore: side === "before", pattern };
  }),
);

/** Which cue governs each medicine of a note. */
export class MedicineCues {
  /** In text order, without those that another holds, as "not on" holds "on". */
  private readonly before: (Span & { sense: Sense })[];

  constructor(
    private readonly note: Note,
    private readonly medicines: readonly Span[],
    /** The items of the lists of current medicines. */
    private readonly items: readonly Span[] = [],
  ) {
    const found = loadCues()
      .filter(({ isBefore }) => isBefore)
      .flatMap(({ sense, pattern }) => findAll(pattern, note.folded).map(({ start, end }) => ({ start, end, sense })))
      .sort((first, second) => first.start - second.start || second.end - first.end);
    this.before = [];
    for (const cue of found) if (cue.end > (this.before.at(-1)?.end ?? 0)) this.before.push(cue);
  }

  senseOf(medicine: Span): Sense | null {
    const [before, after] = [this.senseBefore(medicine), this.senseAfter(medicine)];
    if (after === "allergy" && before === "unused" && this.note.context.has(medicine, "negated")) return "tolerated";
    return before === "tolerated" || before === "allergy" ? before : (after ?? before);
  }

  /** What stands between a medicine and the cue before it, where that cue alone governs it. */
  passedOver(medicine: Span): Span | null {
    const cue = this.senseAfter(medicine) ? undefined : this.cueBefore(medicine);
    return cue ? { start: cue.end, end: medicine.start } : null;
  }

  private cueBefore(medicine: Span) {
    const reach = { start: this.note.around(medicine, REACH).start, end: medicine.start };
    return overlapping(this.before, reach).findLast(
      ({ end }) => end <= medicine.start && !LEFT_BEHIND.test(this.textOf(end, medicine.start).replace(BRACKETS, "")),
    );
  }

  private senseBefore(medicine: Span): Sense | null {
    const cue = this.cueBefore(medicine);
    if (!cue) return null;
    const between = this.besideMedicines({ start: cue.end, end: medicine.start });
    // "Stopped warfarin, apixaban 5 mg bid" begins a new statement.
    const startsAnew = between.includes(",") && DOSE_FOLLOWS.test(this.note.after(medicine, REACH_AFTER));
    if (cue.sense === "taking") return OTHER_WORDS.test(between.replace(INDICATION, "")) ? null : cue.sense;
    return startsAnew || OTHER_WORDS.test(between) || this.isOfAnotherItem(cue, medicine) ? null : cue.sense;
  }

  /** "Meds: off aspirin, warfarin" takes warfarin. A colon makes the cue a heading of its own. */
  private isOfAnotherItem(cue: Span, medicine: Span): boolean {
    const [item] = overlapping(this.items, cue);
    if (!item || item.end > medicine.start || this.textOf(cue.end - 1, cue.end + 2).includes(":")) return false;
    return /[,\n]/.test(this.textOf(item.end, medicine.start));
  }

  private textOf(start: number, end: number): string {
    return this.note.slice({ start, end });
  }

  private senseAfter(medicine: Span): Sense | null {
    const { end } = this.note.around(medicine, 0, REACH_AFTER);
    const ends = [medicine.end];
    for (const next of overlapping(this.medicines, { start: medicine.end, end })) {
      if (!/^(?: and | y |[/+和及])$/.test(this.note.folded.slice(ends.at(-1), next.start))) break;
      ends.push(next.end);
    }
    const start = ends.at(-1) ?? medicine.end;
    const dose = OWN_DOSE.exec(this.note.folded.slice(start, end));
    const offset = Math.max(0, medicine.start - 40);
    const text = this.note.folded.slice(offset, end);
    const lastIndex = start + (dose?.[0].length ?? 0) - offset;
    const holds = (pattern: RegExp) => Object.assign(pattern, { lastIndex }).test(text);
    return loadCues().find(({ isBefore, pattern }) => !isBefore && holds(pattern))?.sense ?? null;
  }

  /** What is left of a span without its medicines, their doses and the small words of a list. */
  private besideMedicines(span: Span): string {
    const named = overlapping(this.medicines, span);
    const rest = [...named, { start: span.end, end: span.end }]
      .map(({ start }, index) => this.note.folded.slice(named[index - 1]?.end ?? span.start, start))
      .join(" ");
    return rest.replace(BRACKETS, "").replace(LIST_WORDS, "");
  }
}
