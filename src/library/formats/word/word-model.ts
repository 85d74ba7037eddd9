import { tidy } from "../../passages/html-inline.js";

/** An element of mammoth's model of a document, with the properties that are used here. */
export interface WordNode {
  type: string;
  children?: WordNode[];
  value?: string;
  styleId?: string | null;
  styleName?: string | null;
  numbering?: { isOrdered: boolean; level: string } | null;
  isBold?: boolean;
  isUnderline?: boolean;
  isStrikethrough?: boolean;
  verticalAlignment?: string;
  font?: string | null;
  fontSize?: number | null;
  noteType?: string;
  rowSpan?: number;
}

export interface WordDocument extends WordNode {
  notes: { resolve(reference: WordNode): { body: WordNode[] } | null };
}

export function textNode(value: string): WordNode {
  return { type: "text", value };
}

function written(node: WordNode): string {
  if (node.type === "text") return node.value ?? "";
  if (node.isStrikethrough) return "";
  const inner = (node.children ?? []).map(written).join("");
  return /^(?:tab|break|paragraph)$/.test(node.type) ? `${inner} ` : inner;
}

export function wordsOf(node: WordNode): string {
  return tidy(written(node));
}

/** The runs that have a letter or a digit. People leave a colon or a space out when they make a line bold. */
export function runsOf(node: WordNode): WordNode[] {
  if (node.type !== "run") return (node.children ?? []).flatMap(runsOf);
  return /[\p{L}\d]/u.test(written(node)) ? [node] : [];
}

export function isBold(node: WordNode): boolean {
  const runs = runsOf(node);
  return runs.length > 0 && runs.every((run) => run.isBold || run.styleName === "Strong");
}

export function withStyle(paragraph: WordNode, style: string | null): WordNode {
  return { ...paragraph, styleId: style, styleName: null };
}
