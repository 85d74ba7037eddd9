import type { Policy } from "../domain/tools/fusion.js";
import type { Network } from "./network.js";
import type { Random } from "./random.js";

export const BATCH = 32;
/** Of the simple pool's own few numbers, such as a tool's standing score, and of the layers that the heads read. */
const LIGHT_RESTRAINT = 4;

/** How firmly the weights are held, each in cases' worth: the same restraint matters less as the cases grow. */
export interface Restraint {
  /** Of the layers that act as a logistic regression does. */
  linear: number;
  /** Of those that make trust depend on the case. */
  attention: number;
}

/** What the phases of one training share. */
export interface Run {
  network: Network;
  random: Random;
  cases: number;
  restraint: Restraint;
  /** The weights that a continued policy is held to. A new one is held to the simple pool, at zero. */
  anchor: Policy["weights"] | null;
  calibrating: boolean;
}

/** Spends the gradient of one batch on the attention's layers. */
export function stepAttention({ network, cases, restraint, anchor }: Run, rate: number): void {
  const share = BATCH / cases;
  for (const [name, layer] of network.layers) {
    if (layer === network.controller.body || layer === network.controller.heads) continue;
    const isLinear = name === "prior" || name.startsWith("mixing");
    const isHidden = name === "context" || name === "encoder";
    const strength = isLinear ? restraint.linear : isHidden ? LIGHT_RESTRAINT : restraint.attention;
    layer.restrain(share * strength, share * (isLinear ? strength : LIGHT_RESTRAINT), anchor?.[name]);
    layer.step(rate);
  }
}
