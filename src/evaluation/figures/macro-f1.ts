/** The mean F1 over the choices that are a key or were given, as scikit-learn's. An unanswered question is a miss of its key. */
export function macroF1(answers: readonly { key: string; given: string | null }[]): number {
  const choices = new Set(answers.flatMap(({ key, given }) => (given === null ? [key] : [key, given])));
  let sum = 0;
  for (const choice of choices) {
    const keyed = answers.filter(({ key }) => key === choice);
    const given = answers.filter((answer) => answer.given === choice).length;
    sum += (2 * keyed.filter((answer) => answer.given === choice).length) / (keyed.length + given);
  }
  return sum / choices.size;
}
