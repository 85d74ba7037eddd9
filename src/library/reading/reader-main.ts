// The program of a `ReaderProcess`. Its argument is the most memory that it may hold, in bytes.
import { Worker } from "node:worker_threads";
import { OncoAgentError } from "../../domain/errors.js";
import { NotADocument, unreadable } from "../limits.js";
import type { Reply, Request } from "./reader-protocol.js";

const mostMemory = Number(process.argv[2]);

/** WebAssembly's memory never shrinks. */
const SPENT_SHARE = 1 / 3;

/** Each job loads only its own code. */
async function perform({ kind, input }: Request): Promise<unknown> {
  if (kind === "render")
    return (await import("../formats/pdf/render-page.js")).renderPage(input.bytes, input.page, input);
  if (kind === "count") {
    const { withPdf } = await import("../formats/pdf/pdfium.js");
    return withPdf(input.bytes, ({ call }, document) => call.FPDF_GetPageCount(document));
  }
  return (await import("./parse-file.js")).parseFile(input.path, input.bytes, input.settings);
}

async function replyTo(request: Request): Promise<Reply> {
  const isSpent = (): boolean => process.memoryUsage.rss() > mostMemory * SPENT_SHARE;
  try {
    return { result: await perform(request), spent: isSpent() };
  } catch (error) {
    // A parser that ran out of stack, or met a trap, may be left in any state.
    const known = error instanceof OncoAgentError;
    const reason = String(error instanceof Error ? error.message : error).split("\n")[0];
    const { code, message } = known ? error : unreadable(`it cannot be parsed (${reason})`);
    return { fault: { code, message, notADocument: error instanceof NotADocument }, spent: !known || isSpent() };
  }
}

new Worker(new URL("./reader-watch.js", import.meta.url), { workerData: mostMemory }).unref();
process.on("message", async (request: Request) => process.send?.(await replyTo(request)));
