// The forms are those of the AMA Manual of Style for journal articles and for web pages. A part that the source lacks
// is left out.
import type { Quote } from "../domain/consultation/answer.js";
import { pagesText } from "../domain/consultation/pages.js";
import type { Evidence, Work } from "../domain/library/evidence.js";

/** An article as NCI lists it: `Lee A, et al.: A title. J Clin Oncol 38 (17): 1938-50, 2020.` */
const NCI_ARTICLE = new RegExp(
  [
    /^(?:(?<authors>[^:]+ (?:et al\.|[A-Z]{1,4}(?: Jr| Sr| \d\w\w)?)): )?/,
    /(?<title>.+[.?!)\]]["”’']?) /,
    /(?<journal>[A-Za-z][^.:[\]]+?) ?/,
    /(?<volume>(?<= )\d[\w-]*(?: (?:Suppl|Pt)(?: \w+)?)?)? ?/,
    /(?:\((?<issue>(?=[^()]*\d|Suppl)[^()]+)\))? ?: ?/,
    /(?<pages>(?:(?!\. )[^:])*), /,
    /(?<year>(?:18|19|20)\d\d)(?: [A-Z][\w -]{2,15})?\./,
    /(?: Last accessed \w+ \d+, \d{4}\.)?$/,
  ]
    .map(({ source }) => source)
    .join(""),
);

const MONTH_AND_YEAR = { month: "long", year: "numeric", timeZone: "UTC" } as const;

/** AMA omits no digit of the last page: `1283-6` is `1283-1286`. */
function fullPages(pages: string): string {
  return pages.replace(/^([A-Za-z]*)(\d+)-(\d+)\b/, (range, prefix: string, first: string, last: string) => {
    const full = first.slice(0, Math.max(0, first.length - last.length)) + last;
    return Number(full) > Number(first) ? `${prefix}${first}-${prefix}${full}` : range;
  });
}

function closed(part: string): string {
  return /[.?!]["”’']?$/.test(part) ? part : `${part}.`;
}

function article(text: string): string | null {
  const { authors = "", title, journal, volume = "", issue, pages, year } = NCI_ARTICLE.exec(text)?.groups ?? {};
  if (!title || !journal) return null;
  const number = `${volume}${issue ? `(${issue})` : ""}`;
  // An article that has no volume yet keeps the space before its colon. A book's `Boston, MA: Press` has none.
  if (!number && !text.includes(`${journal} :`)) return null;
  const place = `${year}${number && `;${number}`}${pages ? `:${fullPages(pages)}` : ""}`;
  return [authors, title.replace(/\. \[Abstract\]$/, " [abstract]"), journal, place]
    .filter(Boolean)
    .map(closed)
    .join(" ");
}

/** `Lee A, et al. A title. J Clin Oncol. 2020;38(17):1938-1950. PMID: 1`. An entry of any other form stays as written. */
export function amaWork({ text, pmid }: Work): string {
  const entry = article(text) ?? text;
  return pmid && !entry.includes(pmid) ? `${closed(entry)} PMID: ${pmid}` : entry;
}

function writtenDate(date: string): string {
  if (date.length === "YYYY".length) return date;
  const hasDay = date.length > "YYYY-MM".length;
  return new Date(date).toLocaleDateString("en-US", { ...MONTH_AND_YEAR, ...(hasDay && { day: "numeric" }) });
}

/** `Colon Cancer Treatment: Stage III > Surgery, page 6` */
export function placeOf(passage: Evidence, quotes: readonly Quote[]): string {
  const { title, headings } = passage;
  const section = headings.length > 0 ? `${title}: ${headings.join(" > ")}` : title;
  return [section, pagesText(passage, quotes)].filter(Boolean).join(", ");
}

/** `Colon Cancer Treatment: Stage III > Surgery. National Cancer Institute. Updated February 12, 2025. https://…` */
export function amaSource(passage: Evidence, quotes: readonly Quote[] = [], record = ""): string {
  const { publisher, date, source } = passage;
  const parts = [placeOf(passage, quotes), record, publisher, date && `Updated ${writtenDate(date)}`];
  return [...parts.flatMap((part) => (part ? closed(part) : [])), source].join(" ");
}
