import type { Shape } from "./drawings.js";
import {
  around,
  type Box,
  clusters,
  heightOf,
  holdsMiddle,
  isNear,
  sharedHeight,
  sharedWidth,
  widthOf,
} from "./geometry.js";
import type { Line } from "./lines.js";
import type { Page } from "./pages.js";
import { isProseLine, proseShare } from "./prose.js";
import { isCaption, isFigureCaption, wording } from "./wording.js";

export interface Figure extends Box {
  kind: "figure";
  isFlowchart: boolean;
  /** The text of each box of a flowchart. A chart's labels mean nothing without the chart, and are left out. */
  boxes: Line[][];
}

type Outline = Box & Pick<Figure, "isFlowchart">;

/** Points between the parts of one figure, and between it and its caption. */
const REACH = { parts: 14, arrows: 130, caption: 45 };

/** Fewer marks over a caption are rules, or a picture that is found by itself. */
const LEAST_MARKS = 8;

const areaOf = (box: Box): number => widthOf(box) * heightOf(box);

/** The smallest frame or shade around each line that has one. */
function framesOf(lines: readonly Line[], shapes: readonly Shape[]): Map<Line, Box> {
  const frames = shapes
    .filter(({ kind }) => kind === "frame" || kind === "shade")
    .sort((a, b) => areaOf(a) - areaOf(b));
  const framed = new Map<Line, Box>();
  for (const line of lines) {
    const frame = frames.find((own) => holdsMiddle(own, line) && widthOf(own) > widthOf(line) - 4);
    if (frame) framed.set(line, frame);
  }
  return framed;
}

/** Lines in one frame, or close under each other where there is none. */
function boxesOf(lines: readonly Line[], framed: ReadonlyMap<Line, Box>): Line[][] {
  const boxes: Line[][] = [];
  for (const line of lines.toSorted((a, b) => a.top - b.top || a.left - b.left)) {
    const box = boxes.find((own) => {
      const last = own.at(-1);
      return (
        last &&
        framed.get(last) === framed.get(line) &&
        sharedWidth(last, line) > 0 &&
        line.top - last.bottom < line.size * 0.7
      );
    });
    if (box) box.push(line);
    else boxes.push([line]);
  }
  return boxes;
}

/** Arrows: a tip at the end of a line, or a line that runs from one frame with text to another. */
function arrowsOf({ shapes, across, down }: Page, frames: readonly Box[]): Box[] {
  const shafts = [...across, ...down, ...shapes.filter(({ kind }) => kind === "stroke")].filter(
    (shaft) => Math.max(widthOf(shaft), heightOf(shaft)) > 6,
  );
  const tipped = shapes
    .filter((shape) => shape.kind === "tip" && Math.min(widthOf(shape), heightOf(shape)) > 2)
    .slice(0, 200)
    .flatMap((tip) => {
      const shaft = shafts.find((own) => isNear(own, tip, 1.5) && !holdsMiddle(tip, own));
      return shaft ? [around([tip, shaft])] : [];
    });
  const links = shafts.filter((shaft) => {
    const touched = frames.filter((frame) => isNear(frame, shaft, 4));
    const [one, other] = touched;
    const isOutside = (frame: Box): boolean =>
      Math.max(sharedWidth(frame, shaft), sharedHeight(frame, shaft)) < 4 || widthOf(shaft) * heightOf(shaft) > 0;
    return touched.length === 2 && one && other && !isNear(one, other, 5) && touched.every(isOutside);
  });
  return [...tipped, ...links.filter((link) => !tipped.some((arrow) => isNear(arrow, link, 0)))];
}

function captionOf(page: Page, box: Box): string | null {
  const near = page.lines.filter((line) => isFigureCaption(line.text) && isNear(line, box, REACH.caption));
  const lines = page.lines.filter((line) =>
    near.some(
      (first) => Math.abs(line.left - first.left) < 3 && line.top >= first.top && line.top < first.top + first.size * 3,
    ),
  );
  return near.length > 0 ? lines.map(({ text }) => text).join(" ") : null;
}

/** Flowcharts that are drawn with lines, found by their arrows. */
function drawnFlowcharts(page: Page): Outline[] {
  const framed = framesOf(
    page.lines,
    page.shapes.filter((shape) => areaOf(shape) < (page.sheet.width * page.sheet.height) / 4),
  );
  const frames = [...new Set(framed.values())];
  return clusters(arrowsOf(page, frames), REACH.arrows).flatMap(({ items: arrows }) => {
    const isFree = (line: Line): boolean => !framed.has(line) && !isCaption(line.text);
    const blocks = boxesOf(page.lines.filter(isFree), framed)
      .filter((lines) => lines.length < 8 || proseShare(lines) < 0.8)
      .map(around);
    const pointedAt = [...frames, ...blocks].filter((box) => arrows.some((arrow) => isNear(arrow, box, 12)));
    if (pointedAt.length < 2 || (arrows.length < 2 && !pointedAt.every((box) => frames.includes(box)))) return [];
    const core = around([...arrows, ...pointedAt]);
    const box = clusters([core, ...frames], REACH.parts).find(({ items }) => items.includes(core)) ?? core;
    const caption = captionOf(page, box);
    const isBoxed = pointedAt.filter((own) => frames.includes(own)).length >= 2;
    // A chart has arrows and tick marks too.
    if (caption && !isBoxed && !wording("flowchart").test(caption)) return [];
    return [{ ...around([box]), isFlowchart: true }];
  });
}

/** What is drawn over a caption, up to the nearest running text, with the labels among it. */
function over(page: Page, caption: Line): Box | undefined {
  const { lines, sheet } = page;
  const isWide = caption.left < sheet.width * 0.4 && caption.right > sheet.width * 0.6;
  const column = isWide
    ? { left: 0, right: sheet.width }
    : { left: caption.left - 20, right: Math.max(caption.right, caption.left + sheet.width * 0.4) };
  const zone = { ...column, top: 0, bottom: caption.top };
  const above = lines.filter((line) => line.bottom < caption.top && sharedWidth(line, zone) > 0);
  const isText = (line: Line): boolean =>
    isCaption(line.text) || (isProseLine(line) && line.size >= caption.size && widthOf(line) > sheet.width * 0.33);
  zone.top = Math.max(0, ...above.filter(isText).map((line) => line.bottom));
  const marks = [...page.shapes, ...page.down, ...page.across].filter(
    (mark) => holdsMiddle(zone, mark) && mark.top > zone.top && mark.left >= zone.left && mark.right <= zone.right + 20,
  );
  if (marks.length < LEAST_MARKS || caption.top - around(marks).bottom > REACH.caption * 2) return undefined;
  const drawn = around(marks);
  const labels = above.filter(
    (line) => holdsMiddle(zone, line) && line.size <= caption.size + 1 && line.bottom > drawn.top - REACH.parts * 2,
  );
  return around([drawn, ...labels]);
}

/** Pictures and drawings with a figure's caption. */
function captioned(page: Page): Outline[] {
  const { shapes, sheet, lines } = page;
  const captions = lines.filter(({ text }) => isFigureCaption(text));
  if (captions.length === 0) return [];
  const zones = captions.flatMap((caption) => over(page, caption) ?? []);
  const marks = [...shapes, ...page.down].filter((shape) => areaOf(shape) < sheet.width * sheet.height * 0.8);
  const parts = clusters(clusters([...marks, ...zones], REACH.parts), REACH.parts).filter(
    (part) => Math.min(widthOf(part), heightOf(part)) > 30,
  );
  const holdsCaption = (box: Box): boolean => lines.some((line) => holdsMiddle(box, line) && isCaption(line.text));
  return parts
    .flatMap((part) => (holdsCaption(part) ? zones.filter((zone) => holdsMiddle(part, zone)) : [part]))
    .flatMap((part): Outline[] => {
      const caption = captionOf(page, part);
      const inside = lines.filter((line) => holdsMiddle(part, line));
      const isFlowchart = caption !== null && wording("flowchart").test(caption);
      if (!caption || (!isFlowchart && proseShare(inside) > 0.5)) return [];
      return [{ ...around([part]), isFlowchart }];
    });
}

export function figuresOf(page: Page): Figure[] {
  return clusters([...drawnFlowcharts(page), ...captioned(page)], 0).map(({ items, ...box }): Figure => {
    const isFlowchart = items.some((item) => item.isFlowchart);
    const lines = isFlowchart ? page.lines.filter((line) => holdsMiddle(box, line) && !isCaption(line.text)) : [];
    return { kind: "figure", ...box, isFlowchart, boxes: boxesOf(lines, framesOf(lines, page.shapes)) };
  });
}
