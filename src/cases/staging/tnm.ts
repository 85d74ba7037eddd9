import type { Note } from "../note/note.js";
import { closing, type Match, opening, words } from "../note/wording.js";

const TUMOUR = "is|a|x|1mi|[0-4](?:[a-d][1-3]?)?";
const NODES = "1mi|[0-3x+][a-c]?";

/** "cT3N1M0", "ypT2 pN1", "pT2, pN0(sn), cM0", "cT1c" */
const TNM = words(
  `(?<prefix>[yr]?[cp]|mr|u)?t(?<tumour>${TUMOUR})(?:\\((?:m|\\d)\\))?(?:(?:[ ,/]|, )?(?:y?[cp])?n(?<nodes>${NODES})(?: ?\\([\\w+/ -]{1,12}\\))?)?(?:(?:[ ,/]|, )?[cp]?m(?<spread>[01x][a-d]?))?`,
);

/** "stage T2a", "high-grade Ta", "T3 rectal cancer" */
const BEFORE_A_BARE_TUMOUR = closing("(?:stage|staged as|clinical(?:ly)?|grade|hg|lg|g[1-3]|estadio),? ");

/** "T2 on TURBT" */
const ON_A_SPECIMEN = opening(" (?:on|at|by) (?:turbt?|eus|path(?:ology)?)| disease");

/** A bare "T2" is as often a vertebra, an MRI sequence or a hormone, and "PTA" and "CTX" are no categories. */
function isACategory(note: Note, match: Match): boolean {
  const { prefix, tumour = "", nodes, spread } = match.groups;
  if (nodes || spread) return true;
  if (/^(?:a|is|x)$/.test(tumour) && !/^y?[cp]?T(?:a|is)$/.test(note.text.slice(match.start, match.end))) return false;
  if (prefix || /^(?:\d[a-d]|a|is)/.test(tumour) || BEFORE_A_BARE_TUMOUR.test(note.before(match, 14))) return true;
  if (ON_A_SPECIMEN.test(note.after(match, 16))) return true;
  return (
    note.mentionsIn({ start: match.end + 1, end: match.end + 2 }, "cancer").length > 0 &&
    /^ /.test(note.after(match, 1))
  );
}

export interface Categories {
  /** `c`, `p`, `yp`, or nothing. */
  prefix: string;
  /** Such as `T2a`. */
  tumour: string | null;
  nodes: string | null;
}

export function categoriesOf(tnm: string | null): Categories {
  const [, prefix = "", tumour = null, nodes = null] = /^([a-z]*)(T[^NM]+)(N[^M]+)?/.exec(tnm ?? "") ?? [];
  return { prefix, tumour, nodes };
}

export interface StatedTnm {
  written: string;
  match: Match;
}

/** Each statement of the categories, in text order. A bare T that repeats part of a fuller one is left out. */
export function findTnm(note: Note): StatedTnm[] {
  const all = note.findAffirmed(TNM).filter((match) => isACategory(note, match));
  const withNodes = new Set(all.filter(({ groups }) => groups.nodes).map(({ groups }) => groups.tumour));
  return all
    .filter(({ groups }) => groups.nodes || !withNodes.has(groups.tumour))
    .map((match) => {
      const { prefix = "", tumour, nodes, spread } = match.groups;
      // MRI and ultrasound give clinical categories.
      const basis = prefix.replace(/^(?:mr|u)$/, "c");
      return { written: `${basis}T${tumour}${nodes ? `N${nodes}` : ""}${spread ? `M${spread}` : ""}`, match };
    });
}
