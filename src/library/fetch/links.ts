import { type CheerioAPI, load } from "cheerio";
import { checkHtmlSize } from "../formats/html/size.js";
import { unreadable } from "../limits.js";
import type { Link } from "./ledger.js";

export const NCI = "https://www.cancer.gov";

const PAGE_END = /<\/(main|body|html)\s*>/i;

/** A body can end early and still look whole to HTTP, as when a proxy stored half of it. */
export function wholePage(bytes: Buffer): CheerioAPI {
  const html = bytes.toString();
  if (!PAGE_END.test(html)) throw unreadable("it is cut off, or is not a web page");
  checkHtmlSize(html);
  return load(html);
}

/** The links of the page's content, apart from its menus. */
export function linksOf(page: CheerioAPI, address: string): Link[] {
  const anchors = page(page("main").length > 0 ? "main a[href]" : "a[href]").toArray();
  return anchors.flatMap((anchor) => {
    const href = anchor.attribs.href ?? "";
    if (href.startsWith("#") || !URL.canParse(href, address)) return [];
    const url = new URL(href, address);
    return /^https?:$/.test(url.protocol)
      ? { url: url.href, text: page(anchor).text().replace(/\s+/g, " ").trim() }
      : [];
  });
}

/** The path of a page of NCI's, in one spelling. Some of its own links end in a space. */
export function nciPath(address: string): string | null {
  const { hostname, pathname } = new URL(address);
  return ["www.cancer.gov", "cancer.gov"].includes(hostname) ? pathname.replace(/(?<!\/|%20)(\/|%20)+$/, "") : null;
}
