import { addTo } from '../core/sums.ts';
import { handIdOf, type BustedPlayer, type Field } from '../entries/field.ts';
import { loserOf, tiersOf } from '../entries/places.ts';
import { livesByPlayer } from '../money/ledger-totals.ts';
import type { Ledger } from '../money/ledger.ts';

/**
 * Counts, for each player of a flight, the entries that went out before their own last one. Those who are still in
 * outlasted all that went out. A bust that a rebuy followed ended no entry, and players who tie outlast the same number.
 */
export function outlastedIn({ field, ledger }: { field: Field; ledger: Ledger }): Map<string, number> {
  const lives = livesByPlayer(ledger);
  const lives_lost = new Map<string, number>();
  const outlasted = new Map<string, number>();
  let gone = 0;
  let hand: BustedPlayer[] = [];
  field.busts.forEach((bust, index) => {
    for (const player of bust.players) {
      addTo(lives_lost, player.player_id, 1);
      const next_life = lives.get(player.player_id)?.[lives_lost.get(player.player_id) ?? 0];
      if (next_life?.[0]?.kind !== 'rebuy') hand.push(player);
    }
    const next = field.busts[index + 1];
    if (next && handIdOf(next) === handIdOf(bust)) return;
    for (const tier of tiersOf(hand.map(loserOf))) {
      for (const player_id of tier) outlasted.set(player_id, gone);
      gone += tier.length;
    }
    hand = [];
  });
  for (const player_id of field.player_ids) if (!field.out.has(player_id)) outlasted.set(player_id, gone);
  return outlasted;
}
