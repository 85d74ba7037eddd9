import { type ChildNode, Element, isTag, isText, Text } from "domhandler";
import type { Block } from "../../passages/blocks.js";
import { inlineOf } from "../../passages/html-inline.js";
import { childBlocks } from "../html/html.js";
import { GROUPED } from "../html/table.js";
import { append } from "./parse-xml.js";

export type Content = (ChildNode | string)[];

/** What an element of some XML vocabulary is in HTML. `undefined` leaves it to the rules that all of them share. */
export type Translate = (element: Element, inner: (parent?: Element) => Content) => Content | undefined;

const SAME_IN_HTML = /^(?:p|br|sup|sub|strike|table|caption|thead|tbody|tfoot|tr|th|td)$/;

export function html(name: string, content: Content, attribs: Record<string, string> = {}): Element {
  const element = new Element(name, attribs);
  for (const node of content) append(element, typeof node === "string" ? new Text(node) : node);
  return element;
}

/** MathML's powers and fractions, whose parts would otherwise run together as one number. */
function formula({ name, children }: Element, translate: Translate): Content | undefined {
  if (!/^m(?:sup|sub|frac|sqrt)$/.test(name)) return undefined;
  const parts = children.filter(isTag).map((part) => asHtml([part], translate));
  const [one = [], other = []] = parts;
  if (name === "msqrt") return ["√(", ...parts.flat(), ")"];
  return name === "mfrac" ? ["(", ...one, ")/(", ...other, ")"] : [...one, html(name.slice(1), other)];
}

/** An element that no rule knows gives way to its content. */
export function asHtml(nodes: readonly ChildNode[], translate: Translate): Content {
  return nodes.flatMap((node): Content => {
    if (!isTag(node)) return isText(node) ? [node.data] : [];
    const inner = (parent = node): Content => asHtml(parent.children, translate);
    const own = translate(node, inner) ?? formula(node, translate);
    if (own) return own;
    const { rowspan = "1", colspan = "1" } = node.attribs;
    return SAME_IN_HTML.test(node.name) ? [html(node.name, inner(), { rowspan, colspan, [GROUPED]: "" })] : inner();
  });
}

export function blocksOf(content: Content): Block[] {
  return childBlocks(html("div", content));
}

/** The text of a title or a cell, with its powers. */
export function lineOf(element: Element | undefined, translate: Translate = () => undefined): string {
  return inlineOf([html("span", asHtml(element?.children ?? [], translate))]).text;
}
