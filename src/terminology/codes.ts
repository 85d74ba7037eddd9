/** The ways in which OBO files, mappings and UMLS write the name of one code system. */
const ALIASES = new Map([
  ["NCI", "NCIT"],
  ["UMLS_CUI", "UMLS"],
  ["MSH", "MESH"],
  ["MIM", "OMIM"],
  ["HPO", "HP"],
  ["ORPHANET", "ORDO"],
  ["MED-RT", "MEDRT"],
  ["SCTID", "SNOMEDCT"],
  ["RXCUI", "RXNORM"],
]);

/** Whose code and name a merged concept takes, the first first. */
const PRECEDENCE = ["NCIT", "DOID", "MONDO", "UMLS", "ONCOTREE", "RXNORM", "MEDRT", "MESH"];

/** Systems with a code for each concept. A classification such as ICD puts many diseases under one. */
const IDENTIFYING = new Set([...PRECEDENCE, "OMIM", "ORDO", "HP", "HGNC", "CHEBI", "DRUGBANK", "SNOMEDCT"]);

/** "DOID:3910", or an address that ends as "/DOID_3910" does. */
const CODE = /^(?:https?:\/\/\S+\/([A-Za-z]+)_(\S+)|(?!https?:)([A-Za-z][\w.-]*):(\S+))$/;

export function codeIn(system: string, local: string): string {
  const upper = system.toUpperCase();
  const known = ALIASES.get(upper) ?? (upper.startsWith("SNOMED") ? "SNOMEDCT" : upper);
  // UMLS gives HPO's and HGNC's codes with their prefix.
  return local.startsWith(`${known}:`) ? local : `${known}:${local}`;
}

/** Null for what is no code. */
export function parseCode(written: string): string | null {
  const match = CODE.exec(written);
  return match && codeIn(match[1] ?? match[3] ?? "", match[2] ?? match[4] ?? "");
}

export function systemOf(code: string): string {
  return code.slice(0, code.indexOf(":"));
}

export function isIdentifying(code: string): boolean {
  return IDENTIFYING.has(systemOf(code));
}

export function byPrecedence(first: string, second: string): number {
  const place = (code: string) => PRECEDENCE.indexOf(systemOf(code)) + 1 || PRECEDENCE.length + 1;
  return place(first) - place(second) || (first < second ? -1 : Number(first > second));
}
