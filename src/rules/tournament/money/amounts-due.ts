import { addTo, sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { isStillIn } from '../../entries/field.ts';
import { bountiesPaidWhileClosed, noAmounts, type AmountsByPurpose } from '../../money/cash-book.ts';
import { partsOf } from '../../money/ticket-payments.ts';
import { allStakes, sharesIn } from '../../side-pots/side-pots.ts';
import { cashOf } from '../../tills/till-lines.ts';
import type { Lookups } from '../lookups.ts';
import type { Results } from '../recorded-results.ts';
import { sidePotSharesByPlayer } from '../side-pots/pot-money.ts';
import { isOver, type Tournament } from '../tournament.ts';

/** Gives what is due for each player's purchases: below zero by what they put on the slate and have not paid. */
export function feesDueByPlayer({ ledger, side_pots, cash, cancelled }: Tournament): Map<string, Money> {
  const due = new Map<string, Money>();
  const charges = cancelled ? [] : [...ledger.values(), ...allStakes(side_pots)];
  for (const { player_id, method, price } of charges.flatMap(partsOf))
    if (method === 'later') addTo(due, player_id, -price);
  for (const { player_id, amounts } of cash.handovers) if (amounts.fees !== 0) addTo(due, player_id, -amounts.fees);
  return due;
}

/**
 * Gives what is still to change hands with each player: what they have won, less what they owe for purchases and what
 * was handed over. A player whose buy-in was undone stays in the map, since something may still be due.
 */
export function amountsDueByPlayer(tournament: Tournament, { standings }: Results): Map<string, AmountsByPurpose> {
  const amounts_due = new Map<string, AmountsByPurpose>();
  const of = (player_id: string): AmountsByPurpose => {
    const due = amounts_due.get(player_id) ?? noAmounts();
    amounts_due.set(player_id, due);
    return due;
  };
  for (const { player_id, prize, bounty_won } of standings) {
    if (prize + bounty_won > 0) Object.assign(of(player_id), { prize, bounty: bounty_won });
  }
  for (const [player_id, amount] of sidePotSharesByPlayer(tournament)) of(player_id).side_pot = amount;
  for (const [player_id, fees] of feesDueByPlayer(tournament)) of(player_id).fees = fees;
  for (const { player_id, amounts } of tournament.cash.handovers) {
    of(player_id).prize -= amounts.prize;
    of(player_id).bounty -= amounts.bounty;
    of(player_id).side_pot -= amounts.side_pot;
  }
  return amounts_due;
}

export function ownCashInBox({ id, money_lines }: Tournament): Money {
  return cashOf(money_lines.filter(({ till_id }) => till_id === id));
}

/** Gives the cash in less the cash out of a tournament's box, with any that was for other tournaments or for accounts. */
export function netCash(tournament: Tournament, { otherLinesInBox }: Lookups): Money {
  return ownCashInBox(tournament) + cashOf(otherLinesInBox(tournament.currency));
}

/** Gives what a player was paid from a side pot that a correction has left to be won again. */
export function sidePotAdvanceOf(tournament: Tournament, player_id: string, due: AmountsByPurpose): Money {
  if (isOver(tournament) || due.side_pot >= 0) return 0;
  const shares = [...tournament.side_pots.values()].flatMap(({ voided_outcome, stakes }) =>
    stakes.has(player_id) ? sharesIn(voided_outcome) : [],
  );
  return Math.min(-due.side_pot, sum(shares.map((share) => (share.player_id === player_id ? share.amount : 0))));
}

/**
 * Gives how much of the bounties that a player has been overpaid was handed over at a close, before the tournament was
 * reopened. The rest was a debt before that close, and stays one.
 */
export function bountyAdvanceOf(tournament: Tournament, player_id: string, due: AmountsByPurpose): Money {
  return Math.max(0, Math.min(-due.bounty, bountiesPaidWhileClosed(tournament).get(player_id) ?? 0));
}

/**
 * Gives what a player who is back in was paid before a correction. The advance is not asked back, since they may win it
 * again: only the difference changes hands, once they finish.
 */
export function advanceOf(tournament: Tournament, player_id: string, due: AmountsByPurpose): Money {
  const { field, results, cancelled } = tournament;
  const from_side_pots = sidePotAdvanceOf(tournament, player_id, due);
  if (results || cancelled || !isStillIn(field, player_id)) return from_side_pots;
  return from_side_pots + Math.max(0, -due.prize) + bountyAdvanceOf(tournament, player_id, due);
}
