import { all, first, parseXml } from "../xml/parse-xml.js";

export interface WordStyle {
  /** Of a heading, from 1. */
  level: number | null;
  bold: boolean;
  /** In points. */
  size: number | null;
}

/** Outline level 9 is body text (ECMA-376, 17.3.1.20). */
const BODY_LEVEL = 9;
const LONGEST_ANCESTRY = 20;

/** The paragraph styles by id, with the default one under "". A hospital's own heading style is based on Word's, or has an outline level. */
export function wordStyles(xml: string | undefined): Map<string, WordStyle> {
  const root = xml ? parseXml(xml) : undefined;
  const styles = all(root, "style").filter(({ attribs }) => attribs.type === "paragraph");
  const byId = new Map(styles.map((style) => [style.attribs.styleId ?? "", style]));
  const normal = styles.find(({ attribs }) => attribs.default === "1");
  if (normal) byId.set("", normal);

  function resolved(id: string | undefined, steps: number): WordStyle {
    const style = steps < LONGEST_ANCESTRY && id !== undefined ? byId.get(id) : undefined;
    const sizeIn = (path: string): number => Number(first(style ?? root, path)?.attribs.val) / 2;
    if (!style) return { level: null, bold: false, size: sizeIn("docDefaults/rPrDefault/rPr/sz") || null };
    const base = resolved(first(style, "basedOn")?.attribs.val, steps + 1);
    const named = Number(/^heading (\d)$/i.exec(first(style, "name")?.attribs.val ?? "")?.[1]);
    const outline = Number(first(style, "pPr/outlineLvl")?.attribs.val);
    const bold = first(style, "rPr/b");
    return {
      level: named || (outline === BODY_LEVEL ? null : outline + 1 || base.level),
      bold: bold ? !/^(?:0|false|off)$/.test(bold.attribs.val ?? "") : base.bold,
      size: sizeIn("rPr/sz") || base.size,
    };
  }
  return new Map(["", ...byId.keys()].map((id) => [id, resolved(id, 0)]));
}
