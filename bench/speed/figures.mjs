export const sum = (values) => values.reduce((total, value) => total + value, 0);

export function median(values) {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** At most `count` items, evenly spaced. */
export function spreadOver(items, count) {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, index) => items[Math.floor((index * items.length) / length)]);
}

export const secondsSince = (start) => (performance.now() - start) / 1000;

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { seconds: secondsSince(start), result };
}

/** Gives each input to both sides in turn, and swaps who goes first, so that drift in the machine hits both alike. */
export async function alternate(inputs, one, other) {
  const sides = [one, other].map((work) => ({ work, times: [], results: [] }));
  for (const [index, input] of inputs.entries()) {
    for (const side of index % 2 === 0 ? sides : sides.toReversed()) {
      const { seconds, result } = await timed(() => side.work(input));
      side.times.push(seconds);
      side.results.push(result);
    }
  }
  return sides.map(({ times, results }) => ({
    times,
    results,
    median: median(times),
    mean: sum(times) / times.length,
  }));
}
