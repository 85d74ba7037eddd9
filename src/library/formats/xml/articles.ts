import type { Origin } from "../../../domain/library/evidence.js";
import { unreadable } from "../../limits.js";
import type { Block, Declared, ReadFile } from "../../passages/blocks.js";
import { LeftOut, recordHeading } from "../records/record.js";

export interface Citation {
  /** Each as `Lee AB`. */
  authors: string[];
  title: string;
  journal: string;
  /** As YYYY-MM-DD, YYYY-MM or YYYY. */
  date: string;
  volume: string;
  issue: string;
  pages: string;
  doi: string;
  pmid: string;
}

export interface Article extends Citation {
  url: string;
  licence: string;
  retracted: boolean;
  /** Its headings start at level 3, under its title. */
  blocks: Block[];
}

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

/** `RETRACTED: A trial`, `Retraction Note: A trial`. Not `Retraction of the liver in surgery`. */
const RETRACTED_TITLE = /^\[?(?:retracted|withdrawn|retraction)(?: article| note| notice)?\]?:/i;

/** As much of a date as is given. The month may be a number or a name, and the year a season: `1998 Dec-1999 Jan`. */
export function partialDate(year: string, month: string, day: string): string {
  const monthNumber = Number(month) || MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1;
  const digits = /\d{4}/.exec(year)?.[0];
  if (!digits || monthNumber < 1 || monthNumber > 12) return digits ?? "";
  const parts = [monthNumber, ...(Number(day) >= 1 && Number(day) <= 31 ? [Number(day)] : [])];
  return [digits, ...parts.map((part) => String(part).padStart(2, "0"))].join("-");
}

/** In AMA style, which names three authors where there are over six. */
export function citationText({ authors, title, journal, date, volume, issue, pages, doi }: Citation): string {
  const names = authors.length > 6 ? [...authors.slice(0, 3), "et al"] : authors;
  const place = `${date.slice(0, 4)}${volume && `;${volume}`}${issue && `(${issue})`}${pages && `:${pages}`}`;
  const parts = [names.join(", "), title, journal, place].filter(Boolean);
  return [...parts.map((part) => (/[.?!]$/.test(part) ? part : `${part}.`)), doi && `doi:${doi}`].join(" ").trim();
}

export function pubMedAddress(pmid: string): string {
  return /^\d+$/.test(pmid) ? `https://pubmed.ncbi.nlm.nih.gov/${pmid}/` : "";
}

function originOf(article: Article): Origin {
  const { pmid, url, date } = article;
  return {
    ...(pmid && { record: `PMID:${pmid}` }),
    ...(url && { url }),
    ...(date && { date }),
    work: { text: citationText(article), pmid: pmid || null },
  };
}

function declaredBy(article: Article): Declared {
  const { title, url, journal, date, licence } = article;
  return { title, url, publisher: journal, licence: licence || undefined, date, origin: originOf(article) };
}

/** One article is a document. Each of a set is a section, with its own citation. */
export function articlesFile(articles: readonly Article[]): ReadFile {
  const leftOut = new LeftOut();
  const seen = new Set<string>();
  const kept = articles.filter(({ retracted, title, blocks, pmid }) => {
    const name = pmid ? `PMID:${pmid}` : title;
    if (retracted || RETRACTED_TITLE.test(title)) leftOut.add("as retracted", name);
    else if (blocks.length === 0) leftOut.add("for want of an abstract", name);
    else return !(pmid && seen.has(pmid)) && seen.add(pmid);
    return false;
  });
  const [only] = kept;
  const notes = leftOut.notes();
  if (!only) throw unreadable(["it holds no article to index", ...notes].join("; "));
  if (articles.length === 1) return { declared: { kind: "article", ...declaredBy(only) }, blocks: only.blocks };
  const licences = new Set(kept.map(({ licence }) => licence || "not stated"));
  return {
    declared: { kind: "article", ...(kept.some(({ licence }) => licence) && { licence: [...licences].join("; ") }) },
    blocks: kept.flatMap((article) => [recordHeading(article.title, originOf(article)), ...article.blocks]),
    notes,
  };
}
