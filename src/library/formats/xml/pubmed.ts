import type { Element } from "domhandler";
import { paragraph } from "../records/record.js";
import { type Article, partialDate, pubMedAddress } from "./articles.js";
import { lineOf } from "./as-html.js";
import { all, first, textAt, within } from "./parse-xml.js";

/** The publication types of a retracted article, and of the notice that retracts it. */
const RETRACTION_TYPE = /^Retract(?:ed Publication|ion of Publication|ion Notice)$/i;

/** `RESULTS` and its text become `Results: …`. */
function abstractPart(part: Element): string {
  const label = part.attribs.Label?.trim() ?? "";
  const text = lineOf(part);
  if (!text || !label || /^unlabell?ed$/i.test(label)) return text;
  return `${label.charAt(0)}${label.slice(1).toLowerCase()}: ${text}`;
}

function authorName(author: Element): string {
  return textAt(author, "CollectiveName") || `${textAt(author, "LastName")} ${textAt(author, "Initials")}`.trim();
}

/** A `PubmedArticle` or a `PubmedBookArticle`. */
export function pubMedArticle(record: Element): Article {
  const citation = first(record, "MedlineCitation") ?? first(record, "BookDocument");
  const article = first(citation, "Article") ?? citation;
  const issue = first(article, "Journal/JournalIssue");
  const date = first(issue, "PubDate") ?? first(article, "Book/PubDate");
  const pmid = textAt(citation, "PMID");
  const book = lineOf(first(article, "Book/BookTitle"));
  const doi = all(record, "PubmedData/ArticleIdList/ArticleId").find(({ attribs }) => attribs.IdType === "doi");
  const authorLists = all(article, "AuthorList").filter(({ attribs }) => attribs.Type !== "editors");
  return {
    pmid,
    url: pubMedAddress(pmid),
    doi: lineOf(doi),
    title: lineOf(first(article, "ArticleTitle")).replace(/\.$/, "") || book,
    authors: authorLists
      .flatMap((list) => all(list, "Author"))
      .filter(({ attribs }) => attribs.ValidYN !== "N")
      .map(authorName),
    journal: textAt(article, "Journal/ISOAbbreviation") || textAt(article, "Journal/Title") || book,
    date: partialDate(textAt(date, "Year") || textAt(date, "MedlineDate"), textAt(date, "Month"), textAt(date, "Day")),
    volume: textAt(issue, "Volume"),
    issue: textAt(issue, "Issue"),
    pages: textAt(article, "Pagination/MedlinePgn"),
    licence: "",
    retracted:
      within(article, "PublicationType").some((type) => RETRACTION_TYPE.test(lineOf(type))) ||
      within(citation, "CommentsCorrections").some(({ attribs }) => attribs.RefType === "RetractionIn"),
    blocks: all(article, "Abstract/AbstractText").map(abstractPart).filter(Boolean).map(paragraph),
  };
}
