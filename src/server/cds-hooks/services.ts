const OF_PATIENT = "patient={{context.patientId}}";

/** The parts of a record, by prefetch key. The queries keep to the subset that the specification recommends. */
export const RECORD_PARTS = {
  patient: { name: "age and sex", query: "Patient/{{context.patientId}}" },
  conditions: { name: "conditions", query: `Condition?${OF_PATIENT}` },
  medicationRequests: { name: "prescriptions", query: `MedicationRequest?${OF_PATIENT}` },
  medicationStatements: { name: "reported medicines", query: `MedicationStatement?${OF_PATIENT}` },
  medicationAdministrations: { name: "doses given", query: `MedicationAdministration?${OF_PATIENT}` },
  allergies: { name: "allergies", query: `AllergyIntolerance?${OF_PATIENT}` },
  observations: { name: "laboratory and gene results", query: `Observation?${OF_PATIENT}` },
  procedures: { name: "procedures", query: `Procedure?${OF_PATIENT}` },
} as const;

export type RecordPart = keyof typeof RECORD_PARTS;

const ALL_PARTS = Object.keys(RECORD_PARTS) as RecordPart[];
const ORDER_PARTS = ALL_PARTS.filter((part) => part !== "procedures");
const ORDER_CHECKS = "for interactions, allergies, pharmacogenes and kidney, liver and QT cautions.";

export interface HookService {
  hook: "patient-view" | "order-select" | "order-sign";
  title: string;
  description: string;
  parts: RecordPart[];
}

/** Each one's id is its hook. */
export const HOOK_SERVICES: readonly HookService[] = [
  {
    hook: "patient-view",
    title: "OncoAgent: alerts and consultation",
    description:
      "Oncological emergencies and medicine findings in the record, and a link to the patient's consultation.",
    parts: ALL_PARTS,
  },
  {
    hook: "order-select",
    title: "OncoAgent: check of the selected medicines",
    description: `Checks the newly selected medicine orders ${ORDER_CHECKS}`,
    parts: ORDER_PARTS,
  },
  {
    hook: "order-sign",
    title: "OncoAgent: check of the medicines to sign",
    description: `Checks every draft medicine order ${ORDER_CHECKS}`,
    parts: ORDER_PARTS,
  },
];

export function discovery(): object {
  const services = HOOK_SERVICES.map(({ parts, ...service }) => ({
    id: service.hook,
    ...service,
    prefetch: Object.fromEntries(parts.map((part) => [part, RECORD_PARTS[part].query])),
    usageRequirements: "FHIR R4. Send a signed JWT. What is not prefetched is read only from a listed FHIR server.",
  }));
  return { services };
}
