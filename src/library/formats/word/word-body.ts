import { BULLET } from "../text/plain-text.js";
import { isBold, textNode, type WordDocument, type WordNode, withStyle, wordsOf } from "./word-model.js";

/** In the Symbol font an `m` shows as µ, so `5 mg` there is five micrograms. From Adobe's Symbol encoding. */
const SYMBOL_FONT = { from: "abgdklmD£³´¸»®¯\u00AD·", to: "αβγδκλµΔ≤≥×÷≈→↓↑•" };

/** Word also writes a symbol font's characters from this code point up. */
const PRIVATE_SYMBOLS = 0xf000;

/** The labels of a cover's table, which need not be bold. */
const CONTROL_LABEL =
  /^(?:document |policy |next )?(?:version|(?:\w+ )?date(?: \w+){0,2}|authors?|owner|status|reference|(?:approved|ratified|issued)(?: by| on)?|review(?: due)?)$/i;

const CONTENTS_STYLE = /^(?:toc ?(?:\d|heading)|table of figures)$/i;

function inSymbolFont(text: string): string {
  return Array.from(text, (written) => {
    const code = written.charCodeAt(0);
    const character = code >> 8 === PRIVATE_SYMBOLS >> 8 ? String.fromCharCode(code - PRIVATE_SYMBOLS) : written;
    return SYMBOL_FONT.to[SYMBOL_FONT.from.indexOf(character)] ?? character;
  }).join("");
}

/** With symbols as they are shown, and each footnote in brackets at its mark, since it may limit a dose. */
function asShown(node: WordNode, document: WordDocument | null): WordNode {
  const children = node.children?.map((child) => asShown(child, document));
  if (node.type !== "run") return children ? { ...node, children } : node;
  const mark = children?.find(({ type, noteType }) => type === "noteReference" && noteType === "footnote");
  if (mark && !node.isStrikethrough) {
    const note = (document?.notes.resolve(mark)?.body ?? []).map((part) => asShown(part, null));
    const words = note.flatMap((part, index) => [textNode(index > 0 ? " " : ""), ...(part.children ?? [])]);
    const own = children?.filter((child) => child !== mark) ?? [];
    return { type: "run", children: [...own, textNode(" ("), ...words, textNode(")")] };
  }
  const shown = (child: WordNode): WordNode => (child.value ? textNode(inSymbolFont(child.value)) : child);
  return { ...node, children: node.font === "Symbol" ? children?.map(shown) : children };
}

function withoutHeadings(node: WordNode): WordNode {
  if (node.type === "paragraph") return withStyle(node, null);
  return node.children ? { ...node, children: node.children.map(withoutHeadings) } : node;
}

/** A table of one column is a box around text. One of labels beside values, as on a cover, has no header row. */
function tableParts(table: WordNode): WordNode[] {
  const rows = (table.children ?? []).map((row) => row.children ?? []);
  if (rows.every((cells) => cells.length <= 1))
    return rows.flat().flatMap((cell) => (cell.children ?? []).flatMap(parts));
  const isLabel = (cell: WordNode): boolean => isBold(cell) || wordsOf(cell).endsWith(":");
  const isPair = ([label, value, more]: WordNode[]): boolean =>
    label !== undefined && value !== undefined && !more && isLabel(label) && !isLabel(value);
  const controls = rows.filter(([label]) => label && CONTROL_LABEL.test(wordsOf(label)));
  const isCover = rows.every((cells) => cells.length === 2) && controls.length >= 2;
  if (!isCover && !rows.every(isPair)) return [withoutHeadings(table)];
  return rows.map(([label = table, value]) => {
    const words = (value?.children ?? []).flatMap((part) => [...(part.children ?? []), textNode(" ")]);
    return { type: "paragraph", children: [textNode(`${wordsOf(label).replace(/ ?:$/, "")}: `), ...words] };
  });
}

/** Drops the first characters of a paragraph, wherever its runs are cut. */
function withoutOpening(node: WordNode, left: { characters: number }): WordNode {
  if (node.children) return { ...node, children: node.children.map((child) => withoutOpening(child, left)) };
  if (!node.value || left.characters <= 0) return node;
  const text = node.value.trimStart();
  const kept = text.slice(left.characters);
  left.characters -= text.length;
  return textNode(kept);
}

/** A bold line, a line break and then text are a heading and its paragraph. A typed bullet makes an item. */
function paragraphParts(paragraph: WordNode): WordNode[] {
  if (CONTENTS_STYLE.test(paragraph.styleName ?? paragraph.styleId ?? "") || !wordsOf(paragraph)) return [];
  if (paragraph.numbering) return [paragraph];
  const [marker, , number] = BULLET.exec(wordsOf(paragraph)) ?? [];
  if (marker && !number) {
    return [{ ...withoutOpening(paragraph, { characters: 1 }), numbering: { isOrdered: false, level: "0" } }];
  }
  const pieces = (paragraph.children ?? []).flatMap((child) =>
    child.type === "run" ? (child.children ?? []).map((piece) => ({ ...child, children: [piece] })) : [child],
  );
  const cut = pieces.findIndex((piece) => piece.children?.[0]?.type === "break");
  const [line, rest] = [pieces.slice(0, cut), pieces.slice(cut + 1)].map((children) => ({ ...paragraph, children }));
  return cut > 0 && line && rest && isBold(line) && wordsOf(rest) && !isBold(rest) ? [line, rest] : [paragraph];
}

function parts(node: WordNode): WordNode[] {
  if (node.type === "table") return tableParts(node);
  return node.type === "paragraph" ? paragraphParts(node) : [];
}

/** The paragraphs and tables of a document, as a reader of the page sees them. */
export function wordBody(document: WordDocument): WordNode[] {
  return (document.children ?? []).flatMap((node) => parts(asShown(node, document)));
}
