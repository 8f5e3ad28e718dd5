import { netOf, PURPOSES, type ByPurpose } from '../cash/cash-book.ts';
import { METHODS, type Method } from '../ledger/purchases.ts';
import { sum } from '../sums.ts';
import type { Money } from '../units.ts';
import type { Results } from './results.ts';
import type { Tournament } from './tournament.ts';

/**
 * What is still to change hands with each player: what they have won or put on the slate, less what was handed over.
 * A player whose buy-in was undone keeps an account until it is settled.
 */
export function duesByPlayer({ ledger, cash, cancelled }: Tournament, { standings }: Results): Map<string, ByPurpose> {
  const dues = new Map<string, ByPurpose>();
  const of = (player_id: string): ByPurpose => {
    const due = dues.get(player_id) ?? { fees: 0, prize: 0, bounty: 0 };
    dues.set(player_id, due);
    return due;
  };
  for (const { player_id, prize, bounty_won } of standings) {
    if (prize + bounty_won > 0) Object.assign(of(player_id), { prize, bounty: bounty_won });
  }
  for (const { player_id, method, price } of cancelled ? [] : ledger.values()) {
    if (method === 'later') of(player_id).fees -= price;
  }
  for (const { player_id, amounts } of cash.handovers) {
    for (const purpose of PURPOSES) of(player_id)[purpose] -= amounts[purpose];
  }
  return dues;
}

export function flowsByMethod({ ledger, cash, cancelled }: Tournament): { method: Method; in: Money; out: Money }[] {
  return METHODS.map((method) => {
    const sold = sum([...ledger.values()].map((payment) => (payment.method === method ? payment.price : 0)));
    const handed = cash.handovers.filter((one) => one.method === method).map(({ amounts }) => netOf(amounts));
    const paid_out = sum(handed.filter((net) => net > 0));
    const paid_in = Math.abs(sum(handed.filter((net) => net < 0)));
    return { method, in: sold + paid_in, out: paid_out + (cancelled ? sold : 0) };
  });
}

export function netCash(tournament: Tournament): Money {
  return sum(flowsByMethod(tournament).map((flow) => (flow.method === 'cash' ? flow.in - flow.out : 0)));
}
