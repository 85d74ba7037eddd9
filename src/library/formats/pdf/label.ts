import type { Block, ReadFile } from "../../passages/blocks.js";
import { type Part, textOf } from "./paragraphs.js";

/** The parts of a United States label, in the words that 21 CFR 201.57 prescribes. */
const HIGHLIGHTS = /^HIGHLIGHTS OF PRESCRIBING INFORMATION/;
const CONTENTS = /^FULL PRESCRIBING INFORMATION: ?CONTENTS/;
const FULL_TEXT = /^FULL PRESCRIBING INFORMATION$/;
const BOXED = /^WARNINGS?(?::| [−–-]) /;
const MAKER = /SUSPECTED ADVERSE REACTIONS, contact (.{3,80}?),? at /;

/** The first section of a European summary of product characteristics. */
const EUROPEAN_NAME = /^1\.? NAME OF THE MEDICINAL PRODUCT$/i;

/** The leaflets and packaging that follow a label, which are left out as they are from SPL. */
const LEAFLET =
  /^(?:PATIENT INFORMATION|MEDICATION GUIDE|INSTRUCTIONS FOR USE|Patient Information|Medication Guide|ANNEX II|PRINCIPAL DISPLAY PANEL)\b(?! [a-z])/;

/** `HERCEPTIN® (trastuzumab) for injection, for intravenous use` */
const PRODUCT = /(?:^|\. )(\p{L}[\p{L}\d -]{1,40}?) ?[®™]? ?\(([^()]{3,120})\)(.{0,120}?)(?= Initial U\.S\.|$)/u;

/** The LOINC codes of the FDA's list of SPL section headings, by the section's name without its number. */
const SECTION_CODES: [RegExp, string][] = [
  [/^(?:indications and usage|therapeutic indications)$/i, "34067-9"],
  [/^(?:dosage and administration|posology and method of administration)$/i, "34068-7"],
  [/^dosage forms and strengths$/i, "43678-2"],
  [/^contraindications$/i, "34070-3"],
  [/^(?:warnings and precautions|special warnings and precautions for use)$/i, "43685-7"],
  [/^(?:adverse reactions|undesirable effects)$/i, "34084-4"],
  [/^(?:drug interactions|interaction with other medicinal products.*)$/i, "34073-7"],
  [/^use in specific populations$/i, "43684-0"],
  [/^overdos(?:ag)?e$/i, "34088-5"],
  [/^description$/i, "34089-3"],
  [/^clinical pharmacology$/i, "34090-1"],
  [/^nonclinical toxicology$/i, "43680-8"],
  [/^clinical studies$/i, "34092-7"],
  [/^how supplied/i, "34069-5"],
  [/^patient counseling information$/i, "34076-0"],
  [BOXED, "34066-1"],
];

const SECTION_NUMBER = /^\d{1,2}(\.\d{1,2})?\.? /;

export function isLabel(parts: readonly Part[]): boolean {
  return parts.some(
    (part) =>
      part.page <= 3 &&
      part.kind === "paragraph" &&
      [HIGHLIGHTS, EUROPEAN_NAME].some((opening) => opening.test(textOf(part))),
  );
}

function productOf(blocks: readonly Block[]): { name: string; drugs: string[] } | undefined {
  const european = blocks.findIndex(({ text }) => EUROPEAN_NAME.test(text));
  if (european >= 0) {
    const name = blocks[european + 1]?.text ?? "";
    const brand = /^\D+?(?= \d)/.exec(name)?.[0];
    return brand ? { name, drugs: [brand] } : undefined;
  }
  const [, brand, generic, form = ""] =
    blocks
      .slice(0, 8)
      .map(({ text }) => PRODUCT.exec(text))
      .find(Boolean) ?? [];
  return brand && generic ? { name: `${brand} (${generic})${form}`, drugs: [brand, generic] } : undefined;
}

function withoutContentsAndLeaflets(blocks: readonly Block[]): Block[] {
  const contents = blocks.findIndex(({ text }) => CONTENTS.test(text));
  const full = blocks.findIndex(({ text }) => FULL_TEXT.test(text));
  const lastSection = blocks.findIndex(
    ({ kind, text }, index) => index > full && kind === "heading" && /^(?:16 HOW|17 PATIENT|10\.? DATE OF)/i.test(text),
  );
  const leaflet = blocks.findIndex(({ text }, index) => lastSection >= 0 && index > lastSection && LEAFLET.test(text));
  const kept = leaflet < 0 ? blocks.slice() : blocks.slice(0, leaflet);
  return contents >= 0 && full > contents ? kept.toSpliced(contents, full - contents) : kept;
}

/** Nests a label's headings by its prescribed sections, whatever their type, and gives each section its code. */
export function asLabel({ declared, blocks }: ReadFile): ReadFile {
  let [isHighlights, base] = [false, 2];
  const levelled = withoutContentsAndLeaflets(blocks).flatMap((block): Block[] => {
    if (HIGHLIGHTS.test(block.text) || FULL_TEXT.test(block.text)) {
      isHighlights = HIGHLIGHTS.test(block.text);
      return isHighlights ? [{ kind: "heading", level: 2, text: "Highlights", cites: [] }] : [];
    }
    if (block.kind !== "heading") return [block];
    const number = SECTION_NUMBER.exec(block.text);
    const isSection = BOXED.test(block.text) || (isHighlights ? !/\p{Ll}/u.test(block.text) : number !== null);
    if (!isSection) return [{ ...block, level: base + block.level }];
    base = isHighlights || number?.[1] ? 3 : 2;
    const loinc = SECTION_CODES.find(([name]) => name.test(block.text.replace(SECTION_NUMBER, "")))?.[1];
    return [{ ...block, level: base, ...(loinc && { origin: { loinc } }) }];
  });
  const product = productOf(blocks);
  const publisher = blocks.map(({ text }) => MAKER.exec(text)?.[1]).find(Boolean);
  const named = product && { title: `${product.name}: label`, origin: { drugs: product.drugs } };
  return { declared: { ...declared, publisher, kind: "label", ...named }, blocks: levelled };
}
