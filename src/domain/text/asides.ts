/** Brackets with what they hold, two deep: `(pemetrexed [500 mg/m2] plus cisplatin)`. */
const BRACKETS = /\((?:[^()]|\([^()]{0,200}\)){0,500}\)|\[[^\][]{0,200}\]/g;

/** As in `poly (ADP-ribose) polymerase`. */
const PART_OF_NAME = "(ADP-ribose)";

/** Blanks out asides and keeps every offset, so that doses and intervals do not come between an arm and its result. */
export function withoutAsides(text: string): string {
  return text.replace(BRACKETS, (aside) => (aside === PART_OF_NAME ? aside : " ".repeat(aside.length)));
}
