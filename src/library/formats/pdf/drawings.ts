import { around, type Box, combined, heightOf, type Matrix, middleX, middleY, moved, widthOf } from "./geometry.js";
import type { Pdfium } from "./pdfium.js";

export interface Shape extends Box {
  /** A `frame` is a closed outline and a `shade` a filled rectangle. A `tip` is small and pointed, like an arrow's. */
  kind: "picture" | "frame" | "shade" | "tip" | "stroke";
}

/** All that a page draws but text. Rules have no thickness, and those that meet end to end are one. */
export interface Drawings {
  across: Box[];
  down: Box[];
  shapes: Shape[];
}

/** FPDF_PAGEOBJ_* and FPDF_SEGMENT_*, in fpdf_edit.h. */
const OBJECT = { path: 2, image: 3, form: 5 };
const SEGMENT = { curve: 1, move: 2 };

/** In points. */
const [THICKEST_RULE, LARGEST_TIP] = [3, 16];

/** Past these, a page holds a chart or a map, of which more tells nothing new. */
const MOST = { segments: 2000, drawings: 6000, nesting: 12 };

interface Point extends Box {
  curved: boolean;
}

function outlinesOf(pdfium: Pdfium, path: number, matrix: Matrix): Point[][] {
  const { call, scratch } = pdfium;
  const outlines: Point[][] = [];
  const count = Math.min(call.FPDFPath_CountSegments(path), MOST.segments);
  for (let index = 0; index < count; index += 1) {
    const segment = call.FPDFPath_GetPathSegment(path, index);
    const type = call.FPDFPathSegment_GetType(segment);
    call.FPDFPathSegment_GetPoint(segment, scratch, scratch + 4);
    const x = matrix[0] * pdfium.float(0) + matrix[2] * pdfium.float(1) + matrix[4];
    const y = matrix[1] * pdfium.float(0) + matrix[3] * pdfium.float(1) + matrix[5];
    if (type === SEGMENT.move) outlines.push([]);
    outlines.at(-1)?.push({ left: x, right: x, top: y, bottom: y, curved: type === SEGMENT.curve });
  }
  return outlines.filter((points) => points.length > 1);
}

function addRule({ across, down }: Drawings, box: Box): void {
  if (widthOf(box) >= heightOf(box)) across.push({ ...box, top: middleY(box), bottom: middleY(box) });
  else down.push({ ...box, left: middleX(box), right: middleX(box) });
}

function addOutline(drawings: Drawings, points: Point[], isStroked: boolean): void {
  const box = around(points);
  const [short, long] = [Math.min(widthOf(box), heightOf(box)), Math.max(widthOf(box), heightOf(box))];
  const sides = points.slice(1).map((point, index) => around([points[index] ?? point, point]));
  const isSquare =
    sides.every((side) => Math.min(widthOf(side), heightOf(side)) < 0.6) && !points.some((point) => point.curved);
  const isDot = short > 2 && long - short < 0.5;
  if (short <= THICKEST_RULE && !isDot && (isSquare || long > short * 8)) {
    addRule(drawings, box);
    return;
  }
  const ends = around([...points.slice(0, 1), ...points.slice(-1)]);
  const isClosed = !isStroked || widthOf(ends) + heightOf(ends) < 1;
  if (isSquare && isStroked) for (const side of sides) addRule(drawings, side);
  if (isSquare && isClosed) drawings.shapes.push({ ...box, kind: isStroked ? "frame" : "shade" });
  if (isSquare) return;
  const isTip =
    long <= LARGEST_TIP && points.length >= 3 && points.length <= 5 && !points.some((point) => point.curved);
  drawings.shapes.push({ ...box, kind: isTip ? "tip" : isClosed && long > LARGEST_TIP ? "frame" : "stroke" });
}

/** White paint is the paper, or hides something. */
function shows(
  pdfium: Pdfium,
  colour: "FPDFPageObj_GetFillColor" | "FPDFPageObj_GetStrokeColor",
  path: number,
): boolean {
  const { call, scratch } = pdfium;
  if (!call[colour](path, scratch, scratch + 4, scratch + 8, scratch + 12)) return true;
  return pdfium.integer(3) > 0 && Math.min(pdfium.integer(0), pdfium.integer(1), pdfium.integer(2)) < 253;
}

function addObject(pdfium: Pdfium, drawings: Drawings, object: number, outer: Matrix, depth: number): void {
  const { call, scratch } = pdfium;
  const type = call.FPDFPageObj_GetType(object);
  if (type !== OBJECT.path && type !== OBJECT.image && type !== OBJECT.form) return;
  if (drawings.shapes.length + drawings.across.length + drawings.down.length > MOST.drawings) return;
  call.FPDFPageObj_GetMatrix(object, scratch);
  const own: Matrix = [
    pdfium.float(0),
    pdfium.float(1),
    pdfium.float(2),
    pdfium.float(3),
    pdfium.float(4),
    pdfium.float(5),
  ];
  const matrix = combined(own, outer);
  if (type === OBJECT.image) {
    const box = moved({ left: 0, top: 0, right: 1, bottom: 1 }, matrix);
    if (Math.min(widthOf(box), heightOf(box)) <= THICKEST_RULE) addRule(drawings, box);
    else drawings.shapes.push({ ...box, kind: "picture" });
  } else if (type === OBJECT.form) {
    const count = depth < MOST.nesting ? call.FPDFFormObj_CountObjects(object) : 0;
    for (let index = 0; index < count; index += 1) {
      addObject(pdfium, drawings, call.FPDFFormObj_GetObject(object, index), matrix, depth + 1);
    }
  } else {
    call.FPDFPath_GetDrawMode(object, scratch, scratch + 4);
    const [fills, strokes] = [pdfium.integer(0) > 0, pdfium.integer(1) > 0];
    const isStroked = strokes && shows(pdfium, "FPDFPageObj_GetStrokeColor", object);
    if (!isStroked && !(fills && shows(pdfium, "FPDFPageObj_GetFillColor", object))) return;
    for (const points of outlinesOf(pdfium, object, matrix)) addOutline(drawings, points, isStroked);
  }
}

const flipped = ({ left, top, right, bottom }: Box): Box => ({ left: top, top: left, right: bottom, bottom: right });

/** Joins level rules that meet or are doubled. Word draws each side of each cell apart. */
export function joinedAcross(rules: readonly Box[]): Box[] {
  const levels: Box[][] = [];
  for (const rule of rules.toSorted((a, b) => a.top - b.top)) {
    const level = levels.at(-1);
    if (level?.[0] && rule.top - level[0].top <= 2.2) level.push(rule);
    else levels.push([rule]);
  }
  return levels.flatMap((level) => {
    const joined: Box[] = [];
    for (const rule of level.sort((a, b) => a.left - b.left)) {
      const last = joined.at(-1);
      if (last && rule.left - last.right <= 2.5) last.right = Math.max(last.right, rule.right);
      else joined.push({ ...rule });
    }
    return joined.filter((rule) => widthOf(rule) > THICKEST_RULE);
  });
}

export function drawingsOf(pdfium: Pdfium, page: number, matrix: Matrix): Drawings {
  const drawings: Drawings = { across: [], down: [], shapes: [] };
  for (let index = 0, count = pdfium.call.FPDFPage_CountObjects(page); index < count; index += 1) {
    addObject(pdfium, drawings, pdfium.call.FPDFPage_GetObject(page, index), matrix, 0);
  }
  const { across, down, shapes } = drawings;
  return { across: joinedAcross(across), down: joinedAcross(down.map(flipped)).map(flipped), shapes };
}
