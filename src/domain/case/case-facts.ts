export interface Biomarker {
  /** An HGNC symbol, or ER, PR, HER2, PD-L1, MSI-H, TMB-H or HRD. */
  name: string;
  status: "positive" | "negative" | "pending";
  /** Such as `L858R`, `exon 19 deletion`, `low` for HER2-low, or `60%` for PD-L1. */
  variant?: string;
}

export interface Cancer {
  /** The vocabulary's concept id. */
  id: string;
  name: string;
  code: string | null;
}

/** A drug, regimen or procedure that the patient has had, or is about to have, for this cancer. */
export interface Therapy {
  id: string;
  name: string;
  status: "received" | "progressed" | "planned";
}

/** What the question wants treatment for. */
export type Setting = "neoadjuvant" | "adjuvant" | "firstLine" | "maintenance" | "laterLine";

export interface Question {
  /** The sentences of the latest turn that ask something, or the whole turn where it is short. */
  text: string;
  /**
   * `management` asks what to do for this patient's cancer. `workup` is about a patient whose cancer is only
   * suspected. `factual` is all else: a trial's figures, a side effect, a symptom's care, a general question.
   */
  kind: "management" | "workup" | "factual";
}

export type FactName =
  | "cancer"
  | "histology"
  | "confirmed"
  | "stage"
  | "otherStage"
  | "tnm"
  | "metastatic"
  | "recurrent"
  | "resection"
  | "biomarker"
  | "qualifier"
  | "therapy"
  | "priorTherapy"
  | "setting"
  | "age"
  | "sex"
  | "performanceStatus";

/** Words that a fact was read from. An inferred fact has the words of what it was inferred from. */
export interface FactSource {
  /** A `histology` is a cell type that is stated apart from the cancer's name. */
  fact: FactName;
  /** As text: the id of a cancer, qualifier or therapy, `EGFR positive L858R`, `IIIB`, `true`. */
  value: string;
  turn: number;
  /** Offsets into the redacted text of that turn, in UTF-16 units. */
  start: number;
  end: number;
  words: string;
}

/** What is known of a patient after a turn, earlier turns included. */
export interface CaseFacts {
  cancer: Cancer | null;
  /** A stated diagnosis counts as confirmed, unless it is called suspected or unbiopsied. */
  confirmed: boolean;
  /** A Roman stage group, such as `IIIB`, or `0`. Distant metastases make it `IV`. */
  stage: string | null;
  /** False where the stage was inferred, as from "bone mets" or from TNM. */
  stageStated: boolean;
  /** A stage in a system without Roman groups, such as `BCLC B`, `Binet C` or `INRG L2`. */
  otherStage: string | null;
  /** The categories as last stated, such as `cT3N1M0`. */
  tnm: string | null;
  metastatic: boolean;
  /** The disease has come back, or has progressed on treatment. */
  recurrent: boolean;
  /** Whether the tumour is resectable, is not (or the patient is inoperable), or has been resected. */
  resection: "resectable" | "unresectable" | "resected" | null;
  biomarkers: Biomarker[];
  /** Ids of the qualifier concepts that hold, such as `castration-resistant` or `brain-metastases`. */
  qualifiers: string[];
  /** Prior systemic therapy for this cancer. */
  priorTherapy: boolean;
  therapies: Therapy[];
  setting: Setting | null;
  age: number | null;
  sex: "female" | "male" | null;
  /** ECOG, 0 to 4. */
  performanceStatus: number | null;
  question: Question;
  /** The latest turn's place in its thread, from 1. */
  turn: number;
  sources: FactSource[];
  /** Where the turn only supposes some of this ("what if it were stage III?"): what the next turn starts from. */
  actual?: CaseFacts;
}

/** A question about a patient whose cancer is not known can only be answered as a factual one. */
export function answerKind(facts: CaseFacts): Question["kind"] {
  return facts.cancer ? facts.question.kind : "factual";
}
