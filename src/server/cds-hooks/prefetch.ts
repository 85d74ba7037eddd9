import { isObject } from "../../cases/fhir/shapes.js";
import type { FhirReader } from "./fhir-server.js";
import type { HookRequest } from "./requests.js";
import { RECORD_PARTS, type RecordPart } from "./services.js";

type Json = Record<string, unknown>;

const MOST_PAGES = 20;

const objectsIn = (list: unknown): Json[] => [list].flat().filter(isObject);
const isNext = ({ relation }: Json): boolean => relation === "next";

function isData(value: unknown): value is Json {
  return isObject(value) && typeof value.resourceType === "string" && value.resourceType !== "OperationOutcome";
}

/** A search that failed in part says so among its entries. */
function hasFailedInPart({ entry }: Json): boolean {
  return objectsIn(entry)
    .flatMap(({ resource }) =>
      isObject(resource) && resource.resourceType === "OperationOutcome" ? objectsIn(resource.issue) : [],
    )
    .some(({ severity, code }) => severity === "error" || severity === "fatal" || code === "incomplete");
}

async function pagesFrom(first: unknown, read: FhirReader): Promise<{ pages: Json[]; isWhole: boolean }> {
  const pages: Json[] = [];
  let page = first;
  while (isData(page)) {
    const { link, ...content } = page;
    pages.push(content);
    const next = objectsIn(link).find(isNext);
    if (!next) return { pages, isWhole: !pages.some(hasFailedInPart) };
    page = pages.length < MOST_PAGES ? await read(String(next.url)) : undefined;
  }
  return { pages, isWhole: false };
}

interface Gathered {
  resources: Json[];
  /** The parts that could not be had, or not whole. */
  lacking: RecordPart[];
}

/** As the specification has it: null is "no data", an absent key is fetched, and an OperationOutcome is not asked again. */
export async function gather(request: HookRequest, parts: readonly RecordPart[], read: FhirReader): Promise<Gathered> {
  const prefetch = request.prefetch ?? {};
  const gathering = parts.map(async (part) => {
    if (prefetch[part] === null) return { part, pages: [], isWhole: true };
    const query = RECORD_PARTS[part].query.replace("{{context.patientId}}", request.context.patientId);
    return { part, ...(await pagesFrom(prefetch[part] ?? (await read(query)), read)) };
  });
  const gathered = await Promise.all(gathering);
  const unasked = Object.entries(prefetch).flatMap(([key, value]) =>
    isData(value) && !parts.some((part) => part === key) ? [value] : [],
  );
  return {
    resources: [...gathered.flatMap(({ pages }) => pages), ...unasked],
    lacking: gathered.flatMap(({ part, isWhole }) => (isWhole ? [] : part)),
  };
}
