import { SETTINGS } from "../answer/names.js";
import type { Biomarker, CaseFacts, Corrections, FactName, Therapy } from "../api/types.js";
import type { Choices } from "../ui/form.js";

type Facts = Required<Corrections>;
export type Kind = keyof Facts;

/** One fact, in the strings of a form. `index` is its place where its kind is a list, and is absent for a new one. */
export interface Fact {
  kind: Kind;
  value: string;
  index?: number | undefined;
  status?: string | undefined;
  variant?: string | undefined;
}

interface Field {
  name: string;
  source: FactName;
  choices?: Choices;
  statuses?: Choices;
  hint?: string;
}

/** In the order in which a case is presented. */
export const FIELDS: Record<Kind, Field> = {
  age: { name: "Age", source: "age" },
  sex: { name: "Sex", source: "sex", choices: { female: "Female", male: "Male" } },
  cancer: { name: "Cancer", source: "cancer", hint: "Such as lung adenocarcinoma, or NSCLC." },
  confirmed: { name: "Diagnosis", source: "confirmed", choices: { true: "Confirmed", false: "Suspected" } },
  stage: { name: "Stage", source: "stage", hint: "A stage group, such as IIIB." },
  metastatic: { name: "Spread", source: "metastatic", choices: { true: "Metastatic" } },
  recurrent: { name: "Course", source: "recurrent", choices: { true: "Recurrent or progressed" } },
  resection: {
    name: "Surgery",
    source: "resection",
    choices: { resectable: "Resectable", unresectable: "Unresectable", resected: "Resected" },
  },
  biomarkers: {
    name: "Biomarker",
    source: "biomarker",
    statuses: { positive: "Positive", negative: "Negative", pending: "Pending" },
    hint: "Such as EGFR, HER2 or PD-L1.",
  },
  qualifiers: { name: "Feature", source: "qualifier", hint: "Such as brain metastases, or castration-resistant." },
  priorTherapy: { name: "History", source: "priorTherapy", choices: { true: "Prior systemic therapy" } },
  therapies: {
    name: "Therapy",
    source: "therapy",
    statuses: { received: "Received", progressed: "Progressed on", planned: "Planned" },
    hint: "A drug, a regimen or a procedure.",
  },
  performanceStatus: { name: "ECOG", source: "performanceStatus", choices: { 0: "0", 1: "1", 2: "2", 3: "3", 4: "4" } },
  setting: { name: "Setting", source: "setting", choices: SETTINGS },
};

const KINDS = Object.keys(FIELDS) as Kind[];
const FLAGS: readonly Kind[] = ["confirmed", "metastatic", "recurrent", "priorTherapy"];

export function editable(read: CaseFacts): Facts {
  const therapies = read.therapies.map(({ name, status }) => ({ name, status }));
  return { ...read, cancer: read.cancer?.name ?? "", therapies };
}

function factsOfKind(facts: Facts, kind: Kind): Fact[] {
  if (kind === "qualifiers") return facts.qualifiers.map((value, index) => ({ kind, index, value }));
  if (kind === "biomarkers" || kind === "therapies") {
    return facts[kind].map(({ name, ...rest }, index) => ({ kind, index, value: name, ...rest }));
  }
  const value = facts[kind];
  // A confirmed diagnosis is the usual case, so only a doubt is worth a chip.
  const isShown =
    kind === "confirmed" ? !value && facts.cancer !== "" : value !== null && value !== false && value !== "";
  return isShown ? [{ kind, value: String(value) }] : [];
}

export const listed = (facts: Facts): Fact[] => KINDS.flatMap((kind) => factsOfKind(facts, kind));

export function withFact(facts: Facts, { kind, value, index, status, variant }: Fact): Corrections {
  const put = <Item>(list: Item[], item: Item) => list.toSpliced(index ?? list.length, 1, item);
  if (kind === "qualifiers") return { qualifiers: [...new Set(put(facts.qualifiers, value))] };
  if (kind === "therapies")
    return { therapies: put(facts.therapies, { name: value, status: status as Therapy["status"] }) };
  if (kind === "biomarkers") {
    const marker = { name: value, status: status as Biomarker["status"], ...(variant ? { variant } : {}) };
    return { biomarkers: put(facts.biomarkers, marker) };
  }
  if (kind === "age" || kind === "performanceStatus") return { [kind]: Number(value) };
  if (kind === "stage") return { stage: value.toUpperCase() };
  return { [kind]: FLAGS.includes(kind) ? value === "true" : value };
}

export function withoutFact(facts: Facts, { kind, index }: Fact): Corrections {
  const held = facts[kind];
  if (Array.isArray(held)) return { [kind]: held.filter((_, place) => place !== index) };
  return { [kind]: FLAGS.includes(kind) ? kind === "confirmed" : null };
}

/** What a chip says, such as `Stage IV` or `EGFR positive, L858R`. */
export function factText({ kind, value, status = "", variant }: Fact, qualifierNames: Record<string, string>): string {
  const { name, choices, statuses } = FIELDS[kind];
  if (kind === "biomarkers") return `${value} ${status}${variant ? `, ${variant}` : ""}`;
  if (kind === "therapies") return `${statuses?.[status]} ${value}`;
  if (kind === "qualifiers") return Object.hasOwn(qualifierNames, value) ? String(qualifierNames[value]) : value;
  if (kind === "age") return `Age ${Number(Number(value).toFixed(1))}`;
  if (kind === "stage" || kind === "performanceStatus") return `${name} ${value}`;
  return choices?.[value] ?? value;
}
