/** A fault waits until its work is awaited, and is not an unhandled rejection until then. */
export function heardLater<Result>(work: Promise<Result>): Promise<Result> {
  work.catch(() => undefined);
  return work;
}
