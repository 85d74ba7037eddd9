const COUNTS = ["", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const PARTS: Record<string, number> = { third: 3, quarter: 4, fourth: 4, fifth: 5, tenth: 10 };

/** `two-thirds` and `a quarter of`, but not `a third arm` or `one third-line drug`. */
const FRACTION = /\b(a(?= \w+ of\b)|one|two|three|four)[- ](third|quarter|fourth|fifth|tenth)s?\b(?!-)/gi;
/** `four in ten`. With "of", the two numbers are counts. */
const ONE_IN =
  /\b(one|two|three|four|five|six|seven|eight|nine) in (?:every )?(two|three|four|five|ten)\b(?![- ](?:day|week|month|year|trial|stud))/gi;

const countOf = (word: string) => Math.max(1, COUNTS.indexOf(word.toLowerCase()));
const percent = (part: number, whole: number) => `~${Math.round((100 * part) / whole)}%`;

/** Writes a share that is told in words as a rough percentage. */
export function withPercentages(text: string): string {
  return text
    .replace(FRACTION, (_, count: string, part: string) => percent(countOf(count), PARTS[part.toLowerCase()] ?? 1))
    .replace(ONE_IN, (_, part: string, whole: string) => percent(countOf(part), countOf(whole)));
}
