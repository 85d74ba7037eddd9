import type { Block } from "./blocks.js";

/** `/publications/pdq/information-summaries/screening`, and the lists of drug pages. A summary's address ends in `-pdq`. */
const INDEX_PATH =
  /^\/(?:publications\/pdq\/information-summaries(?:\/[a-z-]+)?|about-cancer\/treatment\/drugs(?:\/cancer-drugs|\/cancer-type)?)(?<!-pdq)\/?$/;

/** The pair of links beside each name in an index. */
const VERSION_LINKS = /\bpatient \| health professional$/;
const LEAST_ENTRIES = 5;

/** The sections of a drug page that only link elsewhere. */
const LINKS_HEADING = /^(?:More About |Research Results and Related Resources$|Clinical Trials Accepting Patients$)/;

export function isNci(url: URL | null): url is URL {
  return url?.hostname === "www.cancer.gov";
}

/** A page that only lists NCI's summaries. */
export function isNciIndex(url: URL | null, blocks: readonly Block[]): boolean {
  if (isNci(url) && INDEX_PATH.test(url.pathname)) return true;
  return blocks.filter(({ text }) => VERSION_LINKS.test(text)).length >= LEAST_ENTRIES;
}

export function withoutLinkSections(blocks: readonly Block[]): Block[] {
  let linksLevel = Number.POSITIVE_INFINITY;
  return blocks.filter((block) => {
    if (block.kind === "heading" && block.level <= linksLevel) {
      linksLevel = LINKS_HEADING.test(block.text) ? block.level : Number.POSITIVE_INFINITY;
    }
    return linksLevel === Number.POSITIVE_INFINITY;
  });
}
