import type { CaseFacts } from "../../domain/case/case-facts.js";
import { Note } from "../note/note.js";
import { fold } from "../note/wording.js";
import { readOtherStage, readStatedStage, stageGroup } from "../staging/staging.js";
import type { Entries } from "./entries.js";
import type { Primary } from "./primary.js";
import type { Resource, Result } from "./shapes.js";
import { firstOf, spellingsOf, termsOf, valuesOf } from "./terms.js";
import { compareTimes, timeOf } from "./time.js";

type Part = "group" | "T" | "N" | "M";

/** How an observation is named, by LOINC, SNOMED CT or a site. The first that fits is taken. */
const PARTS: [Part, RegExp][] = [
  ["T", /^primary tumou?r[. ](?:clinical|patholog|other)|\b[cp]?t (?:category|stage)\b/],
  ["N", /^regional lymph nodes[. ](?:clinical|patholog|other)|\b[cp]?n (?:category|stage)\b/],
  ["M", /^distant metastas[ie]s[. ](?:clinical|patholog|other)|\b[cp]?m (?:category|stage)\b/],
  [
    "group",
    /stage group|^(?:(?:clinical|pathologic(?:al)?|overall|cancer|tumou?r|tnm|ajcc|figo) )*stag(?:e|ing)$|\b(?:figo|ann arbor|lugano|bclc|binet|r-iss)\b/,
  ],
];
/** "cT3", "ypN1a", "T1 category", "American Joint Committee on Cancer cM0" */
const CATEGORY = /(?<![a-z])(?<prefix>[yr]?[cp])?(?<part>[tnm])(?<value>is|a|x|1mi|[0-4](?:[a-d][1-3]?)?)(?![a-z\d])/;
/** "3C", "c3C", "IIIC", "Stage 3C", "American Joint Committee on Cancer stage IIIC" */
const GROUP = /(?:^y?[cp]? ?|stage:? )(?<group>(?:iv|i{1,3}|[0-4])(?:[a-d][1-3]?)?[esx]{0,2})(?![a-z\d])/;

interface Staged {
  part: Part;
  value: string;
  prefix: string;
  time: number;
}

function partOf({ code }: Result): Part | undefined {
  return firstOf(termsOf(code), (term) => PARTS.find(([, pattern]) => pattern.test(term.toLowerCase()))?.[0]);
}

function groupIn(spellings: readonly string[], { vocabulary }: Entries): string | undefined {
  return firstOf(spellings, (spelling) => {
    const group = GROUP.exec(fold(spelling))?.groups?.group;
    return (
      readOtherStage(new Note(spelling, vocabulary)) ??
      (group && readStatedStage(new Note(`stage ${group}`, vocabulary))?.stage)
    );
  });
}

function stagedBy(result: Result, observation: Resource, primary: Primary, entries: Entries): Staged[] {
  const part = partOf(result);
  if (!part || !primary.owns(observation)) return [];
  const name = termsOf(result.code).join(" ").toLowerCase();
  const basis = /patholog|\bp[tnm]\b/.test(name) ? "p" : /clinical|\bc[tnm]\b/.test(name) ? "c" : "";
  const spellings = [...spellingsOf(result.valueCodeableConcept), ...valuesOf(result)];
  const categoryIn = (spelling: string) =>
    CATEGORY.exec(fold(spelling).replace(/^(?=\d\w?$)/, part.toLowerCase()))?.groups;
  const category = spellings.map(categoryIn).find((found) => found?.part === part.toLowerCase());
  const value = part === "group" ? groupIn(spellings, entries) : category?.value;
  if (!value && (result.valueCodeableConcept || spellings.length > 0))
    entries.tell("Skipped: a stage or a TNM category whose value could not be read");
  return value ? [{ part, value, prefix: category?.prefix ?? basis, time: timeOf(observation) }] : [];
}

/** At one time, pathology outranks the clinic, and IIIC says more than III. */
function byStanding(first: Staged, second: Staged): number {
  const isPathological = ({ prefix }: Staged) => Number(prefix.endsWith("p"));
  const detail = ({ value }: Staged) => value.length - (stageGroup(value)?.length ?? 0);
  return (
    compareTimes(first.time, second.time) ||
    isPathological(first) - isPathological(second) ||
    detail(first) - detail(second)
  );
}

/** The latest T, with the N of its own basis. Distant spread is seldom staged by pathology, so M may be of either. */
function tnmOf(staged: readonly Staged[]): string | null {
  const latest = (part: Part, basis = "") =>
    staged.findLast((each) => each.part === part && each.prefix.endsWith(basis));
  const tumour = latest("T");
  if (!tumour) return null;
  const nodes = latest("N", tumour.prefix.slice(-1)) ?? latest("N");
  const spread = spreadOf(staged);
  return `${tumour.prefix}T${tumour.value}${nodes ? `N${nodes.value}` : ""}${spread ? `M${spread}` : ""}`;
}

function spreadOf(staged: readonly Staged[]): string | undefined {
  const categories = staged.filter(({ part }) => part === "M");
  return (categories.findLast(({ value }) => value !== "x") ?? categories.at(-1))?.value;
}

interface RecordStage extends Pick<CaseFacts, "stage" | "otherStage" | "tnm"> {
  isM1: boolean;
}

/** A dated observation outranks a condition's summary, and that its display. */
export function readStage(entries: Entries, primary: Primary): RecordStage {
  const staged = entries
    .of("Observation")
    .flatMap((observation) =>
      [observation, ...(observation.component ?? [])].flatMap((result) =>
        stagedBy(result, observation, primary, entries),
      ),
    )
    .sort(byStanding);
  const summaries = primary.listings.flatMap(({ condition }) =>
    (condition.stage ?? []).flatMap(({ summary, type }): Staged[] => {
      const value = groupIn(spellingsOf(summary), entries);
      if (summary && !value) entries.tell("Skipped: a stage or a TNM category whose value could not be read");
      const prefix = /patholog/i.test(termsOf(type).join()) ? "p" : "c";
      return value ? [{ part: "group", value, prefix, time: timeOf(condition) }] : [];
    }),
  );
  const summary = summaries.sort(byStanding).at(-1)?.value;
  const displayed = primary.listings.findLast(({ said }) => said?.stageStated)?.said?.stage;
  const observed = staged.filter(({ part }) => part === "group").map(({ value }) => value);
  const groups = [displayed, summary, ...observed].flatMap((group) => group ?? []);
  const stage = groups.findLast(stageGroup) ?? null;
  if (summary && stage && stageGroup(summary) && stageGroup(summary) !== stageGroup(stage))
    entries.tell(
      `The condition's summary gives stage ${summary}, and the latest staging gives ${stage}, which was taken`,
    );
  return {
    stage,
    otherStage: groups.findLast((group) => !stageGroup(group)) ?? null,
    tnm: tnmOf(staged),
    isM1: spreadOf(staged)?.startsWith("1") ?? false,
  };
}
