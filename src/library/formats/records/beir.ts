import { z } from "zod";
import { NotADocument, unreadable } from "../../limits.js";
import type { Block, ReadFile } from "../../passages/blocks.js";
import { LeftOut, paragraph, recordHeading } from "./record.js";

const recordSchema = z.object({
  _id: z.union([z.string().min(1), z.number()]).transform(String),
  title: z.string().nullish(),
  text: z.string().nullable(),
  metadata: z.object({ url: z.httpUrl() }).optional().catch(undefined),
});

function jsonOn(line: string, number: number): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw unreadable(`line ${number} is not a whole JSON record; the file is cut off or damaged`);
  }
}

/** A `corpus.jsonl` of BEIR (arXiv:2104.08663): a section for each line. */
export function readBeir(text: string): ReadFile {
  const blocks: Block[] = [];
  const leftOut = new LeftOut();
  const seen = new Set<string>();
  let hasTitles = false;
  for (const [index, line] of text.split("\n").entries()) {
    if (!line.trim()) continue;
    const { data } = recordSchema.safeParse(jsonOn(line.trim(), index + 1));
    if (!data && seen.size > 0) throw unreadable(`line ${index + 1} lacks the _id or the text of a record`);
    if (!data) break;
    const { _id: record, title, metadata } = data;
    const words = data.text?.trim() || title?.trim();
    hasTitles ||= title !== undefined;
    if (seen.has(record)) leftOut.add("for a repeated id", record);
    else if (!words) leftOut.add("as empty", record);
    else {
      blocks.push(recordHeading(title?.trim() ?? "", { record, ...metadata }));
      for (const part of words.split(/\n\s*\n/)) blocks.push(paragraph(part));
    }
    seen.add(record);
  }
  // The queries beside a corpus have the same form, without the title.
  if (!hasTitles) throw new NotADocument("it is not a BEIR corpus, whose lines have _id, title and text");
  return { declared: { kind: "article" }, blocks, notes: leftOut.notes() };
}
