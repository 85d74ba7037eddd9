import { sha256 } from "../../domain/sha256.js";
import { unreadable } from "../limits.js";
import type { Link } from "./ledger.js";
import { linksOf, NCI, nciPath, wholePage } from "./links.js";
import type { Source } from "./source.js";

const INDEXES = "/publications/pdq/information-summaries";

/** Tried where the first index does not name the others. */
const USUAL_TOPICS = [
  "adult-treatment",
  "pediatric-treatment",
  "supportive-care",
  "screening",
  "prevention",
  "genetics",
  "cam",
];
const MOST_INDEXES = 30;

/** `/types/lung/hp/small-cell-lung-treatment-pdq`, `…/pain-hp-pdq`. A path that ends in `/hp` is a cancer's front page. */
const PROFESSIONAL_PATH = /[/-]hp[/-]/;
/** The genetics summaries and the evidence scales do not all have `hp` in their paths. */
const OTHER_PROFESSIONAL_PATH = /^\/publications\/pdq\/(information-summaries\/genetics|levels-evidence)\/./;
const NOT_WANTED = /^\/espanol\/|\/patient\/|\/hp$|\.(pdf|jpe?g|png|gif)$/i;

/** The shortest summary has some thousands. A notice in NCI's own frame has a sentence or two. */
const FEWEST_CHARACTERS = 200;

const isIndex = (path: string): boolean => path.slice(0, path.lastIndexOf("/")) === INDEXES && !isSummary(path);
const isSummary = (path: string): boolean => PROFESSIONAL_PATH.test(path) || OTHER_PROFESSIONAL_PATH.test(path);

function onNci(links: readonly Link[], isWanted: (path: string, text: string) => boolean): Link[] {
  const wanted = new Map<string, Link>();
  for (const { url, text } of links) {
    const path = nciPath(url);
    if (path && !NOT_WANTED.test(path) && isWanted(path, text)) wanted.set(path, { url: NCI + path, text: "" });
  }
  return [...wanted.values()];
}

const listed = (links: Link[]): Link[] =>
  onNci(links, (path, text) => isIndex(path) || isSummary(path) || /health professional( version)?$/i.test(text));

export const pdq: Source = {
  description: "the National Cancer Institute's summaries for health professionals (free of copyright, with credit)",
  origins: [NCI],
  listsAll: true,
  leastShare: 0.5,
  provesIdentity: false,

  async find(visits) {
    const leadsToIndex = ({ url }: Link): boolean => isIndex(url.slice(NCI.length));
    const links = [...(await visits.index(NCI + INDEXES, listed))];
    const topics =
      links.length > 0
        ? links.filter(leadsToIndex).map(({ url }) => url)
        : USUAL_TOPICS.map((topic) => `${NCI}${INDEXES}/${topic}`);
    const summariesAlone = (all: Link[]) => listed(all).filter((link) => !leadsToIndex(link));
    await visits.each("Reading NCI's indexes", topics.slice(0, MOST_INDEXES), async (topic) => {
      links.push(...(await visits.index(topic, summariesAlone)));
    });
    return links.filter((link) => !leadsToIndex(link)).map(({ url }) => ({ url }));
  },

  fileName(url) {
    const path = new URL(url).pathname.toLowerCase();
    const words = (path.split("/").at(-1) ?? "").match(/[a-z\d]+/g) ?? ["summary"];
    return `${words.join("-").slice(0, 80)}-${sha256(path).slice(0, 8)}.html`;
  },

  // No index lists the newer genetics and transplant summaries, so the summaries' own links are followed too.
  inspect(url, bytes) {
    const page = wholePage(bytes);
    const meta = (name: string): string => page(`meta[name="dcterms.${name}"]`).attr("content") ?? "";
    const heading = page("h1").text();
    if (meta("audience") === "Patients" || /patient version/i.test(heading))
      throw unreadable("it is the version for patients");
    if (meta("type") !== "pdqCancerInfoSummary" && page(".pdq-sections").length === 0 && !heading.includes("PDQ"))
      throw unreadable("another page came instead of a summary");
    return onNci(linksOf(page, url), isSummary).map((link) => link.url);
  },

  check({ characters, hasSections }) {
    if (characters < FEWEST_CHARACTERS || !hasSections) throw unreadable("it has none of a summary's sections");
  },
};
