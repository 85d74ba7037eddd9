import type { Element } from "domhandler";
import { type Article, partialDate, pubMedAddress } from "./articles.js";
import { lineOf } from "./as-html.js";
import { JatsBody } from "./jats-body.js";
import { idOf, personName, placeOf, referenceBlocks } from "./jats-references.js";
import { all, first, textAt, within } from "./parse-xml.js";

const TOP_LEVEL = 3;
const LONGEST_LICENCE = 300;

/** A picture's caption, a teaser, or a summary for lay readers. */
const OTHER_ABSTRACT = /graphical|teaser|toc|plain|lay|summary/i;

function dateOf(meta: Element | undefined): string {
  const dates = all(meta, "pub-date")
    .filter(({ attribs }) => !/pmc|nihms/.test(attribs["pub-type"] ?? ""))
    .map((date) => partialDate(textAt(date, "year"), textAt(date, "month"), textAt(date, "day")));
  return dates.find((date) => date.includes("-")) ?? dates[0] ?? "";
}

function licenceOf(meta: Element | undefined): string {
  const licence = first(meta, "permissions/license");
  const address = textAt(licence, "license_ref") || licence?.attribs.href;
  return (address || lineOf(licence) || textAt(meta, "permissions/copyright-statement")).slice(0, LONGEST_LICENCE);
}

function authorsOf(meta: Element | undefined): string[] {
  return all(meta, "contrib-group/contrib")
    .filter(({ attribs }) => (attribs["contrib-type"] ?? "author") === "author")
    .map((author) => {
      // A group's name may be followed by the list of its members.
      const group = lineOf(first(author, "collab"), ({ name }) => (name === "contrib-group" ? [] : undefined));
      const [name] = [...within(author, "name"), ...within(author, "string-name")];
      return group || (name ? personName(name) : "");
    })
    .filter(Boolean);
}

function isRetracted(article: Element, meta: Element | undefined): boolean {
  const relations = all(meta, "related-article").map(({ attribs }) => attribs["related-article-type"]);
  return article.attribs["article-type"] === "retraction" || relations.includes("retraction-forward");
}

/** An `article` of JATS (NISO Z39.96), as PubMed Central serves it. */
export function jatsArticle(article: Element): Article {
  const meta = first(article, "front/article-meta");
  const journal = first(article, "front/journal-meta");
  const references = ["body", "back"].flatMap((part) => within(first(article, part), "ref"));
  const body = new JatsBody(article, references);
  const abstracts = all(meta, "abstract").filter(({ attribs }) => !OTHER_ABSTRACT.test(attribs["abstract-type"] ?? ""));
  const text = [
    ...abstracts.flatMap((abstract) => body.section(abstract, TOP_LEVEL, "Abstract")),
    ...all(article, "body").flatMap((main) => {
      // Text before the first section is no part of the abstract.
      const opening = first(main, "p") || !first(main, "sec/title") ? "Main text" : "";
      return body.section(main, TOP_LEVEL, opening);
    }),
    ...all(article, "back/app-group/app").flatMap((appendix) => body.section(appendix, TOP_LEVEL, "Appendix")),
    ...body.unnamedTables(TOP_LEVEL),
  ];
  const [pmid, doi] = [idOf(meta, "article-id", "pmid"), idOf(meta, "article-id", "doi")];
  const abbreviation = all(journal, "journal-id").find(({ attribs }) => attribs["journal-id-type"] === "nlm-ta");
  return {
    pmid,
    doi,
    url: pubMedAddress(pmid) || (doi && `https://doi.org/${encodeURI(doi)}`),
    title: lineOf(first(meta, "title-group/article-title"), ({ name }) => (name === "xref" ? [] : undefined)),
    authors: authorsOf(meta),
    journal: lineOf(abbreviation ?? within(journal, "journal-title")[0]),
    date: dateOf(meta),
    ...placeOf(meta),
    licence: licenceOf(meta),
    retracted: isRetracted(article, meta),
    blocks: text.length > 0 ? [...text, ...referenceBlocks(references)] : [],
  };
}
