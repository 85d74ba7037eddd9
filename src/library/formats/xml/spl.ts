import type { Element } from "domhandler";
import type { Block, ReadFile } from "../../passages/blocks.js";
import { tidy } from "../../passages/html-inline.js";
import { heading } from "../records/record.js";
import { lineOf, type Translate } from "./as-html.js";
import { all, first, textAt, within } from "./parse-xml.js";
import { SplText } from "./spl-text.js";

// The LOINC codes are those of the FDA's list of SPL section headings.
const UNCLASSIFIED = "42229-5";

/** Product data, the list of recent changes, and the print on the package. */
const NOT_GUIDANCE = new Set(["48780-1", "43683-2", "51945-4"]);

/** Medication Guide, package insert, instructions for use, patient medication information, supplemental material. */
const FOR_PATIENTS = new Set(["42231-1", "42230-3", "59845-8", "68498-5", "38056-8"]);

/** Dosing, contraindications and interactions. A part on children's doses is still dosing, whatever its own code. */
const HOLD_FOR_ALL_PARTS = new Set(["34068-7", "34070-3", "34073-7"]);

function distinct(names: readonly string[]): string[] {
  const written = names.map(tidy).filter(Boolean);
  return [...new Map(written.toReversed().map((name) => [name.toLowerCase(), name])).values()].reverse();
}

/** `DOSAGE & ADMINISTRATION SECTION` gives `Dosage and administration`. */
function headingOfCode(name: string): string {
  const words = name.replace(/^SPL | SECTION$/gi, "").replaceAll("&", "and");
  return `${words.charAt(0).toUpperCase()}${words.slice(1).toLowerCase()}`;
}

function sectionBlocks(
  section: Element,
  text: SplText,
  level: number,
  above: { loinc?: string; blocks: Block[] },
): Block[] {
  const { code = UNCLASSIFIED, displayName = "" } = first(section, "code")?.attribs ?? {};
  if (NOT_GUIDANCE.has(code) || FOR_PATIENTS.has(code)) return [];
  const inherits = code === UNCLASSIFIED || HOLD_FOR_ALL_PARTS.has(above.loinc ?? "");
  const loinc = inherits ? above.loinc : code;
  const untitled = code === UNCLASSIFIED ? "" : headingOfCode(displayName);
  const title = lineOf(first(section, "title")) || untitled || (above.blocks.length > 0 ? "" : "Other information");
  // A part without a title goes on under its section's heading.
  const own = title ? [heading(level, title, loinc ? { loinc } : undefined)] : above.blocks;
  const next = title ? level + 1 : level;
  return [
    ...own,
    ...all(section, "text").flatMap((narrative) => text.blocks(narrative, next - 1)),
    ...all(section, "component/section").flatMap((part) => sectionBlocks(part, text, next, { loinc, blocks: own })),
  ];
}

const spacedSuffix: Translate = ({ name }, inner) => (name === "suffix" ? [" ", ...inner()] : undefined);

/** One drug's products differ in their doses, so the title has the product, its form and its route. */
function productOf(label: Element): { title: string; drugs: string[] } {
  const listings = within(label, "subject").flatMap((subject) => all(subject, "manufacturedProduct"));
  const products = listings.flatMap((listing) => [
    ...all(listing, "manufacturedProduct"),
    ...all(listing, "manufacturedMedicine"),
  ]);
  const namesOf = (codes: Element[]): string[] =>
    distinct(codes.map(({ attribs }) => (attribs.displayName ?? "").toLowerCase()));
  const brands = distinct(products.map((product) => lineOf(first(product, "name"), spacedSuffix)));
  const generics = distinct(products.map((product) => textAt(product, "asEntityWithGeneric/genericMedicine/name")));
  const forms = namesOf(products.flatMap((product) => all(product, "formCode")));
  const routes = namesOf(listings.flatMap((listing) => within(listing, "routeCode")));
  const drugs = distinct([...brands, ...generics]);
  const others = drugs.slice(brands.length).join("; ");
  const route = routes.filter((name) => name !== "not applicable").join(" or ");
  const name = `${brands.join(", ")}${others && ` (${others})`} ${forms.join("; ")}${route && `, for ${route} use`}`;
  return { title: drugs.length > 0 ? `${name}: label` : lineOf(first(label, "title")), drugs };
}

/** A label in HL7's Structured Product Labeling, as DailyMed serves it. Its highlights only repeat the full text. */
export function readSpl(label: Element): ReadFile {
  const setId = first(label, "setId")?.attribs.root?.toLowerCase();
  const { title, drugs } = productOf(label);
  const text = new SplText(label);
  const sections = all(label, "component/structuredBody/component/section");
  return {
    declared: {
      kind: "label",
      title,
      series: setId,
      url: setId && `https://dailymed.nlm.nih.gov/dailymed/drugInfo.cfm?setid=${encodeURIComponent(setId)}`,
      publisher: textAt(label, "author/assignedEntity/representedOrganization/name"),
      date: first(label, "effectiveTime")?.attribs.value?.slice(0, "YYYYMMDD".length),
      origin: { drugs },
    },
    blocks: sections.flatMap((section) => sectionBlocks(section, text, 2, { blocks: [] })),
  };
}
