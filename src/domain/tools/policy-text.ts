import { counted } from "../text/wording.js";
import type { Policy } from "./fusion.js";

const CASES = { simulation: "simulated case", log: "logged case", feedback: "judged consultation" };

/** `4,000 simulated cases, then 120 judged consultations` */
export function trainingText(trainedOn: Policy["trainedOn"]): string {
  return trainedOn.map(({ source, episodes }) => counted(episodes, CASES[source])).join(", then ");
}
