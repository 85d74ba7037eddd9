import type { Check } from "../applicability/check.js";
import type { PatientFit } from "../applicability/patient-fit.js";

/** `no known visceral metastases`, `without liver metastases`. Most trials leave out brain metastases, which says little. */
const WITHOUT_SPREAD = /\b(?:no|without) (?:known |evidence of )?(visceral|liver|lung) (?:metastas|disease)/i;

const VISCERA = ["liver", "lung", "brain", "peritoneal"];

export function isExclusion({ verdict, requires }: Check): boolean {
  return verdict === "conflict" && requires.startsWith("patients without ");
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
