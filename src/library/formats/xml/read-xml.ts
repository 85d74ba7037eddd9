import type { Element } from "domhandler";
import { NotADocument } from "../../limits.js";
import type { ReadFile } from "../../passages/blocks.js";
import { type Article, articlesFile } from "./articles.js";
import { jatsArticle } from "./jats.js";
import { first, parseXml, within } from "./parse-xml.js";
import { pubMedArticle } from "./pubmed.js";
import { readSpl } from "./spl.js";

/** JATS, PubMed or SPL, as its elements show. */
export function readXml(text: string): ReadFile {
  const articles: Article[] = [];
  const take = (element: Element): boolean => {
    if (/^Pubmed(?:Book)?Article$/.test(element.name)) articles.push(pubMedArticle(element));
    else if (element.name === "article" && first(element, "front")) articles.push(jatsArticle(element));
    else return false;
    return true;
  };
  const root = parseXml(text, take);
  if (root.name === "document" && first(root, "setId") && first(root, "component/structuredBody")) return readSpl(root);
  // PubMed Central's OAI service wraps an article in its own reply.
  for (const element of [root, ...within(root, "article")]) take(element);
  if (articles.length > 0 || /^(?:PubmedArticleSet|pmc-articleset)$/.test(root.name)) return articlesFile(articles);
  throw new NotADocument(`it is XML of another kind (<${root.name.slice(0, 50)}>) than JATS, PubMed or SPL`);
}
