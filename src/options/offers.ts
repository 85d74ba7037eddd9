import { populationWording } from "../applicability/wording.js";
import { type PassageLine, passageLines } from "../domain/passage-text.js";
import type { Vocabulary } from "../domain/vocabulary.js";
import { type Item, listedOffers, rowOffers } from "./listed.js";
import type { Offer, Passage, Sentence } from "./offer.js";
import { statedOffers } from "./stated.js";
import { therapyNamedBy } from "./therapy-names.js";
import { specificity } from "./therapy-phrases.js";
import { stanceWording } from "./wording.js";

type Line = Item & { kind: PassageLine["kind"] };

/** An item longer than a label, which speaks of a trial, is a study's report even in a list of options. */
const LONGEST_LABEL = 60;

/** Each paragraph, and each top item with those under it. */
function groupsOf(text: string): Line[][] {
  const groups: Line[][] = [];
  for (const { kind, depth, sentences } of passageLines(text)) {
    const line = {
      kind,
      depth,
      sentences: sentences.map((span) => ({ ...span, words: text.slice(span.start, span.end) })),
    };
    const last = groups.at(-1);
    if (last && depth > 0) last.push(line);
    else groups.push([line]);
  }
  return groups;
}

function introducesOptions({ words }: Sentence): boolean {
  return stanceWording("options-lead-in").test(words) && !stanceWording("not-options-lead-in").test(words);
}

/** What a passage offers, whoever the patient is. What the source marks as still under study is left out. */
export function offersIn({ text, headings, background }: Passage, vocabulary: Vocabulary): Offer[] {
  const named = therapyNamedBy(headings.at(-1) ?? "", vocabulary);
  const heading = named && specificity(named.concepts) === 2 ? named : null;
  const offers: Offer[] = [];
  let leadIn: Sentence | undefined;
  let caption: string[] = [];
  let carried = background.study;
  for (const group of groupsOf(text)) {
    const [head] = group;
    const [first] = head?.sentences ?? [];
    if (!head || !first) continue;
    if (head.kind === "row") {
      const title = [headings.at(-1), ...caption].join(" ");
      if (/\b(?:options?|recommend\w+|standard)\b/i.test(title)) offers.push(...rowOffers(first, vocabulary));
      continue;
    }
    const sentences = group.flatMap((line) => line.sentences);
    if (head.kind === "paragraph") {
      offers.push(...statedOffers(sentences, { heading, design: [], vocabulary }));
      caption = head.sentences.map(({ words }) => words);
      leadIn = head.sentences.slice(-1).find(({ words }) => words.endsWith(":"));
      continue;
    }
    const isStudy = first.words.length > LONGEST_LABEL && stanceWording("study").test(first.words);
    if (leadIn && introducesOptions(leadIn) && !isStudy) offers.push(...listedOffers(group, leadIn, vocabulary));
    else
      offers.push(
        ...statedOffers(sentences, { heading, design: [...carried, ...(leadIn ? [leadIn.words] : [])], vocabulary }),
      );
    carried = [];
  }
  return offers.filter(({ about }) => !about.some((words) => populationWording("experimental").test(words)));
}
