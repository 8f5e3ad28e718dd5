import { eventAccount, playerAccount, tournamentAccount, venueAccount } from '../../accounts/account.ts';
import type { Reconciliation } from '../../accounts/ledger-invariant.ts';
import { transfersOfLines } from '../../accounts/line-transfers.ts';
import { transfersBetween, type LedgerEntry, type Transfer } from '../../accounts/transfers.ts';
import { sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { netOf, type AmountsByPurpose } from '../../money/cash-book.ts';
import { totalTakings } from '../../money/ledger-totals.ts';
import { linesSince } from '../../money/money-lines.ts';
import { KEPT_FROM_THE_POOL, totalRake } from '../../money/rake.ts';
import { totalStaked } from '../../side-pots/side-pots.ts';
import type { Action } from '../events.ts';
import { resultsOf } from '../results/results.ts';
import { rolloverTotals } from '../side-pots/pot-money.ts';
import { ticketTotals } from '../satellites/ticket-money.ts';
import { isOver, type Tournament } from '../tournament.ts';
import { amountsDueByPlayer, feesDueByPlayer } from './amounts-due.ts';
import { deductionEntries, payoutEntries } from './deductions.ts';
import { heldBackBy, heldBackIn, reserveTotals, type HeldBack } from './season-reserve.ts';

// Each money line is a transfer by itself. A tournament's contributions are what it has moved from its pool besides
// those: to the season's reserve with each sale, to and from rollovers, to tickets, and to the house, the staff, charity and the
// winners at the close.

type Share = Omit<LedgerEntry, 'currency'>;

/** The pool has taken in all that was sold, and has paid out the winnings that were handed over. */
function paidIntoPool({ cancelled, ledger, side_pots, cash }: Tournament): Money {
  const handed = sum(cash.handovers.map(({ amounts }) => netOf(amounts) - amounts.fees));
  return (cancelled ? 0 : totalTakings(ledger).collected + totalStaked(side_pots)) - handed;
}

/** Fees that are owed are in the player's debt already, since they went on the slate by a money line. */
function sharesOfPlayer(player_id: string, { fees, ...won }: AmountsByPurpose): Share[] {
  const [debt, winnings] = [playerAccount('debt', player_id), playerAccount('winnings', player_id)];
  const overpaid = Math.max(0, fees);
  return [
    { account: debt, purpose: 'fees', amount: -overpaid },
    { account: winnings, purpose: 'fees', amount: overpaid },
    ...(Object.entries(won) as [keyof typeof won, Money][]).map(([purpose, amount]) => ({
      account: amount > 0 ? winnings : debt,
      purpose,
      amount,
    })),
  ];
}

function sharesAtClose(tournament: Tournament, set_aside: readonly Share[]): Share[] {
  const results = resultsOf(tournament);
  const { rake, rake_by_category, overlay, added_money, carried = 0 } = results.pool;
  const kept = totalRake(rake_by_category.filter(({ category }) => category === KEPT_FROM_THE_POOL));
  const reserved = (purpose: Share['purpose']): Money => set_aside.find((one) => one.purpose === purpose)?.amount ?? 0;
  const account = venueAccount('house');
  return [
    { account, purpose: 'rake', amount: rake - kept - reserved('held_back') },
    { account, purpose: KEPT_FROM_THE_POOL, amount: kept },
    { account, purpose: 'overlay', amount: -overlay },
    { account, purpose: 'added_money', amount: -added_money - reserved('paid_into_pool') },
    { account: eventAccount(tournament.day?.event_id ?? ''), purpose: 'carried', amount: -carried },
    ...[...amountsDueByPlayer(tournament, results)].flatMap(([player_id, due]) => sharesOfPlayer(player_id, due)),
  ];
}

/**
 * A tournament that ended in another program leaves nobody owing or owed, and nor does a save that has been replaced.
 * An import of format 1 does not say where it ended, so it counts as settled once it has.
 */
function isSettledByImport(tournament: Tournament): boolean {
  const { is_imported, history, once_ended } = tournament;
  if (!is_imported) return false;
  if (history.replaced_by_id !== null) return true;
  return history.record ? history.record.pool !== null : isOver(tournament) || once_ended !== null;
}

function sharesOfSettledImport(tournament: Tournament, set_aside: readonly Share[]): Share[] {
  const forgiven = [...feesDueByPlayer(tournament)].map(([player_id, due]): Share => ({
    account: playerAccount('debt', player_id),
    purpose: 'fees',
    amount: -due,
  }));
  const rest = paidIntoPool(tournament) - sum([...set_aside, ...forgiven].map(({ amount }) => amount));
  return [...forgiven, { account: venueAccount('imported'), purpose: 'fees', amount: rest }];
}

function sharesOf(tournament: Tournament, set_aside: readonly Share[]): Share[] {
  if (isSettledByImport(tournament)) return sharesOfSettledImport(tournament, set_aside);
  if (isOver(tournament)) return sharesAtClose(tournament, set_aside);
  return tournament.cash.overpayments.flatMap(({ player_id, amounts }) => sharesOfPlayer(player_id, amounts));
}

function contributionsWith(tournament: Tournament, held_back: HeldBack): LedgerEntry[] {
  const is_shared_out = isOver(tournament) && !isSettledByImport(tournament);
  const set_aside = [
    ...reserveTotals(tournament, held_back),
    ...deductionEntries(tournament, is_shared_out),
    ...rolloverTotals(tournament),
    ...ticketTotals(tournament),
  ];
  return [...set_aside, ...sharesOf(tournament, set_aside)]
    .filter(({ amount }) => amount !== 0)
    .map((share) => ({ ...share, currency: tournament.currency }));
}

/** During play this reads only running totals, so it is quick enough to ask before and after each action of a replay. */
export function contributionsOf(tournament: Tournament): LedgerEntry[] {
  return contributionsWith(tournament, heldBackBy(tournament));
}

export function isFromImportedFile({ command }: Pick<Action, 'command'>): boolean {
  return command.startsWith('past/');
}

/** Gives the transfers that an action has made, given the tournament as it left it and the contributions before it. */
export function transfersOf(action: Action, tournament: Tournament, before: readonly LedgerEntry[]): Transfer[] {
  const { id, currency, money_lines } = tournament;
  const origin = { tournament_id: id, currency, is_imported: isFromImportedFile(action) };
  return [
    ...transfersOfLines(linesSince(money_lines, action.seq), origin),
    ...transfersBetween(tournamentAccount(id), before, contributionsOf(tournament)),
  ];
}

/** Adds up what the ledger should hold from the payments and handovers, with no use of money lines or running totals. */
export function booksOf(tournament: Tournament): Pick<Reconciliation, 'in_books' | 'pool'> {
  const { currency } = tournament;
  const contributions = contributionsWith(tournament, heldBackIn(resultsOf(tournament).pool));
  const on_the_slate = [...feesDueByPlayer(tournament)].map(([player_id, amount]): LedgerEntry => ({
    account: playerAccount('debt', player_id),
    currency,
    purpose: 'fees',
    amount,
  }));
  return {
    in_books: [...contributions, ...on_the_slate, ...payoutEntries(tournament)],
    pool: paidIntoPool(tournament) - sum(contributions.map(({ amount }) => amount)),
  };
}
