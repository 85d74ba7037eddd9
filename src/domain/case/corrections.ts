import type { CaseFacts } from "./case-facts.js";

/** Facts that a clinician sets by hand, over what was read. A list replaces the whole list. */
export type Corrections = Partial<
  Pick<
    CaseFacts,
    | "confirmed"
    | "stage"
    | "metastatic"
    | "recurrent"
    | "resection"
    | "biomarkers"
    | "qualifiers"
    | "priorTherapy"
    | "setting"
    | "age"
    | "sex"
    | "performanceStatus"
  > & {
    /** A cancer's name or id in the terminology. */
    cancer: string;
    /** Each by its name or id in the terminology. */
    therapies: { name: string; status: CaseFacts["therapies"][number]["status"] }[];
  }
>;
