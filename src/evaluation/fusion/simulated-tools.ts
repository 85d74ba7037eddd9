import { DAY_MS } from "../../domain/day.js";
import type { PolicyTool } from "../../domain/tools/fusion.js";
import { freshnessOf } from "../../domain/tools/tool-state.js";
import type { SelfRating } from "../../domain/tools/tools.js";
import { normalised, softmax } from "../../fusion/numbers.js";
import type { Random } from "../../fusion/random.js";
import { ANTIBIOGRAM_HALF_LIFE_DAYS, causesFromSigns, pneumoniaRules } from "../../tools/panels/pneumonia-rules.js";
import type { Patient } from "./patients.js";

// docs/reference/fusion.md gives the sources and the assumptions. Lists are in the order of the causes.
/** In ng/mL, with the deviation of its logarithm from the quartiles (Self and others, Clin Infect Dis 2017). */
const PROCALCITONIN = { medians: [2.5, 0.09, 0.2, 0.09], deviation: 2.6 };
/** Between two causes this gives an area under the curve of 0.85 (Hurt and others, J Thorac Imaging 2020). */
const FILM_SIGNAL = 1.05;
const POOR_FILM_SIGNAL = 0.4 * FILM_SIGNAL;
/** The share of a reader's error that lies in the film. */
const FILM_SHARE = 0.5;
/** How often each is positive: a swab for viruses, a urinary antigen, and a swab for atypical pathogens. */
const RAPID_TESTS = [
  [0.2, 0.8, 0.1, 0.05],
  [0.3, 0.03, 0.03, 0.03],
  [0.01, 0.01, 0.6, 0.01],
];
/** Of the log-odds of a cause, between sites and seasons. */
const SITE_DEVIATION = 0.5;
const STALE_ANTIBIOGRAMS = 0.1;
const ANTIBIOGRAM_ERROR = 0.15;

export interface Reply extends Partial<Omit<SelfRating, "confidence">> {
  probabilities: number[];
}

/** A hospital in one season. */
export interface Site {
  shares: number[];
  antibiogram: Reply;
}

export interface SimulatedTool extends PolicyTool {
  answer(patient: Patient, site: Site, random: Random): Reply;
}

export function jittered(random: Random, probabilities: readonly number[], deviation: number): number[] {
  return normalised(probabilities.map((probability) => probability * Math.exp(deviation * random.normal())));
}

export function drawSite(random: Random): Site {
  const season = () => jittered(random, pneumoniaRules().shares.values, SITE_DEVIATION);
  const shares = season();
  const stale = random.chance(STALE_ANTIBIOGRAMS);
  const days = stale ? random.between(365, 1825) : random.between(0, 365);
  const antibiogram = {
    probabilities: jittered(random, stale ? season() : shares, ANTIBIOGRAM_ERROR),
    freshness: freshnessOf("1970-01-01", ANTIBIOGRAM_HALF_LIFE_DAYS, days * DAY_MS),
  };
  return { shares, antibiogram };
}

function posterior(likelihood: (cause: number) => number): Reply {
  return { probabilities: normalised(pneumoniaRules().shares.values.map((share, cause) => share * likelihood(cause))) };
}

function rules({ signs, context }: Patient): Reply {
  const { probabilities = [], rating } = causesFromSigns(signs, context) ?? {};
  return { probabilities, ...rating };
}

function procalcitonin({ cause }: Patient, _site: Site, random: Random): Reply {
  const { medians, deviation } = PROCALCITONIN;
  const centre = (index: number) => Math.log(medians[index] ?? 1) / deviation;
  const level = centre(cause) + random.normal();
  return posterior((index) => Math.exp(-((level - centre(index)) ** 2) / 2));
}

/** It takes every film for a good one, and makes its log-odds `boldness` times what they should be. */
function filmReader(boldness: number): SimulatedTool["answer"] {
  return ({ cause, poorFilm, filmNoise, context }, _site, random) => {
    const signal = poorFilm ? POOR_FILM_SIGNAL : FILM_SIGNAL;
    const logits = filmNoise.map((noise, index) => {
      const seen =
        Math.sqrt(FILM_SHARE) * noise + Math.sqrt(1 - FILM_SHARE) * random.normal() + (index === cause ? signal : 0);
      return boldness * (FILM_SIGNAL * seen + Math.log(pneumoniaRules().shares.values[index] ?? 1));
    });
    return { probabilities: softmax(logits), fit: context.poorFilm ? 0.5 : 1 };
  };
}

function rapidTests({ cause }: Patient, _site: Site, random: Random): Reply {
  const likelihoods = RAPID_TESTS.map((rates) =>
    random.chance(rates[cause] ?? 0) ? rates : rates.map((rate) => 1 - rate),
  );
  return posterior((index) => likelihoods.reduce((product, rates) => product * (rates[index] ?? 1), 1));
}

/** The first of each group is a tool of the real panel. */
export const SIMULATED_TOOLS: readonly SimulatedTool[] = [
  { name: "rules", group: "clinical", answer: rules },
  { name: "procalcitonin", group: "clinical", answer: procalcitonin },
  { name: "imaging", group: "imaging", answer: filmReader(1) },
  { name: "secondReader", group: "imaging", answer: filmReader(2) },
  { name: "antibiogram", group: "microbiology", answer: (_patient, site) => site.antibiogram },
  { name: "rapidTests", group: "microbiology", answer: rapidTests },
];
