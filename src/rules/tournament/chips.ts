import { playersLeft } from '../entries/field.ts';
import { paymentsByPlayer, paymentsOf, type Payment } from '../ledger/ledger.ts';
import { sum } from '../sums.ts';
import type { Chips } from '../units.ts';
import type { Tournament } from './tournament.ts';

function chipsFrom(payments: Iterable<Payment>): Chips {
  return sum(Array.from(payments, ({ chips, bonus_chips }) => chips + bonus_chips));
}

export function chipsOfLastLife(payments: readonly Payment[]): Chips {
  return chipsFrom(payments.slice(payments.findLastIndex(({ opens_life }) => opens_life)));
}

/** All that a player has bought since they last came in. */
export function chipsBought({ ledger }: Tournament, player_id: string): Chips {
  return chipsOfLastLife(paymentsOf(ledger, player_id));
}

/** Chips issued, less chips forfeited, with the TD's corrections. A bust changes nothing. An alternate's count once they sit. */
export function chipCount(tournament: Tournament): { chips_in_play: Chips; average_stack: Chips } {
  const { ledger, seating, field, stacks } = tournament;
  const alternates = seating.queue.filter(({ returning }) => !returning);
  const payments = alternates.length > 0 ? paymentsByPlayer(ledger) : undefined;
  const waiting = sum(alternates.map(({ player_id }) => chipsOfLastLife(payments?.get(player_id) ?? [])));
  const forfeited = sum(field.busts.map(({ chips_removed = 0 }) => chips_removed));
  const chips_in_play = Math.max(0, chipsFrom(ledger.values()) - waiting - forfeited + stacks.correction);
  const stacks_in_play = playersLeft(field) - alternates.length;
  return { chips_in_play, average_stack: stacks_in_play > 0 ? Math.round(chips_in_play / stacks_in_play) : 0 };
}
