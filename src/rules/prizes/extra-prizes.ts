import type { ExtraPrize } from './extra-prize.ts';

interface Awarding {
  config: { extra_prizes: readonly ExtraPrize[] };
  day: { part: string } | null;
}

interface Placed {
  player_id: string;
  place: number | null;
}

/**
 * Names what each player has won besides money. A trophy can't be divided, so everyone in a tie that covers its place is
 * shown with it, and the TD decides who takes it home.
 */
export function extraPrizesByPlayer({ config, day }: Awarding, standings: readonly Placed[]): Map<string, string> {
  const won = new Map<string, string>();
  // The places of an event of several days are decided on its final day.
  if (config.extra_prizes.length === 0 || day?.part === 'flight') return won;
  const by_place = config.extra_prizes.toSorted((a, b) => a.place - b.place);
  for (const [first, tied] of Map.groupBy(standings, ({ place }) => place)) {
    const covered = by_place.filter(({ place }) => first !== null && first <= place && place < first + tied.length);
    const names = [...new Set(covered.map(({ name }) => name))].join(' · ');
    if (names) for (const { player_id } of tied) won.set(player_id, names);
  }
  return won;
}
