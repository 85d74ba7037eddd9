/** A card's id holds the index of its topic, so the order must not change. */
export const CARD_TOPICS = {
  emergency: "Emergency",
  interaction: "Interaction",
  allergy: "Allergy",
  gene: "Pharmacogene",
  organ: "Organ caution",
  unchecked: "Not checked",
  check_failed: "Failed check",
  consultation: "Consultation",
} as const;

export type CardTopic = keyof typeof CARD_TOPICS;

const TOPICS = Object.keys(CARD_TOPICS) as CardTopic[];
/** Where a UUID has its version. Version 8 leaves the other digits to its maker (RFC 9562, 5.8). */
const VERSION_AT = 14;

/** Random, but for its topic. So feedback tells what kind of card it is on, though no card is stored. */
export function cardId(topic: CardTopic): string {
  const random = crypto.randomUUID();
  return `${random.slice(0, VERSION_AT)}8${TOPICS.indexOf(topic).toString(16)}${random.slice(VERSION_AT + 2)}`;
}

/** Null for an id that `cardId` did not make. */
export function topicOf(id: string): CardTopic | null {
  return (id[VERSION_AT] === "8" && TOPICS[Number.parseInt(id.charAt(VERSION_AT + 1), 16)]) || null;
}
