import type { Pdfium } from "./pdfium.js";

/** An entry of the outline that a viewer shows beside the pages. */
export interface Bookmark {
  title: string;
  /** From 0. */
  depth: number;
  /** From 1, or 0 if it leads nowhere. */
  page: number;
}

/** What a file says of itself, apart from its pages. */
export interface Properties {
  title: string;
  subject: string;
  bookmarks: Bookmark[];
}

/** An outline can be made to loop. */
const MOST = { bookmarks: 10_000, depth: 12 };

function bookmarksOf(pdfium: Pdfium, document: number): Bookmark[] {
  const { call } = pdfium;
  const found: Bookmark[] = [];
  const visit = (parent: number, depth: number): void => {
    let entry = depth < MOST.depth ? call.FPDFBookmark_GetFirstChild(document, parent) : 0;
    for (; entry && found.length < MOST.bookmarks; entry = call.FPDFBookmark_GetNextSibling(document, entry)) {
      const title = pdfium.text("utf16le", (buffer, bytes) => call.FPDFBookmark_GetTitle(entry, buffer, bytes));
      const place = call.FPDFBookmark_GetDest(document, entry);
      found.push({ title, depth, page: place ? call.FPDFDest_GetDestPageIndex(document, place) + 1 : 0 });
      visit(entry, depth + 1);
    }
  };
  visit(0, 0);
  return found;
}

export function propertiesOf(pdfium: Pdfium, document: number): Properties {
  const { call } = pdfium;
  const property = (name: string): string => {
    const key = pdfium.copy(Buffer.from(`${name}\0`));
    const value = pdfium.text("utf16le", (buffer, bytes) => call.FPDF_GetMetaText(document, key, buffer, bytes));
    call.free(key);
    return value.trim();
  };
  return { title: property("Title"), subject: property("Subject"), bookmarks: bookmarksOf(pdfium, document) };
}
