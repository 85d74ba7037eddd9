import { type AnyNode, type Element, isTag, isText } from "domhandler";
import type { Inline } from "./blocks.js";

/** Stands for a citation link until the brackets around it are gone too. It is of Unicode's private use area. */
const CITE = "\uE000";

/** Citation links with their brackets and separators: `[1]`, `[5-7]`, `[2,3]; [9]`. */
const CITATION_RUN = /(?:(?:(?<=\]);)? ?\[\uE000(?:[-–, ]{0,2}\uE000)*\]|\uE000(?:[-–,]\uE000)*)/g;

/** A power of ten that an earlier conversion flattened: `25 × 109/L`. No count is ever multiplied by 109. */
const FLATTENED_POWER = /([×x] ?10)([3-9]|12)(?= ?(?:cells ?)?\/ ?(?:[µμm]?L|mm|kg))/g;

const RAISED = { from: "0123456789+-−", to: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻" };
const LOWERED = { from: "0123456789", to: "₀₁₂₃₄₅₆₇₈₉" };

function shifted(text: string, { from, to }: typeof RAISED): string | null {
  const characters = Array.from(text, (character) => to[from.indexOf(character)]);
  return characters.includes(undefined) ? null : characters.join("");
}

function isScript(element: Element, name: "sup" | "sub"): boolean {
  return element.name === name || element.attribs.class === name;
}

function render(node: AnyNode, cites: number[]): string {
  if (isText(node)) return node.data;
  if (!isTag(node)) return "";
  const text = node.children.map((child) => render(child, cites)).join("");
  if (node.name === "a") {
    const number = /^\[?(\d{1,4})\]?$/.exec(text)?.[1];
    if (number && node.attribs.href?.startsWith("#")) {
      cites.push(Number(number));
      return CITE;
    }
    return text === "Enlarge" ? "" : text;
  }
  if (text.includes(CITE) && node.name === "sup") return text;
  if (isScript(node, "sup")) return shifted(text, RAISED) ?? (/^(®|™|st|nd|rd|th)$/.test(text) ? text : `^${text}`);
  if (isScript(node, "sub")) return shifted(text, LOWERED) ?? `_${text}`;
  // Struck-out text is what the author withdrew: "~~75~~ 60 mg".
  if (/^(s|del|strike)$/.test(node.name)) return "";
  if (node.name === "li") return ` • ${text} `;
  return /^(br|p|div|td|th)$/.test(node.name) ? ` ${text} ` : text;
}

export function tidy(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\u00AD\u200B\uFEFF]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(FLATTENED_POWER, (_all, base: string, power: string) => `${base}${shifted(power, RAISED)}`)
    .trim();
}

/** The text of some nodes, with `10<sup>9</sup>` as 10⁹ and the citation links taken out. */
export function inlineOf(nodes: readonly AnyNode[]): Inline {
  const cites: number[] = [];
  const text = tidy(nodes.map((node) => render(node, cites)).join(""));
  return { text: tidy(text.replace(CITATION_RUN, "")), cites };
}
