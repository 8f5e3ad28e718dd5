const USUAL_STEPS = 3;
const MOST_STEPS = 4;

/**
 * Says how many of the finishers stand on the podium. Players who tied stand there together or not at all, so it may
 * have a fourth step, or only one, or none.
 */
export function podiumSize(finishers: readonly { place: number | null }[]): number {
  const splitsATie = (size: number): boolean => size > 0 && finishers[size]?.place === finishers[size - 1]?.place;
  let size = Math.min(MOST_STEPS, finishers.filter(({ place }) => place !== null && place <= USUAL_STEPS).length);
  while (splitsATie(size)) size -= 1;
  return size;
}

/** Orders the podium from left to right, with second place to the left of the winner. */
export function leftToRight<One extends { place: number | null }>(podium: readonly One[]): One[] {
  const [first, second, ...rest] = podium;
  return first && second && first.place !== second.place && rest.length > 0 ? [second, first, ...rest] : [...podium];
}
