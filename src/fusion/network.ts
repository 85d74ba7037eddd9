import type { Policy } from "../domain/tools/fusion.js";
import { Attention } from "./attention.js";
import { Controller } from "./controller.js";
import type { Frame } from "./features.js";
import type { Layer } from "./layer.js";
import { Random } from "./random.js";

const DIGITS = 5;

/** A policy's layers. With no weights given, its heads are zero: it weighs all tools alike and calls them all. */
export class Network {
  readonly attention: Attention;
  readonly controller: Controller;
  /** By their names in a policy file. */
  readonly layers: Map<string, Layer>;

  constructor(
    readonly frame: Frame,
    start: { weights: Policy["weights"] } | { seed: number },
  ) {
    this.attention = new Attention(frame);
    this.controller = new Controller(frame);
    const { context, encoder, prior, independence, seats } = this.attention;
    const { body, heads } = this.controller;
    this.layers = new Map(Object.entries({ context, encoder, prior, independence, body, heads }));
    for (const [place, { embedding, head, mixing }] of seats.entries()) {
      this.layers.set(`embedding${place}`, embedding).set(`head${place}`, head).set(`mixing${place}`, mixing);
    }
    if ("weights" in start) {
      for (const [name, layer] of this.layers) layer.weights.set(start.weights[name] ?? []);
    } else {
      const random = new Random(start.seed);
      for (const layer of [context, encoder, body]) layer.randomise(random);
    }
  }

  weights(): Policy["weights"] {
    const rounded = (layer: Layer) => Array.from(layer.weights, (weight) => Number(weight.toFixed(DIGITS)) + 0);
    return Object.fromEntries([...this.layers].map(([name, layer]) => [name, rounded(layer)]));
  }
}
