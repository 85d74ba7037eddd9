import { type ChildNode, Element, isTag, isText, Text } from "domhandler";
import MarkdownIt from "markdown-it";
import { SaxesParser } from "saxes";
import { LIMITS, tooMany, unreadable } from "../../limits.js";
import { tidy } from "../../passages/html-inline.js";

const { unescapeAll } = new MarkdownIt().utils;

/** The DTDs of JATS and PubMed define the same names as HTML, such as `&micro;`. No DTD is ever opened. */
const STANDARD_ENTITIES = new Proxy<Record<string, string>>(
  {},
  {
    get(_none, name) {
      const written = `&${String(name)};`;
      const character = /^&\w+;$/.test(written) ? unescapeAll(written) : written;
      return character === written ? undefined : character;
    },
  },
);

/** Refuses a file that declares entities or is not well formed. */
export function strictParser(): SaxesParser {
  const parser = new SaxesParser();
  parser.ENTITIES = STANDARD_ENTITIES;
  parser.on("doctype", (doctype) => {
    if (!doctype.includes("<!ENTITY")) return;
    throw unreadable("it declares an XML entity, which could read other files or grow without end");
  });
  parser.on("error", ({ message }) => {
    const reason = tidy(message.replace(/^[\d:]+ |\.$/g, "")).slice(0, 100);
    const isCutOff = /^(?:unclosed tag|unexpected end)/.test(reason);
    throw unreadable(`its XML is ${isCutOff ? "cut off" : "not well formed"} at line ${parser.line} (${reason})`);
  });
  return parser;
}

export function append(parent: Element, node: ChildNode): void {
  node.parent = parent;
  node.prev = parent.children.at(-1) ?? null;
  if (node.prev) node.prev.next = node;
  parent.children.push(node);
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** The root, with names free of their prefixes. A child of the root that `take` accepts is let go, so a set can be long. */
export function parseXml(text: string, take?: (child: Element) => boolean): Element {
  const parser = strictParser();
  const top = new Element("", {});
  const open = [top];
  let [elements, beforeChild] = [0, 0];
  const addText = (data: string): void => append(open.at(-1) ?? top, new Text(data));
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    if (open.length === 2) beforeChild = elements;
    if (++elements > LIMITS.elements) throw tooMany(LIMITS.elements, "elements");
    if (open.length > LIMITS.nesting) throw unreadable(`its elements nest more than ${LIMITS.nesting} deep`);
    const attribs = Object.entries(attributes).map(([key, value]) => [withoutPrefix(key), value]);
    open.push(new Element(withoutPrefix(name), Object.fromEntries(attribs)));
  });
  parser.on("closetag", () => {
    const element = open.pop() ?? top;
    if (open.length === 2 && take?.(element)) elements = beforeChild;
    else append(open.at(-1) ?? top, element);
  });
  parser.write(text.trimStart()).close();
  return top.children.find(isTag) ?? top;
}

/** The elements at a path of names, such as `front/article-meta`. */
export function all(from: Element | undefined, path: string): Element[] {
  let found = from ? [from] : [];
  for (const name of path.split("/")) {
    found = found.flatMap(({ children }) => children.filter(isTag).filter((child) => child.name === name));
  }
  return found;
}

export function first(from: Element | undefined, path: string): Element | undefined {
  return all(from, path)[0];
}

/** The outermost elements of this name, at any depth. */
export function within(from: Element | undefined, name: string): Element[] {
  return (from?.children ?? []).filter(isTag).flatMap((child) => (child.name === name ? [child] : within(child, name)));
}

export function rawText(node: ChildNode): string {
  if (isText(node)) return node.data;
  return isTag(node) ? node.children.map(rawText).join("") : "";
}

/** For a name, a number or a date. It would flatten a power. */
export function textAt(from: Element | undefined, path: string): string {
  const element = first(from, path);
  return element ? tidy(rawText(element)) : "";
}
