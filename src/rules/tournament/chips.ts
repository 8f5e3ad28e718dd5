import { playersLeft } from '../entries/field.ts';
import { salesOf, spendingByPlayer } from '../ledger/spending.ts';
import { sum } from '../sums.ts';
import type { Chips } from '../units.ts';
import type { Tournament } from './tournament.ts';

/** All that a player has bought since they last came in. */
export function chipsBought({ ledger }: Tournament, player_id: string): Chips {
  return spendingByPlayer(ledger).get(player_id)?.chips ?? 0;
}

/** Chips issued, less chips forfeited, with the TD's corrections. A bust changes nothing. An alternate's count once they sit. */
export function chipCount(tournament: Tournament): { chips_in_play: Chips; average_stack: Chips } {
  const { ledger, seating, field, stacks } = tournament;
  const alternates = seating.queue.filter(({ returning }) => !returning);
  const waiting = sum(alternates.map(({ player_id }) => chipsBought(tournament, player_id)));
  const forfeited = sum(field.busts.map(({ chips_removed = 0 }) => chips_removed));
  const chips_in_play = Math.max(0, salesOf(ledger).chips - waiting - forfeited + stacks.correction);
  const stacks_in_play = playersLeft(field) - alternates.length;
  return { chips_in_play, average_stack: stacks_in_play > 0 ? Math.round(chips_in_play / stacks_in_play) : 0 };
}
