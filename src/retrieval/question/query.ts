import { z } from "zod";
import { describeBiomarker } from "../../applicability/biomarkers.js";
import { SETTING_NAMES, settingOf } from "../../applicability/setting.js";
import { answerKind, type CaseFacts } from "../../domain/case/case-facts.js";
import { isSpecific, type Vocabulary } from "../../domain/library/vocabulary.js";
import { readPatternRules } from "../../domain/rules.js";
import { searchTerms } from "../../domain/text/search-terms.js";
import { readYamlResource } from "../../domain/yaml-resources.js";
import { Wanted } from "./wanted.js";

/** One search, as the encoders and as BM25 take it. */
export interface Query {
  text: string;
  terms: string[];
}

const wordsSchema = z.strictObject({
  filler: z.string(),
  shorthand: z.record(z.string(), z.string()),
  abbreviations: z.record(z.string(), z.string()),
});

/** The encoders read some 100 tokens of a query, and BM25's time grows with each term. */
const LONGEST_QUERY = 400;
const MOST_TERMS = 60;

const PLACEHOLDER = /\[[A-Z][A-Z_\d ]*\]/g;

/** Turns a case into queries, in the library's words. */
export class QueryWriter {
  private readonly filler: Set<string>;
  private readonly shorthand: Map<string, string>;
  private readonly abbreviations: [string, string][];
  private readonly rewrites = readPatternRules("question-rewrites.yaml");

  constructor(private readonly vocabulary: Vocabulary) {
    const words = wordsSchema.parse(readYamlResource("rules/question-words.yaml"));
    this.filler = new Set(words.filler.split(/\s+/));
    this.shorthand = new Map(Object.entries(words.shorthand));
    this.abbreviations = Object.entries(words.abbreviations);
  }

  /** The question with enough of the case to stand alone. */
  first(text: string, facts: CaseFacts): Query {
    const isFactual = answerKind(facts) === "factual";
    const asked = this.asked(text, facts);
    const question = this.inLibraryWords(isFactual ? this.withClinicalWords(asked) : asked);
    if (isFactual) {
      const namesCancer = this.vocabulary.find(question).some(({ concept }) => concept.kind === "cancer");
      const whole = this.withAbbreviations(
        facts.cancer && !namesCancer ? `${facts.cancer.name}: ${question}` : question,
      );
      return this.query(whole, `${whole} ${asked}`);
    }
    const whole = `${this.summary(facts)}. ${/[^\p{Script=Latin}\P{L}]/u.test(question) ? "" : question}`.trim();
    return this.query(whole, `${whole} ${text.length <= 1.5 * LONGEST_QUERY ? this.inLibraryWords(text) : ""}`);
  }

  /** The second try keeps what is asked and drops the story around it, which is what most often misleads. */
  rewritten(first: Query, facts: CaseFacts): Query {
    if (answerKind(facts) !== "factual") {
      const subject = `${facts.question.kind === "workup" ? "diagnosis" : "treatment"} of ${facts.cancer?.name}`;
      return this.query(subject, subject);
    }
    const sentences = first.text.split(/(?<=[.?!]) /);
    const asked = sentences.filter((sentence) => sentence.endsWith("?")).join(" ");
    // "What dose was studied?" means nothing without its story.
    const standsAlone = this.vocabulary.find(asked).some(({ concept }) => isSpecific(concept));
    const core =
      standsAlone && asked !== first.text
        ? `${facts.cancer?.name ?? "cancer"}: ${asked}`
        : this.contentTerms(first.text).join(" ");
    return this.query(core, core);
  }

  /** Null unless the query asks what to do about a complaint. */
  remedy({ text }: Query): Query | null {
    const { remedy } = new Wanted(text, this.vocabulary);
    return remedy ? this.query(remedy, remedy) : null;
  }

  contentTerms(text: string): string[] {
    return [...new Set(searchTerms(text.replace(PLACEHOLDER, " ")))].filter((term) => !this.filler.has(term));
  }

  private query(text: string, words: string): Query {
    return { text: text.slice(0, LONGEST_QUERY), terms: this.contentTerms(words).slice(0, MOST_TERMS) };
  }

  private asked(text: string, facts: CaseFacts): string {
    const standsAlone = facts.question.kind !== "factual" && facts.cancer !== null;
    return standsAlone || text.length > LONGEST_QUERY ? facts.question.text.slice(-LONGEST_QUERY) : text;
  }

  /** `first-line treatment of metastatic stage IV lung adenocarcinoma, EGFR L858R` */
  private summary(facts: CaseFacts): string {
    if (facts.question.kind === "workup") return `diagnostic evaluation and biopsy of suspected ${facts.cancer?.name}`;
    const setting = settingOf(facts);
    const isOrdinaryStart = setting === "firstLine" && !facts.metastatic;
    const disease = [
      facts.recurrent && "recurrent",
      facts.metastatic ? "metastatic" : facts.resection,
      facts.stageStated && `stage ${facts.stage}`,
      facts.cancer?.name,
    ];
    const progressedOn = facts.therapies.filter(({ status }) => status === "progressed").map(({ name }) => name);
    const details = [
      ...facts.biomarkers.filter(({ status }) => status === "positive").map(describeBiomarker),
      ...facts.qualifiers
        .filter((id) => !this.vocabulary.isA(facts.cancer?.id ?? "", id))
        .map((id) => this.vocabulary.get(id)?.name)
        .filter((name) => name),
      progressedOn.length > 0 && `after ${progressedOn.join(" and ")}`,
    ];
    const what = setting && !isOrdinaryStart ? `${SETTING_NAMES[setting]} treatment` : "treatment";
    return [`${what} of ${disease.filter(Boolean).join(" ")}`, ...details].filter(Boolean).join(", ");
  }

  /** `numb feet after paclitaxel` becomes `numb feet (chemotherapy-induced peripheral neuropathy) after paclitaxel`. */
  private withClinicalWords(text: string): string {
    return this.rewrites
      .filter(({ id }) => !text.toLowerCase().includes(id))
      .reduce((written, { id, pattern }) => written.replace(pattern, (own) => `${own} (${id})`), text);
  }

  private withAbbreviations(text: string): string {
    return this.abbreviations.reduce(
      (written, [long, short]) =>
        written.replace(new RegExp(`${long.replace("-", "[- ]")}(?! \\()`, "i"), `$& (${short})`),
      text,
    );
  }

  /** Puts preferred English names for brands, short forms and other languages, and spells out shorthand. */
  private inLibraryWords(text: string): string {
    let written = "";
    let from = 0;
    const spelledOut = (words: string): string =>
      words.replace(/\p{L}+/gu, (word) => this.shorthand.get(word.toLowerCase()) ?? word);
    for (const { concept, start, end } of this.vocabulary.find(text)) {
      const own = text.slice(start, end);
      // A source may use either name, so the case's own stays beside the preferred one, unless it is a mere variant.
      const isVariant =
        concept.kind === "biomarker" ||
        concept.name.toLowerCase() === own.toLowerCase() ||
        (concept.kind !== "drug" && concept.kind !== "finding" && /^[a-z -]{9,}$/i.test(own)) ||
        own.toLowerCase().includes(concept.name.toLowerCase());
      const isForeign = /[^ -~]/.test(own) || concept.name.startsWith(own.toLowerCase());
      written += `${spelledOut(text.slice(from, start))}${isVariant ? own : isForeign ? ` ${concept.name} ` : `${own} (${concept.name})`}`;
      from = end;
    }
    return `${written}${spelledOut(text.slice(from))}`
      .replace(PLACEHOLDER, " ")
      .replace(/\s+/g, " ")
      .replace(/ ([,.?]|-(?=\w))/g, "$1")
      .trim();
  }
}
