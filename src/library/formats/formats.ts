import { extname } from "node:path";

export const MEGABYTE = 2 ** 20;

/**
 * `megabytes` is the largest file that is read. The largest NCI summary has 1 MB and CIViC's evidence 4 MB. PDF and
 * Word files are mostly pictures, which are never decoded.
 */
const FORMATS = {
  pdf: { extensions: [".pdf"], megabytes: 200 },
  // An old `.doc` is opened too, so that it is refused with its mend and not passed over.
  word: { extensions: [".docx", ".doc"], megabytes: 200 },
  markdown: { extensions: [".md", ".markdown"], megabytes: 20 },
  html: { extensions: [".html", ".htm"], megabytes: 20 },
  text: { extensions: [".txt"], megabytes: 20 },
  xml: { extensions: [".xml", ".nxml"], megabytes: 200 },
  table: { extensions: [".tsv", ".csv"], megabytes: 100 },
  corpus: { extensions: [".jsonl"], megabytes: 100 },
};

export type Format = keyof typeof FORMATS;

export const READABLE_FORMATS =
  "PDF, Word (.docx), Markdown (.md), HTML, plain text (.txt), JATS, PubMed and SPL (.xml), CIViC tables (.tsv, .csv) and BEIR corpora (.jsonl)";

/** Of any format. */
export const LARGEST_FILE = Math.max(...Object.values(FORMATS).map(({ megabytes }) => megabytes)) * MEGABYTE;

export const MEGABYTES_BY_EXTENSION: Record<string, number> = Object.fromEntries(
  Object.values(FORMATS).flatMap(({ extensions, megabytes }) => extensions.map((extension) => [extension, megabytes])),
);

export function formatOf(path: string): Format | undefined {
  const extension = extname(path).toLowerCase();
  return (Object.keys(FORMATS) as Format[]).find((format) => FORMATS[format].extensions.includes(extension));
}

export function hasReader(path: string): boolean {
  return formatOf(path) !== undefined;
}

/** Why a file of this name and size is refused unopened, as a clause. */
export function sizeProblem(path: string, size: number): string | null {
  const format = formatOf(path);
  if (!format) return `only ${READABLE_FORMATS} can be read`;
  const { megabytes } = FORMATS[format];
  return size > megabytes * MEGABYTE ? `it is over ${megabytes} MB` : null;
}
