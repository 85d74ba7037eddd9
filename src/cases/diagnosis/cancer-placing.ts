import type { Note } from "../note/note.js";
import { cancerOfSite, loadSites, type SiteMention } from "../note/sites.js";
import { words } from "../note/wording.js";
import { type Candidate, PATHOLOGY } from "./cancer-weights.js";
import { subtypeAt } from "./histology.js";

/** A "pancreatic cancer" that the pathologist calls a neuroendocrine tumour is a pancreatic neuroendocrine tumour. */
export function inItsOrgan(note: Note, candidate: Candidate, named: readonly Candidate[]): Candidate {
  if (candidate.concept.id !== "neuroendocrine-tumor" || !PATHOLOGY.test(note.before(candidate, 80))) return candidate;
  const [label] = named;
  const site =
    label && !label.isPast && loadSites().find((own) => cancerOfSite(own, note.vocabulary) === label.concept);
  const concept = site && subtypeAt(site, candidate.concept.name, note.vocabulary);
  return concept
    ? { ...candidate, concept, organ: label, weight: Math.max(candidate.weight, label.weight + 1) }
    : candidate;
}

/** The vocabulary takes "melanoma" for the skin's, but after a melanoma of the eye the bare word means that one. */
export function repeatsAnOcularMelanoma(note: Note, candidate: Candidate, named: readonly Candidate[]): boolean {
  const [first] = named;
  if (!first || !note.vocabulary.isA(first.concept.id, "uveal-melanoma")) return false;
  return candidate.concept.id === "melanoma" && note.slice(candidate) === "melanoma";
}

const GONADS: Partial<Record<string, string>> = { testicular: "testicular-cancer", ovarian: "ovarian-germ-cell-tumor" };
const GERM_CELL = ["germ-cell-tumor", "teratoma", "embryonal-carcinoma", "yolk-sac-tumor"];
const MIXED = words("mixed|embryonal|yolk sac|teratoma");

/** "Orchiectomy: mixed germ cell tumor" is a testicular nonseminoma. */
export function inItsGonad(note: Note, candidate: Candidate, sites: readonly SiteMention[]): Candidate {
  if (!GERM_CELL.includes(candidate.concept.id)) return candidate;
  const organ = sites.find((mention) => GONADS[mention.site.id] && note.affirms(mention));
  const isNonseminoma = organ?.site.id === "testicular" && MIXED.test(note.slice(note.around(candidate, 20)));
  const concept = organ && note.vocabulary.get(isNonseminoma ? "nonseminoma" : (GONADS[organ.site.id] ?? ""));
  return concept ? { ...candidate, concept, organ } : candidate;
}

const EXTRANODAL = words("malt(?:oma)?|extranodal|mucosa-associated");

/** A MALT lymphoma is gastric where the stomach is the first organ that the note names. */
export function inTheStomach(note: Note, candidate: Candidate, sites: readonly SiteMention[]): Candidate {
  if (candidate.concept.id !== "marginal-zone-lymphoma" || !EXTRANODAL.test(note.folded)) return candidate;
  const organ = sites.find((mention) => note.affirms(mention));
  const concept = organ?.site.id === "gastric" && note.vocabulary.get("gastric-malt-lymphoma");
  return organ && concept ? { ...candidate, concept, organ } : candidate;
}
