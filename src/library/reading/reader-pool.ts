import { availableParallelism } from "node:os";
import { ReaderProcess } from "./reader-process.js";

/** Each may hold its whole cap, so more would crowd a small server. */
const MOST_PROCESSES = 2;

/** Shares jobs among reader processes. A second one starts only while the first is busy. */
export class ReaderPool {
  readonly #free = Array.from({ length: Math.min(MOST_PROCESSES, availableParallelism()) }, () => new ReaderProcess());
  readonly #waiting: ((reader: ReaderProcess) => void)[] = [];

  readonly run: ReaderProcess["run"] = async (kind, input) => {
    const reader = this.#free.pop() ?? (await new Promise<ReaderProcess>((resolve) => this.#waiting.push(resolve)));
    try {
      return await reader.run(kind, input);
    } finally {
      const next = this.#waiting.shift();
      if (next) next(reader);
      else this.#free.push(reader);
    }
  };

  rest(): void {
    for (const reader of this.#free) reader.stop();
  }
}
