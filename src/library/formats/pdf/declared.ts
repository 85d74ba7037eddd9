import type { Declared } from "../../passages/blocks.js";
import { documentDate } from "../../passages/dates.js";
import { isFromJournal } from "./front-matter.js";
import { commonest } from "./geometry.js";
import { letters } from "./headings.js";
import { type Line, rowsOf } from "./lines.js";
import { type Part, textOf } from "./paragraphs.js";
import type { Properties } from "./properties.js";
import { wording } from "./wording.js";

interface Evidence {
  properties: Properties;
  printedTitle: string | undefined;
  paragraphs: readonly Part[];
  furniture: readonly Line[];
}

const DOI = /(?:doi\.org\/|\bdoi:? ?)(10\.\d{4,9}\/[^\s"<>]*[^\s"<>.,;)])/i;

/** What programs leave in place of a title: `Microsoft Word - draft3.docx`, `untitled`, `label`. */
const NO_TITLE = /^Microsoft \w+ - |\.\w{3,4}$|^\S*$|^untitled/i;

/** A journal's name before its year or volume: `Gastric Cancer (2023) 26:1–25`, `European Urology, 86 (2024)`. */
const JOURNAL = /^(\p{Lu}[\p{L} &.:-]{3,60}?),? (?:\(?(?:19|20)\d\d\b|\d+ ?\(|vol|doi|https?:)/iu;

/** The name of a body that issues guidance: `Northfield Cancer Alliance`, `St Anne's NHS Foundation Trust`. */
const ISSUER =
  /(?:\p{Lu}[\p{L}’'.&-]* (?:(?:of|for|and) )?){1,6}(?:Association|Society|Network|Alliance|Trust|Hospitals?|Institute|Cent(?:er|re)|College|Organi[sz]ation|Agency|Board|Ministry)(?: (?:of|for)(?: and| \p{Lu}\p{L}+)+)?/u;

/** `Published online: 7 November 2022`, `Available online 3 May 2024` */
const PUBLISHED = /\b(?:published online|available online|published)(?: on)?:? (?=.{0,14}\d{4})/i;

function dateOf(texts: readonly string[], masthead: readonly string[], isJournal: boolean): string | undefined {
  const read = (lines: readonly string[]): string | undefined =>
    lines
      .flatMap((text) => documentDate(undefined, [{ kind: "paragraph", text, cites: [] }]).date ?? [])
      .sort()
      .at(-1);
  const after = (label: RegExp): string | undefined =>
    read(texts.flatMap((text) => (label.test(text) ? [`Date: ${text.split(label)[1]?.slice(0, 40)}`] : [])));
  if (isJournal) {
    const year = masthead.map((text) => /(?:\(|© ?)((?:19|20)\d\d)\b/.exec(text)?.[1]).find(Boolean);
    return after(PUBLISHED) ?? after(/\baccepted:? /i) ?? year;
  }
  const alone = texts
    .filter((text) => /^(?:\d{1,2} )?\p{L}{3,9}(?: \d{1,2},)? \d{4}$/u.test(text))
    .map((text) => `Date: ${text}`);
  return read([...texts, ...masthead]) ?? read(alone);
}

/** What a PDF says of itself, on its first page, in its margins and in its properties. */
export function declaredBy({ properties, printedTitle, paragraphs, furniture }: Evidence): Declared {
  const firstPage = paragraphs.filter((part) => part.page === paragraphs[0]?.page);
  const opening = firstPage.flatMap((part) =>
    part.kind === "figure"
      ? []
      : part.kind === "table"
        ? rowsOf(part.lines).map((lines) => textOf({ lines }))
        : part.lines.map(({ text }) => text),
  );
  const margins = furniture.map(({ text }) => text);
  const masthead = [properties.subject, ...new Set(margins)];
  const isJournal = isFromJournal(paragraphs);
  const stated = NO_TITLE.test(properties.title) ? undefined : properties.title;
  const isFuller = stated && printedTitle && letters(stated).includes(letters(printedTitle));
  const title = isFuller ? stated : (printedTitle ?? stated);

  const doi = [properties.subject, ...(isJournal ? [...margins, ...opening] : [])]
    .map((text) => DOI.exec(text)?.[1])
    .find(Boolean);
  const journal =
    doi || isJournal
      ? [...masthead, ...opening.slice(0, 3)].map((text) => JOURNAL.exec(text)?.[1]).find(Boolean)
      : undefined;
  const issuers = (lines: readonly string[]): string[] =>
    lines.flatMap((text) => {
      const name = text.length < 120 && ISSUER.exec(text)?.[0];
      // In a journal, a body that is named among other words is an author's employer.
      return name && (!isJournal || name.length > text.length - 3) ? [name] : [];
    });
  const issuer = commonest(issuers(margins), (name) => name) ?? issuers(opening.slice(0, 8))[0];
  const isArticle = (isJournal || doi !== undefined) && !wording("guidance-title").test(title ?? "");
  const terms = [
    ...paragraphs.flatMap((part) =>
      part.kind === "paragraph" ? [textOf(part).replace(/(?<=\p{Ll})- (?=\p{Ll})/gu, "")] : [],
    ),
    ...masthead,
  ]
    .filter((text) => !/permission|adapted from/i.test(text.slice(0, 80)))
    .flatMap((text) => wording("licence").exec(text)?.[0] ?? []);
  return {
    title,
    url: doi && `https://doi.org/${doi}`,
    publisher: isArticle ? journal : (issuer ?? journal),
    date: dateOf(opening, masthead, isJournal),
    kind: isArticle ? "article" : undefined,
    licence: terms.find((text) => !/reserved/i.test(text)) ?? terms[0],
  };
}
