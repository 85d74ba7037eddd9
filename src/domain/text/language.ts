export type Language = "en" | "es" | "zh";

/** English, unless the commonest words or the script say otherwise. */
export function languageOf(text: string): Language {
  const count = (words: RegExp) => text.match(words)?.length ?? 0;
  const english = count(/\b(?:the|and|with|of|is|was|for|on|to|has)\b/gi);
  if (count(/\p{sc=Han}/gu) > 4 * (english + 1)) return "zh";
  return count(/\b(?:de|del|con|que|por|para|una|años|paciente|en|el|la|su|se|y)\b/gi) > 2 * english + 1 ? "es" : "en";
}
