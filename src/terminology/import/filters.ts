import { OncoAgentError } from "../../domain/errors.js";
import type { ConceptStore, ImportFilters } from "../../domain/stores/concept-store.js";
import { typeCode } from "../semantic-types.js";
import type { RowFilters } from "./format.js";
import type { InputFile } from "./input-file.js";
import { languageCode } from "./languages.js";
import { conceptsOfTypes } from "./umls.js";

/** The network has 127. */
const MOST_TYPES = 200;

export function describeFilters({ sources, languages, semanticTypes }: ImportFilters): string {
  return Object.entries({ sources, languages, types: semanticTypes })
    .flatMap(([label, values]) => (values?.length ? `${label} ${values.join(",")}` : []))
    .join("; ");
}

/** The type and those under it, by id and by name, in upper case. */
async function withSubtypes(type: string, store: ConceptStore): Promise<string[]> {
  const codes = new Set([typeCode(type), typeCode(type.toUpperCase())]);
  for (const code of codes) {
    for (const alias of (await store.concepts([code])).get(code)?.codes ?? []) codes.add(alias);
    const { relations } = await store.details([code], MOST_TYPES);
    for (const { subject, object } of relations) if (object === code) codes.add(subject);
  }
  return [...codes].map((code) => code.slice(typeCode("").length).toUpperCase());
}

async function typeFilter(types: readonly string[], file: InputFile | undefined, store: ConceptStore) {
  if (!file) {
    throw new OncoAgentError("invalid_argument", "A filter by semantic type needs MRSTY.RRF among the files. Add it.");
  }
  const families = await Promise.all(types.map((type) => withSubtypes(type, store)));
  const { has, met } = await conceptsOfTypes(file, new Set(families.flat()));
  const unmet = types.find((_, index) => !families[index]?.some((type) => met.has(type)));
  if (unmet === undefined) return has;
  const message = `No concept in ${file.name} has the semantic type "${unmet}". For a group, first import the Semantic Network.`;
  throw new OncoAgentError("invalid_argument", message);
}

export async function rowFilters(
  { sources, languages, semanticTypes }: ImportFilters,
  typesFile: InputFile | undefined,
  store: ConceptStore,
): Promise<RowFilters> {
  return {
    sources: sources?.length ? new Set(sources.map((source) => source.toUpperCase())) : undefined,
    languages: languages?.length ? new Set(languages.map(languageCode)) : undefined,
    hasWantedType: semanticTypes?.length ? await typeFilter(semanticTypes, typesFile, store) : undefined,
  };
}
