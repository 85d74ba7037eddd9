import { Random } from "../../fusion/random.js";

const RESAMPLES = 2000;
const SEED = 1;

export interface Interval {
  low: number;
  high: number;
}

/** The 95% percentile interval (Efron and Tibshirani, 1993, chapter 13). The same items always give the same interval. */
export function bootstrap<Item>(items: readonly Item[], statistic: (sample: readonly Item[]) => number): Interval {
  const random = new Random(SEED);
  const sample = [...items];
  const values = Float64Array.from({ length: RESAMPLES }, () => {
    for (const [place, item] of items.entries()) sample[place] = items[random.below(items.length)] ?? item;
    return statistic(sample);
  }).sort();
  const tail = RESAMPLES * 0.025;
  return { low: values[tail] ?? 0, high: values[RESAMPLES - 1 - tail] ?? 0 };
}
