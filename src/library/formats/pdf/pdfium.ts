import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { WrappedPdfiumModule } from "@embedpdf/pdfium";
import { unreadable } from "../../limits.js";

/** PDFium's own functions. The package's wrappers check each call, which costs too much once a character. */
type Calls = Record<Extract<keyof WrappedPdfiumModule, `FPDF${string}`>, (...numbers: number[]) => number>;

/** The views are replaced whenever the memory grows, so none may be kept across a call. */
interface Memory {
  HEAPU8: Uint8Array;
  HEAP32: Int32Array;
  HEAPF32: Float32Array;
  HEAPF64: Float64Array;
}

const SCRATCH_BYTES = 4096;

/** The engine, with a little of its memory for calls that answer through a pointer. */
export class Pdfium {
  readonly call: Calls & { malloc(bytes: number): number; free(pointer: number): void };
  readonly memory: Memory;
  readonly scratch: number;

  constructor(module: WrappedPdfiumModule) {
    module.PDFiumExt_Init();
    this.call = module.pdfium.wasmExports as Pdfium["call"];
    this.memory = module.pdfium as unknown as Memory;
    this.scratch = this.call.malloc(SCRATCH_BYTES);
  }

  integer(index: number): number {
    return this.memory.HEAP32[this.scratch / 4 + index] ?? 0;
  }

  float(index: number): number {
    return this.memory.HEAPF32[this.scratch / 4 + index] ?? 0;
  }

  double(index: number): number {
    return this.memory.HEAPF64[this.scratch / 8 + index] ?? 0;
  }

  /** `write` fills a buffer and returns the bytes needed, with the closing zero. A text too long for it is empty. */
  text(encoding: "utf8" | "utf16le", write: (buffer: number, bytes: number) => number): string {
    const length = write(this.scratch, SCRATCH_BYTES);
    if (length > SCRATCH_BYTES) return "";
    const bytes = Buffer.from(this.memory.HEAPU8.subarray(this.scratch, this.scratch + length));
    return bytes.toString(encoding).replaceAll("\0", "");
  }

  copy(bytes: Uint8Array): number {
    const pointer = this.call.malloc(bytes.length);
    if (!pointer) throw unreadable("it is too large to hold in memory");
    this.memory.HEAPU8.set(bytes, pointer);
    return pointer;
  }
}

let loading: Promise<Pdfium> | undefined;

async function load(): Promise<Pdfium> {
  const { init } = await import("@embedpdf/pdfium");
  const wasmBinary = await readFile(createRequire(import.meta.url).resolve("@embedpdf/pdfium/pdfium.wasm"));
  return new Pdfium(await init({ wasmBinary }));
}

/** Readers look this far from each end of a file for its opening and closing marks (ISO 32000-1, annex H). */
const MARK_REACH = 1024;

/** FPDF_ERR_PASSWORD and FPDF_ERR_SECURITY, in fpdfview.h. */
const LOCKED = [4, 5];

function checkEnds(bytes: Uint8Array): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (file.length === 0) throw unreadable("it is empty");
  if (!file.subarray(0, MARK_REACH).includes("%PDF-")) throw unreadable("it is not a PDF, whatever its name says");
  // PDFium would mend such a file, and read some of its pages as if they were all.
  const end = file.lastIndexOf("%%EOF");
  if (end < 0 || file.includes(" obj", end)) throw unreadable("it is a truncated PDF; copy or download it again");
}

/** Opens a file for the length of `use`. Fails with `unreadable_file`. */
export async function withPdf<Result>(
  bytes: Uint8Array,
  use: (pdfium: Pdfium, document: number) => Result,
): Promise<Result> {
  checkEnds(bytes);
  loading ??= load();
  const pdfium = await loading;
  const { call } = pdfium;
  try {
    const file = pdfium.copy(bytes);
    const document = call.FPDF_LoadMemDocument(file, bytes.length, 0);
    try {
      if (document) return use(pdfium, document);
      const isLocked = LOCKED.includes(call.FPDF_GetLastError());
      throw unreadable(isLocked ? "it is encrypted; save a copy without the password" : "it is a damaged PDF");
    } finally {
      call.FPDF_CloseDocument(document);
      call.free(file);
    }
  } catch (error) {
    if (!(error instanceof Error && error.name === "RuntimeError")) throw error;
    // After a trap the engine's memory is in no known state, so the next file gets a new one.
    loading = undefined;
    throw unreadable("it is a damaged PDF, or too complex to read", { cause: error });
  }
}

/** `number` counts from 1. */
export function withPage<Result>(
  { call }: Pdfium,
  document: number,
  number: number,
  use: (page: number) => Result,
): Result {
  const page = call.FPDF_LoadPage(document, number - 1);
  if (!page) throw unreadable(`its page ${number} is damaged`);
  try {
    return use(page);
  } finally {
    call.FPDF_ClosePage(page);
  }
}
