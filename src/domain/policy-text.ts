import type { Policy } from "./fusion.js";
import { counted } from "./wording.js";

const CASES = { simulation: "simulated case", log: "logged case", feedback: "judged consultation" };

/** `4,000 simulated cases, then 120 judged consultations` */
export function trainingText(trainedOn: Policy["trainedOn"]): string {
  return trainedOn.map(({ source, episodes }) => counted(episodes, CASES[source])).join(", then ");
}
