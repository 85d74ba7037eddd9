import type { Check } from "../../applicability/check.js";
import type { PatientFit } from "../../applicability/patient-fit.js";

/** `no known visceral metastases`, `without liver metastases`. Most trials leave out brain metastases, which says little. */
const WITHOUT_SPREAD = /\b(?:no|without) (?:known |evidence of )?(visceral|liver|lung) (?:metastas|disease)/i;

const VISCERA = ["liver", "lung", "brain", "peritoneal"];

export function isExclusion({ verdict, requires }: Check): boolean {
  return verdict === "conflict" && requires.startsWith("patients without ");
}

/** `Do not give it to patients with dMMR tumours` bars one whose case shows all that it names. */
export function checkProhibitions(prohibitions: readonly string[], fit: PatientFit): Check[] {
  return prohibitions.flatMap((words): Check[] => {
    const named = fit.ofHeadings([words]).filter(({ aspect }) => aspect === "biomarker" || aspect === "qualifier");
    if (named.length === 0 || named.some(({ verdict }) => verdict !== "match")) return [];
    const whom = named.map(({ requires }) => requires).join(" and ");
    return [{ aspect: "history", verdict: "conflict", requires: "others", found: `the source forbids it in ${whom}` }];
  });
}

const AFTER_BIRTH = /\b(?:after (?:delivery|birth)|post-?partum)\b/i;

/** What a guideline puts off until the birth is not for a patient who is still pregnant. */
export function checkPregnancy(about: readonly string[], { facts }: PatientFit): Check[] {
  if (!facts.qualifiers.includes("pregnant") || !about.some((words) => AFTER_BIRTH.test(words))) return [];
  const requires = "patients who have given birth";
  return [{ aspect: "qualifier", verdict: "conflict", requires, found: "this one is pregnant" }];
}

/** A study that left out patients with a site of spread says nothing for one who has it. */
export function checkExclusions(about: readonly string[], { facts }: PatientFit): Check[] {
  return about.flatMap((words): Check[] => {
    const excluded = /\bwith (?:or|and) without\b/.test(words)
      ? undefined
      : WITHOUT_SPREAD.exec(words)?.[1]?.toLowerCase();
    const site = (excluded === "visceral" ? VISCERA : [excluded]).find((own) =>
      facts.qualifiers.includes(`${own}-metastases`),
    );
    const requires = `patients without ${excluded} metastases`;
    return site
      ? [{ aspect: "qualifier", verdict: "conflict", requires, found: `this one has ${site} metastases` }]
      : [];
  });
}
