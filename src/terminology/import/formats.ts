import type { Format } from "./format.js";
import type { InputFile } from "./input-file.js";
import { medrt } from "./medrt.js";
import { agents, hierarchy, molecularRelations, neoplasmCore, thesaurus } from "./ncit.js";
import { obo } from "./obo.js";
import { oncotree } from "./oncotree.js";
import { inheritedStructure, typeDefinitions, typeGroups, typeStructure } from "./semantic-network.js";
import { sssom, translations } from "./sssom.js";
import { mrconso, mrrel, mrsty } from "./umls.js";

const FORMATS: readonly Format[] = [
  ...[mrconso, mrsty, mrrel],
  ...[obo, oncotree, medrt, sssom, translations],
  ...[neoplasmCore, molecularRelations, agents, hierarchy, thesaurus],
  ...[typeDefinitions, typeGroups, typeStructure, inheritedStructure],
];

export const KNOWN_FORMATS =
  "UMLS's MRCONSO, MRSTY or MRREL, OBO, OncoTree's JSON, an NCIt file, SSSOM, MED-RT's XML or the Semantic Network";

/** Tables of a UMLS release whose rows look like those of the three that are read. */
const OTHER_UMLS_TABLE = /^MR(?!CONSO|STY|REL)\w+\.RRF$/i;

export async function formatOf(file: InputFile): Promise<Format | undefined> {
  if (OTHER_UMLS_TABLE.test(file.name)) return undefined;
  const head = await file.head();
  return FORMATS.find((format) => format.recognises(head, file.name));
}
