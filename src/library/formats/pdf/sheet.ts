import type { Region } from "../../../domain/library/evidence.js";
import { type Box, type Matrix, moved } from "./geometry.js";
import type { Pdfium } from "./pdfium.js";

/** A page, held so that text of one direction reads from left to right. */
export interface Sheet {
  page: number;
  width: number;
  height: number;
  /** Quarter turns clockwise from how a viewer shows the page. */
  turns: number;
  /** From the file's coordinates to the sheet's. */
  matrix: Matrix;
}

/** PDFium maps to whole pixels, so it is asked about a very fine device. */
const FINENESS = 1000;

/** A page turned each of the four ways. PDFium applies the crop box and the page's own rotation. */
export function sheetsOf(pdfium: Pdfium, handle: number, page: number): Sheet[] {
  const { call, scratch } = pdfium;
  const shown = [call.FPDF_GetPageWidthF(handle), call.FPDF_GetPageHeightF(handle)];
  return [0, 1, 2, 3].map((turns) => {
    const [width = 0, height = 0] = turns % 2 ? shown.toReversed() : shown;
    const at = (x: number, y: number): [number, number] => {
      call.FPDF_PageToDevice(handle, 0, 0, width * FINENESS, height * FINENESS, turns, x, y, scratch, scratch + 4);
      return [pdfium.integer(0) / FINENESS, pdfium.integer(1) / FINENESS];
    };
    const [[e, f], [ax, ay], [bx, by]] = [at(0, 0), at(100, 0), at(0, 100)];
    const matrix: Matrix = [(ax - e) / 100, (ay - f) / 100, (bx - e) / 100, (by - f) / 100, e, f];
    return { page, width, height, turns, matrix };
  });
}

/** From shares of a sheet to shares of the page as it is shown, by the sheet's turns. */
const TURNED_BACK: readonly Matrix[] = [
  [1, 0, 0, 1, 0, 0],
  [0, -1, 1, 0, 0, 1],
  [-1, 0, 0, -1, 1, 1],
  [0, 1, -1, 0, 1, 0],
];

export function shownBox({ width, height, turns }: Sheet, box: Box): Region["box"] {
  const shares = {
    left: box.left / width,
    top: box.top / height,
    right: box.right / width,
    bottom: box.bottom / height,
  };
  const back = turns > 0 && TURNED_BACK[turns];
  const { left, top, right, bottom } = back ? moved(shares, back) : shares;
  return { x: left, y: top, width: right - left, height: bottom - top };
}
