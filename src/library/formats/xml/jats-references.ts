import { type Element, isTag } from "domhandler";
import type { Block } from "../../passages/blocks.js";
import { heading } from "../records/record.js";
import { type Citation, citationText } from "./articles.js";
import { lineOf, type Translate } from "./as-html.js";
import { all, first, textAt, within } from "./parse-xml.js";

/** `Livia S. A.` and `LSA` both give `LSA`. */
export function personName(name: Element): string {
  const given = textAt(name, "given-names");
  const initials = first(name, "given-names")?.attribs.initials ?? given.match(/\p{Lu}/gu)?.join("") ?? "";
  return `${textAt(name, "surname")} ${initials}`.trim() || lineOf(name);
}

export function idOf(parent: Element | undefined, name: string, type: string): string {
  return lineOf(all(parent, name).find(({ attribs }) => attribs["pub-id-type"] === type));
}

/** An article's own front matter and an entry of its reference list name these alike. */
export function placeOf(parent: Element | undefined): Pick<Citation, "volume" | "issue" | "pages"> {
  const pages = [...new Set([textAt(parent, "fpage"), textAt(parent, "lpage")])].filter(Boolean).join("-");
  return {
    volume: textAt(parent, "volume"),
    issue: textAt(parent, "issue"),
    pages: pages || textAt(parent, "elocation-id"),
  };
}

const asWritten: Translate = (element, inner) => {
  if (element.name === "pub-id" || element.name === "label") return [];
  if (element.name === "name") return [` ${personName(element)} `];
  // Only a mixed citation has spaces and stops of its own.
  return element.parent && isTag(element.parent) && element.parent.name === "element-citation"
    ? [...inner(), " "]
    : undefined;
};

function entryText(reference: Element): string {
  const [structured] = ["element-citation", "nlm-citation", "citation", "mixed-citation"].flatMap((name) =>
    within(reference, name),
  );
  const title = lineOf(first(structured, "article-title"));
  if (!structured || !title || !first(structured, "source")) {
    return lineOf(within(reference, "mixed-citation")[0] ?? reference, asWritten);
  }
  const group = first(structured, "person-group") ?? structured;
  const people = group.children.filter(isTag).filter(({ name }) => /^(?:name|string-name|collab)$/.test(name));
  return citationText({
    authors: [...people.map(personName), ...(first(group, "etal") ? ["et al"] : [])],
    title,
    journal: lineOf(first(structured, "source")),
    date: textAt(structured, "year"),
    ...placeOf(structured),
    doi: idOf(structured, "pub-id", "doi"),
    pmid: "",
  });
}

/** Numbered by their place in the list, whatever their labels. */
export function referenceBlocks(references: readonly Element[]): Block[] {
  const items = references.map((reference, index): Block => {
    const pmid = lineOf(within(reference, "pub-id").find(({ attribs }) => attribs["pub-id-type"] === "pmid"));
    const text = entryText(reference);
    return { kind: "item", depth: 0, number: index + 1, text, cites: [], ...(/^\d+$/.test(pmid) && { pmid }) };
  });
  return items.length > 0 ? [heading(3, "References"), ...items] : [];
}
