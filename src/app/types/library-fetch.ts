import type { OnProgress } from "../../domain/progress.js";
import type { FetchReport, FetchSource } from "../../library/fetch/report.js";

export interface FetchOptions {
  /** A mirror that serves the publishers' paths. It is remembered, until "publisher" is given. */
  baseUrl?: string | undefined;
  /** Takes a page even if it is much shorter than before, dated earlier, or retitled and rewritten. */
  acceptChanges?: boolean | undefined;
  /** Ends the run with `cancelled`. What it has done is kept for the next. */
  signal?: AbortSignal | undefined;
  onProgress?: OnProgress | undefined;
  onNotice?: ((notice: string) => void) | undefined;
}

export interface LibraryFetching {
  /** Downloads a public source and adds it. `names` are drugs or set ids, for `labels`. A page that fails is reported. */
  fetch(source: FetchSource, options?: FetchOptions & { names?: readonly string[] | undefined }): Promise<FetchReport>;
  /** Refreshes every source that was fetched before. */
  update(options?: FetchOptions): Promise<FetchReport[]>;
}
