import { patientId } from "../../app/patient-ids.js";
import type { Desk } from "../../app/types/desk.js";
import type { Asking } from "../../app/types/views.js";

/** Refuses what would fail before it takes a place in the queue, and gives the thread that it follows up on. */
export async function checkedThread(desk: Desk, asking: Asking): Promise<string | null> {
  const ofRecord = await desk.checkAsking(asking);
  if ("consultation" in asking) return (await desk.consultation(asking.consultation)).patient;
  return asking.patient === undefined ? ofRecord : patientId(asking.patient);
}
