import type { Origin } from "../../../domain/library/evidence.js";
import type { Block } from "../../passages/blocks.js";
import { boilerplate } from "../../passages/boilerplate.js";
import { tidy } from "../../passages/html-inline.js";
import { LONGEST_HEADING } from "../../passages/outline.js";

/** A heading that is cut to fit, since a longer one would be taken for text and lose its origin. */
export function heading(level: number, text: string, origin?: Origin): Block {
  return { kind: "heading", level, text: tidy(text).slice(0, LONGEST_HEADING), cites: [], ...(origin && { origin }) };
}

/** A record titled `Funding` is about funding, and must not be dropped as a document's section of that name is. */
export function recordHeading(title: string, origin: Origin): Block {
  const isTaken = boilerplate("boilerplate-heading").test(title) || boilerplate("reference-heading").test(title);
  const name = `Record ${origin.record ?? ""}`;
  return heading(2, isTaken ? `${name}: ${title}` : title || name, origin);
}

export function paragraph(text: string): Block {
  return { kind: "paragraph", text: tidy(text), cites: [] };
}

const MOST_NAMED = 3;

/** The records of a file that stay out of the library, by reason. */
export class LeftOut {
  private readonly byReason = new Map<string, string[]>();

  add(reason: string, record: string): void {
    const records = this.byReason.get(reason) ?? [];
    records.push(record);
    this.byReason.set(reason, records);
  }

  /** `2 records were left out as retracted (PMID:1, PMID:2)` */
  notes(): string[] {
    return Array.from(this.byReason, ([reason, records]) => {
      const count = records.length === 1 ? "1 record was" : `${records.length.toLocaleString("en")} records were`;
      const named = [...records.slice(0, MOST_NAMED), ...(records.length > MOST_NAMED ? ["…"] : [])];
      return `${count} left out ${reason} (${tidy(named.join(", ")).slice(0, LONGEST_HEADING)})`;
    });
  }
}
