import type { Check } from "../../applicability/check.js";
import type { PatientFit } from "../../applicability/patient-fit.js";
import { settingOf } from "../../applicability/setting.js";
import { stageLists } from "../../applicability/stages.js";
import { populationWording } from "../../applicability/wording.js";
import { EXTENTS } from "../../domain/library/population.js";
import { withoutAsides } from "../../domain/text/asides.js";
import { searchTerms } from "../../domain/text/search-terms.js";
import { isTherapy } from "../therapies/therapy-phrases.js";
import { TUMOUR_CATEGORY } from "../tumour-categories.js";
import { stanceWording } from "../wording.js";

export const AS_QUOTED = "the patients that the quote describes";

/** Whom advice is for, up to the verb, a reason or the next clause: `for tumours with greater curvature invasion`. */
const WHOM =
  /\b(?:for|after|in(?= (?:\w+ )?(?:patients|those|women|men|cases)\b)) (.+?)(?=[,;:]| (?:is|are|should|may|can|because|since|based|as|and (?:an?|the)) |\W*$)/g;

/** A heading for what follows one finding: `Treatment after a positive margin`. */
const HEADS_SEQUEL = /^(?:\w+ )?(?:treatments?|management|therapy) (?:after|following) (.+)/i;

const RELAPSE = /^(?:recurr|relaps|progress)/i;

const READ_ELSEWHERE = [...EXTENTS, "firstLine", "laterLine", "adjuvant", "neoadjuvant", "maintenance"] as const;

/** The words of a condition that no other check reads: not its cancer, stage, line, biomarker or therapy. */
function unreadWords(condition: string, { facts, vocabulary }: PatientFit): string[] {
  const read = vocabulary
    .find(condition)
    .filter(
      ({ concept }) =>
        ["cancer", "biomarker"].includes(concept.kind) ||
        isTherapy(concept, vocabulary) ||
        facts.qualifiers.some((own) => vocabulary.isA(own, concept.id)),
    );
  const blanked = [...read, ...stageLists(condition)].reduce(
    (text, { start, end }) => text.slice(0, start) + " ".repeat(end - start) + text.slice(end),
    condition,
  );
  const patterns = [TUMOUR_CATEGORY, ...READ_ELSEWHERE.map((id) => new RegExp(populationWording(id), "giu"))];
  const rest = patterns.reduce((text, pattern) => text.replace(pattern, " "), blanked);
  return (rest.match(/[\p{L}\d][\p{L}\d-]+/gu) ?? []).filter(
    (word) => /\p{L}/u.test(word) && !stanceWording("sets-no-condition").test(word),
  );
}

function isSaid(word: string, { facts }: PatientFit): boolean {
  if (RELAPSE.test(word)) return facts.recurrent;
  const said = searchTerms([facts.question.text, ...facts.sources.map(({ words }) => words)].join(" ")).join(" ");
  return ` ${said}`.includes(` ${searchTerms(word).join(" ")}`);
}

/** Advice on a condition that the case gives no sign of. */
export function isUnmet({ requires, verdict }: Check): boolean {
  return requires === AS_QUOTED && verdict === "unlikely";
}

function conditionCheck(verdict: Check["verdict"]): Check[] {
  return [{ aspect: "qualifier", verdict, requires: AS_QUOTED, found: "" }];
}

/** Whether a heading says whom its section is about. A line of therapy alone does not, nor a clinical question. */
export function namesPatients(headings: readonly string[], fit: PatientFit): boolean {
  return fit
    .ofHeadings(headings.filter((heading) => !heading.endsWith("?")))
    .some(({ aspect }) => aspect !== "setting");
}

/**
 * A guideline in prose says whom its advice is for in the sentence, and often in words that we have no fact for. The
 * case must then have those words too. Where a heading names the patients, the sentence only adds detail.
 */
export function checkCondition(sentence: string, headings: readonly string[], fit: PatientFit): Check[] {
  const sequel = unreadWords(HEADS_SEQUEL.exec(withoutAsides(headings.at(-1) ?? ""))?.[1] ?? "", fit);
  if (namesPatients(headings, fit) || !stanceWording("gives-advice").test(sentence)) return [];
  if (sequel.length > 0) return conditionCheck(sequel.some((word) => isSaid(word, fit)) ? "match" : "unlikely");
  const unread = [...withoutAsides(sentence).matchAll(WHOM)].flatMap(([, whom = ""]) => unreadWords(whom, fit));
  if (unread.length === 0) return [];
  if (RELAPSE.test(unread[0] ?? "") && !fit.facts.recurrent && settingOf(fit.facts) !== "laterLine")
    return [
      { aspect: "state", verdict: "conflict", requires: "recurrent disease", found: "this case is not recurrent" },
    ];
  // "With invasion" and "without invasion" hold the same words, so these never make a match.
  return conditionCheck(unread.every((word) => isSaid(word, fit)) ? "likely" : "unlikely");
}
