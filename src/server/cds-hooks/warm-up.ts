import type { HookDesk } from "../../app/types/hooks.js";

/** The vocabulary and the rules are read at first use, which takes longer than a card may. */
export async function warmUp(desk: HookDesk): Promise<void> {
  const medicine = (text: string) => ({ resourceType: "MedicationRequest", medicationCodeableConcept: { text } });
  const resources = [
    { resourceType: "Condition", code: { text: "Stage III colon cancer" } },
    { resourceType: "Observation", code: { text: "Creatinine" }, valueQuantity: { value: 2, unit: "mg/dL" } },
    { resourceType: "AllergyIntolerance", code: { text: "Penicillin" } },
    medicine("warfarin 5 mg"),
    medicine("capecitabine"),
  ];
  await desk.checkRecord({ patient: { id: "invented", server: null }, resources, lacking: [] });
}
