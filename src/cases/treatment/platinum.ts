import type { Note } from "../note/note.js";
import { type Span, words } from "../note/wording.js";

/** The Gynecologic Cancer InterGroup's cut between platinum-resistant and platinum-sensitive relapse. */
const PLATINUM_SENSITIVE_MONTHS = 6;

const NUMBER_WORDS = [
  "one",
  "two",
  "three",
  "four",
  "five",
  "six",
  "seven",
  "eight",
  "nine",
  "ten",
  "eleven",
  "twelve",
];
const DURATION = `(?<within>within |less than |under |< ?)?(?<number>\\d{1,3}(?:\\.\\d)?|an?|${NUMBER_WORDS.join("|")})[ -]?(?<unit>w(?:ee)?ks?|semanas|mo(?:nth)?s?|mths?|m|meses|个月|y(?:ea)?rs?|anos?|年)`;

const INTERVAL_FORMS = [
  // "platinum-free interval of 14 months", "PFI 4 mo", "14-month platinum-free interval"
  words(
    `(?:platinum[ -]free(?: interval)?|pfi|intervalo libre(?: de platino)?)[ :]{1,2}(?:of |is |was |for |de )?${DURATION}`,
  ),
  words(`${DURATION} (?:platinum[ -]free|pfi)`),
  // "relapsed 4 months after finishing carboplatin", "recurred 2 years later"
  words(
    `${DURATION}(?: (?:after|from|since|post|later|out from|off|of (?:completing|finishing|her last|last)|tras|despues)|后)`,
  ),
  // "last platinum 14 months ago", "carbo/taxol finished 3 months ago"
  words(`(?<=(?:last|finished|completed|ended|ending)[^.;]{0,50})${DURATION} ago`),
];

const PLATINUM = words("platin\\w{1,2}|\\w{3,5}platino?|carbo|cis|pfi|铂");
const RELAPSE = words(
  "recurr\\w{2,4}|relaps\\w{1,3}|progress\\w{2,3}|recidiv\\w{1,3}|recaida|pfi|platinum[ -]free|复发",
);

/** The cancers whose guidelines divide relapse by the time since platinum. */
const DIVIDED_BY_PLATINUM = ["ovarian-neoplasm", "small-cell-lung-cancer"];

/** Whether a relapse is platinum-sensitive or platinum-resistant, by the time that has passed. */
export function platinumResponse(
  note: Note,
  lineage: readonly string[],
  recurrent: boolean,
): { id: string; spans: Span[] } | null {
  if (!DIVIDED_BY_PLATINUM.some((id) => lineage.includes(id))) return null;
  if (!PLATINUM.test(note.folded) || !(recurrent || RELAPSE.test(note.folded))) return null;
  const interval = INTERVAL_FORMS.map((form) => note.findAffirmed(form).at(-1)).find((match) => match);
  if (!interval) {
    const failed = note.find(PLATINUM).find((span) => failedDuring(note, span));
    return failed ? { id: "platinum-resistant", spans: [note.context.withCue(failed, "progressed")] } : null;
  }
  const { within, number = "", unit = "" } = interval.groups;
  const months = monthsOf(number, unit);
  const isSensitive = within ? months > PLATINUM_SENSITIVE_MONTHS : months >= PLATINUM_SENSITIVE_MONTHS;
  return { id: isSensitive ? "platinum-sensitive" : "platinum-resistant", spans: [interval] };
}

function failedDuring(note: Note, span: Span): boolean {
  return note.context.has(span, "progressed") && /(?:on|during|through) $/.test(note.before(span, 10));
}

function monthsOf(number: string, unit: string): number {
  const count = /^\d/.test(number) ? Number(number) : Math.max(1, NUMBER_WORDS.indexOf(number) + 1);
  if (/^[ws]/.test(unit)) return (count * 12) / 52;
  return /^[ya年]/.test(unit) ? count * 12 : count;
}
