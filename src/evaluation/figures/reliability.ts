import { mean, sum } from "../../fusion/numbers.js";
import type { ScoredCase } from "../runs/run.js";

const BANDS = 10;

type Forecast = NonNullable<ScoredCase["forecast"]>;

interface Band {
  from: number;
  to: number;
  cases: number;
  /** The mean that was stated. */
  confidence: number;
  right: number;
}

/** How often the answer was right, at each tenth of confidence that has a case. */
export function reliabilityBands(forecasts: readonly Forecast[]): Band[] {
  const bands = Array.from({ length: BANDS }, (): Forecast[] => []);
  for (const forecast of forecasts) bands[Math.min(BANDS - 1, Math.floor(forecast.confidence * BANDS))]?.push(forecast);
  return bands
    .map((band, place) => ({
      from: place / BANDS,
      to: (place + 1) / BANDS,
      cases: band.length,
      confidence: mean(band.map(({ confidence }) => confidence)),
      right: mean(band.map(({ right }) => Number(right))),
    }))
    .filter(({ cases }) => cases > 0);
}

/** The expected calibration error of Naeini and others (AAAI 2015), on bands of equal width. */
export function calibrationError(forecasts: readonly Forecast[]): number {
  const gaps = reliabilityBands(forecasts).map(({ cases, confidence, right }) => cases * Math.abs(confidence - right));
  return sum(gaps) / forecasts.length;
}
