import type { LibraryDocument } from "../../domain/library/document.js";
import type { Concept, Vocabulary } from "../../domain/library/vocabulary.js";
import { searchTerms } from "../../domain/text/search-terms.js";
import { sourceWording } from "../../options/wording.js";

/** What a label is for, by its title: `KEYTRUDA QLEX (pembrolizumab and berahyaluronidase alfa) injection`. */
export interface Product {
  drug: Concept | undefined;
  /** The first word of its brand and of its generic name, where the vocabulary lacks them. */
  words: string[];
  /** It shares a name with a drug whose doses are not its own. */
  isOtherForm: boolean;
}

const drugMentions = (text: string, vocabulary: Vocabulary) =>
  vocabulary.find(text).filter(({ concept }) => concept.kind === "drug" || concept.kind === "regimen");

export function productOf({ title }: Pick<LibraryDocument, "title">, vocabulary: Vocabulary): Product {
  const [drug, ...others] = new Set(drugMentions(title, vocabulary).map(({ concept }) => concept));
  const [brand = "", generic = ""] = title.split("(");
  const names = [brand, ...(drug ? [] : [generic])].flatMap((name) => searchTerms(name).slice(0, 1));
  const isKnownForm = drug !== undefined && (drug.parts.length > 0 || sourceWording("other-product").test(drug.name));
  const isMixed = others.length > 0 && / and /.test(generic.split(")")[0] ?? "");
  return {
    drug,
    words: names.filter((word) => drugMentions(word, vocabulary).length === 0),
    isOtherForm: !isKnownForm && (isMixed || sourceWording("other-product").test(title)),
  };
}

function routeIn(text: string): string | undefined {
  return sourceWording("route").exec(text)?.[0].toLowerCase();
}

/**
 * Whether a text names a label's product, or only `sibling`, another product of the same drug. "Keytruda" and
 * "pembrolizumab" are siblings of Keytruda Qlex, and "subcutaneous pembrolizumab" is one of intravenous Keytruda.
 */
export function naming(text: string, label: LibraryDocument, vocabulary: Vocabulary): "product" | "sibling" | null {
  const { drug, words, isOtherForm } = productOf(label, vocabulary);
  const terms = searchTerms(text);
  if (words.some((word) => terms.includes(word))) return "product";
  if (!drugMentions(text, vocabulary).some(({ concept }) => concept.id === drug?.id)) return null;
  const form = sourceWording("other-product").exec(text)?.[0].toLowerCase().slice(0, 7);
  const [route, own] = [routeIn(text), routeIn(label.title)];
  const namesForm = form !== undefined && label.title.toLowerCase().includes(form);
  if (route && own && !label.title.toLowerCase().includes(route)) return "sibling";
  if (isOtherForm) return namesForm || (route === "subcut" && own === route) ? "product" : "sibling";
  return form && !namesForm && !sourceWording("other-product").test(drug?.name ?? "") ? "sibling" : "product";
}
