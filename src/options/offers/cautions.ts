import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { componentsOf, specificity } from "../therapies/therapy-phrases.js";
import { stanceWording } from "../wording.js";
import { type Group, leadingItems } from "./groups.js";
import type { Offer, Sentence } from "./offer.js";
import { adviceBeforeWarning } from "./stance.js";

/** A prohibition, with the words that name what it forbids. */
interface Caution {
  sentences: Sentence[];
  forbidden: string;
}

const EXCEPTION = /\b(?:unless|except|contraindicated)\b/i;

/** Each sentence that forbids something, and each item under a lead-in that does: `Do not use in pregnancy:`. */
export function cautionsIn(groups: readonly Group[]): Caution[] {
  return groups.flatMap((group, position) =>
    group
      .flatMap(({ sentences }) => sentences)
      .filter(({ words }) => stanceWording("forbids").test(words))
      .flatMap((sentence) => {
        const { words } = sentence;
        const leadsIn = words.endsWith(":") && group[0]?.kind === "paragraph";
        const items = leadsIn ? leadingItems(groups.slice(position + 1)) : [];
        return [
          { sentences: [sentence], forbidden: words.slice(adviceBeforeWarning(words)?.length) },
          ...items.map((item) => ({ sentences: [sentence, item], forbidden: item.words })),
        ];
      }),
  );
}

/** Adds to an offer's quotes each caution of its passage that forbids one of its drugs in some case. */
export function withCautions(offer: Offer, text: string, cautions: readonly Caution[], vocabulary: Vocabulary): Offer {
  if (offer.kind === "against") return offer;
  const drugs = componentsOf(offer.concepts).filter((id) => vocabulary.get(id)?.kind === "drug");
  const own = cautions.filter(({ forbidden }) =>
    vocabulary
      .find(forbidden)
      .some(({ concept }) => specificity([concept]) > 0 && drugs.some((id) => vocabulary.isA(id, concept.id))),
  );
  const hasException = offer.claims.some(({ start, end }) => EXCEPTION.test(text.slice(start, end)));
  return {
    ...offer,
    claims: [...offer.claims, ...own.flatMap(({ sentences }) => sentences)],
    hasCaution: own.length > 0 || hasException,
    prohibitions: own.map(({ sentences }) => sentences.map(({ words }) => words).join(" … ")),
  };
}
