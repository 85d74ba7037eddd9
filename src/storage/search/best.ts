/** The places of the highest scores above `floor`, best first. Of equal ones, the earlier leads. */
export function bestPlaces(scores: Float64Array, floor: number, limit: number): number[] {
  const byScore = (first: number, second: number): number =>
    (scores[second] as number) - (scores[first] as number) || first - second;
  let best: number[] = [];
  let least = floor;
  for (let place = 0; place < scores.length; place += 1) {
    if ((scores[place] as number) <= least || best.push(place) <= 2 * limit) continue;
    best = best.sort(byScore).slice(0, limit);
    least = scores[best.at(-1) ?? place] as number;
  }
  return best.sort(byScore).slice(0, limit);
}
