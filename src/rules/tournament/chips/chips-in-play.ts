import { addTo, sum } from '../../core/sums.ts';
import type { Chips } from '../../core/units.ts';
import { playersLeft } from '../../entries/field.ts';
import { livesByPlayer, salesOf, spendingByPlayer } from '../../money/ledger-totals.ts';
import type { Ledger } from '../../money/ledger.ts';
import { ledgerWithBags } from '../../multi-day/lives.ts';
import type { Tournament } from '../tournament.ts';

/** Counts the chips that a player has bought since they last came in. */
export function chipsBought(tournament: Tournament, player_id: string): Chips {
  return spendingByPlayer(ledgerWithBags(tournament)).get(player_id)?.chips ?? 0;
}

/**
 * Counts the chips that forfeits and tickets took out of play. A stack that nobody counted is taken to be what its player bought,
 * so that refunding a purchase does not remove its chips a second time.
 */
function chipsForfeited(ledger: Ledger, { field }: Tournament): Chips {
  if (field.busts.every(({ exit }) => exit === 'bust')) return 0;
  const lives_ended = new Map<string, number>();
  let forfeited = 0;
  for (const { exit, players, removes_all_bought, chips_removed = 0 } of field.busts) {
    if (exit === 'ticket') forfeited += sum(players.map(({ stack }) => stack ?? 0));
    if (!removes_all_bought) forfeited += chips_removed;
    for (const { player_id } of players) {
      const life = removes_all_bought && livesByPlayer(ledger).get(player_id)?.[lives_ended.get(player_id) ?? 0];
      if (life) forfeited += sum(life.map(({ chips, bonus_chips }) => chips + bonus_chips));
      addTo(lives_ended, player_id, 1);
    }
  }
  return forfeited;
}

/**
 * Counts the chips issued, less those forfeited, with the TD's corrections. A bust changes nothing, and an alternate's
 * chips count once they sit.
 */
export function netChips(tournament: Tournament): number {
  const { seating, stacks } = tournament;
  const ledger = ledgerWithBags(tournament);
  const alternates = seating.queue.filter(({ returning }) => !returning);
  const waiting = sum(alternates.map(({ player_id }) => chipsBought(tournament, player_id)));
  return salesOf(ledger).chips - waiting - chipsForfeited(ledger, tournament) + stacks.correction;
}

/** Corrections that contradict each other can leave fewer than no chips, which is shown as none. */
export function chipCount(tournament: Tournament): { chips_in_play: Chips; average_stack: Chips } {
  const { seating, field } = tournament;
  const chips_in_play = Math.max(0, netChips(tournament));
  const stacks_in_play = playersLeft(field) - seating.queue.filter(({ returning }) => !returning).length;
  return { chips_in_play, average_stack: stacks_in_play > 0 ? Math.round(chips_in_play / stacks_in_play) : 0 };
}
