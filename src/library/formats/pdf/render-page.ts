import { encode } from "fast-png";
import { unreadable } from "../../limits.js";
import { withPage, withPdf } from "./pdfium.js";

/** In pixels. A page of the largest size takes 32 MB while it is drawn. */
const PICTURE = { usualWidth: 1200, leastWidth: 100, mostWidth: 2000, mostHeight: 4000 };

/** FPDF_ANNOT and FPDF_REVERSE_BYTE_ORDER, in fpdfview.h: as a viewer shows it, with red first. */
const FLAGS = 0x01 | 0x10;
const THREE_CHANNELS = 2;
const WHITE = 0xffffffff;

/** A page, counted from 1, as a PNG. It is turned and cropped as a viewer shows it, which is how regions are given. */
export function renderPage(bytes: Uint8Array, page: number, options: { width?: number } = {}): Promise<Uint8Array> {
  return withPdf(bytes, (pdfium, document) => {
    const { call } = pdfium;
    if (!Number.isInteger(page) || page < 1 || page > call.FPDF_GetPageCount(document)) {
      throw unreadable(`it has no page ${page}`);
    }
    return withPage(pdfium, document, page, (handle) => {
      const shape = call.FPDF_GetPageHeightF(handle) / call.FPDF_GetPageWidthF(handle);
      const wanted = Math.max(options.width || PICTURE.usualWidth, PICTURE.leastWidth);
      const width = Math.ceil(Math.min(wanted, PICTURE.mostWidth, PICTURE.mostHeight / shape));
      const height = Math.min(Math.ceil(width * shape), PICTURE.mostHeight);
      const length = width * height * 3;
      const pixels = call.malloc(length);
      const bitmap = pixels && call.FPDFBitmap_CreateEx(width, height, THREE_CHANNELS, pixels, width * 3);
      try {
        if (!bitmap) throw unreadable(`its page ${page} cannot be drawn`);
        call.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
        call.FPDF_RenderPageBitmap(bitmap, handle, 0, 0, width, height, 0, FLAGS);
        return encode({ width, height, channels: 3, data: pdfium.memory.HEAPU8.subarray(pixels, pixels + length) });
      } finally {
        call.FPDFBitmap_Destroy(bitmap);
        call.free(pixels);
      }
    });
  });
}
