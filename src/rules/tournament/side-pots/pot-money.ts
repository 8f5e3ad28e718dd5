import { rolloverAccount, venueAccount } from '../../accounts/account.ts';
import type { LedgerEntry } from '../../accounts/transfers.ts';
import { addTo, sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { sharesIn, potTotal, totalRolledIn, type PotOutcome, type PotShare } from '../../side-pots/side-pots.ts';
import type { Tournament } from '../tournament.ts';

/** Names the account in which one night's pot waits for another night. */
export function rolloverIdOf(tournament_id: string, pot_id: number): string {
  return `${tournament_id}:${pot_id}`;
}

export function originOfRollover(rollover_id: string): { tournament_id: string; pot_id: number } {
  const colon = rollover_id.lastIndexOf(':');
  return { tournament_id: rollover_id.slice(0, colon), pot_id: Number(rollover_id.slice(colon + 1)) };
}

/** Gives what the side pots have put into the venue's ledger and taken from it. A cancelled night gives back what it took. */
export function rolloverTotals({ id, currency, side_pots, cancelled, history }: Tournament): LedgerEntry[] {
  if (cancelled || history.replaced_by_id !== null) return [];
  return [...side_pots].flatMap(([pot_id, { outcome, rollovers, released }]): LedgerEntry[] => [
    {
      account: rolloverAccount(rolloverIdOf(id, pot_id)),
      currency,
      purpose: 'rolled_over',
      amount: outcome?.rolled_over ?? 0,
    },
    ...rollovers.map(({ rollover_id, amount }): LedgerEntry => {
      return { account: rolloverAccount(rollover_id), currency, purpose: 'rolled_in', amount: -amount };
    }),
    ...released.flatMap(({ rollover_id, amount }): LedgerEntry[] => [
      { account: rolloverAccount(rollover_id), currency, purpose: 'rollover_released', amount: -amount },
      { account: venueAccount('house'), currency, purpose: 'rollover_released', amount },
    ]),
  ]);
}

/** Gives the money in the pots that are still to be won, and what has rolled over less what has been taken in. */
export function sidePotBalances({ side_pots, cancelled }: Tournament): { undecided: Money; rolled_over: Money } {
  const pots = cancelled ? [] : [...side_pots.values()];
  return {
    undecided: sum(pots.map((pot) => (pot.outcome ? 0 : potTotal(pot)))),
    rolled_over: sum(pots.map((pot) => (pot.outcome?.rolled_over ?? 0) - totalRolledIn(pot))),
  };
}

function totalsByPlayer({ side_pots }: Tournament, sharesOf: (outcome: PotOutcome) => PotShare[]): Map<string, Money> {
  const totals = new Map<string, Money>();
  for (const { outcome } of side_pots.values())
    for (const { player_id, amount } of outcome ? sharesOf(outcome) : []) addTo(totals, player_id, amount);
  return totals;
}

/** Adds up what each player has won from the side pots. A stake that is handed back is not a win. */
export function sidePotsWonByPlayer(tournament: Tournament): Map<string, Money> {
  return totalsByPlayer(tournament, ({ won }) => won);
}

/** Adds up all that the side pots pay to each player, won or handed back. */
export function sidePotSharesByPlayer(tournament: Tournament): Map<string, Money> {
  return totalsByPlayer(tournament, sharesIn);
}
