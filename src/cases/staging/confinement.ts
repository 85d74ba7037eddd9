import type { CaseFacts } from "../../domain/case/case-facts.js";
import type { Note } from "../note/note.js";
import { type Span, words } from "../note/wording.js";
import { CALLED_ADVANCED } from "./advanced.js";
import { stageGroup } from "./staging.js";

/** "No brain metastases" and "no spread to the nodes" leave the rest of the body open. */
const OF_ONE_PLACE =
  "(?! (?:to|in|on|into|en|a(?! distancia)|hep\\w{5,6}|ose\\w{1,2}|pulmon\\w{2,4}|cerebral\\w{0,2}|ganglion\\w{2,4})\\b)";
const NO_SPREAD = words(
  `(?:no|without|negative for|free of) (?:(?:evidence|signs?) of )?(?:(?:\\w{3,12} ){1,2}or )?(?:distant )?(?:spread|mets|metastas[ie]s|metastatic disease)${OF_ONE_PLACE}`,
  `no distant disease|(?:has not|hasn't) (?:spread|metastasi[sz]ed)${OF_ONE_PLACE}|not metastatic|staging(?: (?:ct|pet|scans?|work-?up))?:?(?: (?:is|was|are|were))? (?:negative|clear)`,
  "(?:ct(?: and |/| \\+ )bone scans?|bone scan(?: and |/| \\+ )ct|psma[ -]pet(?:[/-]ct)?|conventional imaging):?(?: (?:is|was|are|were|both)){0,2} (?:neg(?:ative)?|clear)(?! (?:for|in|except|apart|but))",
  "c?m0|[cp]?t[0-4x][a-d]? ?n[0x]m0",
  `(?:sin|no hay) (?:evidencia de )?(?:metastasis|diseminacion|enfermedad a distancia)${OF_ONE_PLACE}|estudio de extension negativo|no metastasic[oa]`,
  "(?:无|未见|未发现|没有?)(?:明显)?(?:远处)?(?:转移|扩散)",
);

/** Beyond the organ, though not distant. */
const REGIONAL = ["locally-advanced", "borderline-resectable", "node-positive"];
/** BCLC's stages, and not the lack of metastases, say which liver cancer is localized. */
const STAGED_OTHERWISE = "hepatocellular-carcinoma";

export function findNoSpread(note: Note): Span | undefined {
  return note.find(NO_SPREAD).find((span) => note.concernsCase(span));
}

type Extent = Pick<CaseFacts, "qualifiers" | "metastatic" | "stage" | "tnm" | "resection">;

/** The qualifiers, with `localized` where the turn denies any spread, and without it once the cancer has spread. */
export function withConfinement(note: Note, lineage: readonly string[], extent: Extent): string[] {
  const { qualifiers, metastatic, stage, tnm, resection } = extent;
  if (metastatic || qualifiers.includes("locally-advanced") || qualifiers.includes(CALLED_ADVANCED))
    return qualifiers.filter((id) => id !== "localized");
  if (lineage.length === 0 || lineage.includes(STAGED_OTHERWISE) || qualifiers.includes("localized")) return qualifiers;
  const isAdvanced =
    resection === "unresectable" ||
    /^(?:III|IV)$/.test(stageGroup(stage) ?? "") ||
    tnm?.includes("T4") ||
    qualifiers.some((id) => REGIONAL.includes(id));
  const denial = findNoSpread(note);
  if (isAdvanced || !denial) return qualifiers;
  note.trail.cite("qualifier localized", denial);
  return [...qualifiers, "localized"];
}
