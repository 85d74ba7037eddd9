import { patternRules } from "../../domain/rules.js";
import type { Block } from "./blocks.js";

type Cue = "to-the-patient" | "lay-wording" | "for-lay-readers" | "to-the-clinician";
const rule = patternRules<Cue | "patient-part">("library-patients.yaml");

/** Among NCI's pages, none for professionals comes near this many lay cues in 1,000 words. */
const LEAST_CUES_PER_THOUSAND = 2;
const LEAST_CUES = 2;

/** A leaflet may state a dose by weight or tell staff something, but seldom. */
const LAY_CUES_PER_CLINICAL = 3;

const LONGEST_PART_TITLE = 150;

/** Words that a clinician is advised to say: `Ask, "How is your appetite?"` */
const QUOTATION = /["“][^"“”\n]{1,400}["”]/g;

const SECOND_PERSON = /\b(?:your?|usted|sus?)\b/i;

function count(cue: Cue, text: string): number {
  const pattern = rule(cue);
  return text.match(new RegExp(pattern, `${pattern.flags}gm`))?.length ?? 0;
}

function textOf(blocks: readonly Block[]): string {
  return blocks.map(({ text }) => text).join("\n");
}

/** Whether a text is written for patients, going by its words alone. */
function isForPatients(blocks: readonly Block[]): boolean {
  const text = textOf(blocks).replace(QUOTATION, "");
  const lay = count("to-the-patient", text) + count("lay-wording", text) + LEAST_CUES * count("for-lay-readers", text);
  const words = text.split(/\s+/).length;
  if (lay < LEAST_CUES || (lay / words) * 1000 < LEAST_CUES_PER_THOUSAND) return false;
  const clinical = count("to-the-clinician", text);
  // A clinician's short note may have two everyday phrases, and then says nothing to a patient.
  const addressed = rule("to-the-patient").test(text) || rule("for-lay-readers").test(text);
  return lay > clinical * LAY_CUES_PER_CLINICAL && (addressed || lay >= 2 * LEAST_CUES);
}

function opensPatientPart({ kind, text }: Block): boolean {
  return kind !== "item" && rule("patient-part").test(text) && (kind === "row" || text.length <= LONGEST_PART_TITLE);
}

/**
 * Where the leaflet that opens at `start` ends. The levels of its headings are no guide, as a PDF's are a guess. It
 * runs to the end of the last section that speaks to its reader, before any section that speaks to a clinician.
 */
function endOfPart(blocks: readonly Block[], start: number): number {
  let end = start;
  for (let from = start; from < blocks.length; ) {
    let to = from + 1;
    while (to < blocks.length && blocks[to]?.kind !== "heading") to += 1;
    const section = blocks.slice(from, to);
    const text = textOf(section);
    const speaksToReader = SECOND_PERSON.test(text) || section[0]?.text.endsWith("?");
    if (count("to-the-clinician", text) > count("to-the-patient", text)) break;
    if (speaksToReader) end = to;
    else if (end > start && section[0]?.kind === "heading" && section[0].level <= levelOf(blocks[start])) break;
    from = to;
  }
  return end;
}

function levelOf(block: Block | undefined): number {
  return block?.kind === "heading" ? block.level : 0;
}

/** A professional document without the leaflets that it carries, such as a label's Medication Guide. */
function withoutPatientParts(blocks: readonly Block[]): readonly Block[] {
  const kept: Block[] = [];
  let searched = 0;
  for (let index = 0; index < blocks.length; index += 1) {
    const block = blocks[index];
    if (!block) continue;
    const end = index >= searched && opensPatientPart(block) ? endOfPart(blocks, index) : index;
    searched = Math.max(searched, end);
    if (end > index && isForPatients(blocks.slice(index, end))) index = end - 1;
    else kept.push(block);
  }
  return kept;
}

/** What to index of a document, and whether that is for patients. */
export function byAudience(blocks: readonly Block[]): { blocks: readonly Block[]; forPatients: boolean } {
  const rest = withoutPatientParts(blocks);
  const isCarrier = rest.length < blocks.length && rule("to-the-clinician").test(textOf(rest)) && !isForPatients(rest);
  if (!isCarrier && isForPatients(blocks)) return { blocks, forPatients: true };
  return { blocks: rest, forPatients: false };
}
