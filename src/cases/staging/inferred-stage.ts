import type { CaseFacts } from "../../domain/case/case-facts.js";
import type { Note } from "../note/note.js";
import { type Span, words } from "../note/wording.js";
import { findNoSpread } from "./confinement.js";
import { groupProstateCancer, readProstateFindings } from "./prostate.js";
import { groupOfCategories, type StagedPatient } from "./stage-groups.js";
import { stageGroup } from "./staging.js";
import { type Categories, categoriesOf, type StatedTnm } from "./tnm.js";
import { breastTumourBySize } from "./tumour-size.js";

interface LocalExtent extends StagedPatient {
  /** What this turn states, in text order. */
  stated: readonly StatedTnm[];
  tnm: CaseFacts["tnm"];
  /** The tumour is the first one, and no drug has shrunk it. */
  isAsFound: boolean;
}

interface InferredStage {
  stage: string;
  /** The words of this turn that it rests on, beside the TNM and the qualifiers. */
  spans: Span[];
}

const CONFINED = words("locali[sz]ed|localizado|(?:organ|gland)[ -]confined|confined to the (?:prostate|gland)");

/** Categories after neoadjuvant therapy or at a recurrence give no stage, so those from before it are taken. */
function untreatedCategories({ stated, tnm, qualifiers }: LocalExtent): Categories | null {
  const isUntreated = ({ prefix }: Categories) => !/^[yr]/.test(prefix);
  const categories = [tnm, ...stated.map(({ written }) => written).reverse()].map(categoriesOf).find(isUntreated);
  if (!categories || (categories.nodes && categories.nodes !== "Nx")) return categories ?? null;
  if (qualifiers.includes("node-positive")) return { ...categories, nodes: "N+" };
  return qualifiers.includes("node-negative") ? { ...categories, nodes: "N0" } : categories;
}

/**
 * The stage group that follows from T and N, for a cancer that has not spread. It replaces an earlier turn's stated
 * stage only where this turn gives categories that lead to another group.
 */
export function regroup(
  note: Note,
  extent: LocalExtent,
  earlier: Pick<CaseFacts, "stage" | "stageStated">,
): string | null {
  const inferred = inferStage(note, extent) ?? (earlier.stage ? null : stageBySize(note, extent));
  if (!inferred) return null;
  if (earlier.stageStated && (extent.stated.length === 0 || stageGroup(inferred.stage) === stageGroup(earlier.stage)))
    return null;
  note.trail.cite("stage", ...inferred.spans);
  note.trail.derive("stage", "qualifier node-positive", "qualifier node-negative");
  if (!/^[yr]/.test(extent.tnm ?? "")) note.trail.derive("stage", "tnm");
  return inferred.stage;
}

function inferStage(note: Note, extent: LocalExtent): InferredStage | null {
  const categories = untreatedCategories(extent);
  if (!categories) return null;
  if (extent.lineage.includes("prostate-cancer")) return prostateStage(note, categories);
  const isBlank = categories.tumour === null && categories.nodes === null;
  const stage = isBlank ? null : groupOfCategories(categories, extent);
  const used = extent.stated.findLast(({ written }) => !/^[yr]/.test(written));
  return stage ? { stage, spans: used ? [used.match] : [] } : null;
}

function stageBySize(note: Note, extent: LocalExtent): InferredStage | null {
  const { lineage, qualifiers, tnm, isAsFound } = extent;
  const isInvasive = lineage.includes("breast-cancer") && !lineage.includes("ductal-carcinoma-in-situ");
  const size = isInvasive && isAsFound && !tnm && qualifiers.includes("node-negative") && breastTumourBySize(note);
  const stage = size && groupOfCategories({ prefix: "", tumour: size.tumour, nodes: "N0" }, extent);
  return size && stage ? { stage, spans: [size.span] } : null;
}

function prostateStage(note: Note, { tumour, nodes, prefix }: Categories): InferredStage | null {
  if (nodes && /[1+]/.test(nodes)) return { stage: "IVA", spans: [] };
  const findings = readProstateFindings(note);
  const { stage, risk } = groupProstateCancer(findings, tumour, prefix);
  // Below high risk the nodes are not imaged, and count as clear. Above, a scan that finds no spread has seen them.
  const isNodeNegative =
    nodes === "N0" ||
    (nodes === null && findNoSpread(note) !== undefined) ||
    (risk !== null && risk !== "high-risk") ||
    note.findAffirmed(CONFINED).length > 0;
  return stage && isNodeNegative ? { stage, spans: findings.spans } : null;
}

/** The risk group of a prostate cancer that has neither spread nor come back. */
export function inferProstateRisk(note: Note, tnm: string | null): { id: string; spans: Span[] } | null {
  const findings = readProstateFindings(note);
  const { tumour, prefix } = categoriesOf(tnm);
  const [confined] = tumour ? [] : note.findAffirmed(CONFINED);
  const { risk } = groupProstateCancer(findings, confined ? "T2" : tumour, prefix);
  return risk ? { id: risk, spans: [...findings.spans, ...(confined ? [confined] : [])] } : null;
}
