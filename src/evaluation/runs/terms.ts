/** Without the differences of case, width and kind of dash. */
export function folded(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\u2010-\u2015]/g, "-");
}

/** Where each occurrence starts, those that overlap included. */
export function* placesOf(part: string, text: string): Generator<number> {
  if (part === "") return;
  for (let place = text.indexOf(part); place !== -1; place = text.indexOf(part, place + 1)) yield place;
}

/** A stem matches inside a word, but a number only whole: "7.4" is in neither "17.4" nor "7.45". */
export function holdsTerm(written: string, term: string): boolean {
  const text = folded(written);
  const part = folded(term);
  for (const place of placesOf(part, text)) {
    const startsInNumber = /^\d/.test(term) && /[\d.]/.test(text.charAt(place - 1));
    const endsInNumber = /\d$/.test(term) && /\d/.test(text.charAt(place + part.length));
    if (!startsInNumber && !endsInNumber) return true;
  }
  return false;
}
