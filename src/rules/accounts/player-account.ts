import { addTo, totalOf } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import { noAmounts, type HandoverPurpose } from '../money/cash-book.ts';
import type { AccountItem, Posting, TournamentPart } from './postings.ts';

/** An open sum is one debt, or one lot of winnings that nobody has marked as paid. */
export type OpenSum = {
  /** This is the id that the player had when the sum arose. */
  player_id: string;
  /** The amount is above zero, whichever way it is owed. */
  amount: Money;
  since_ms: number;
} & ({ tournament_id: string; purpose: HandoverPurpose } | { tournament_id: null; purpose: 'dues' | 'credit' });

/**
 * This is one player's account in one currency, under all of the ids that they have had. Undoing a merge can part a
 * player from credit that they have spent, which leaves them a debt whose purpose is `credit`.
 */
export interface PlayerAccount {
  credit: Money;
  /** Both lists are in order of age, oldest first. */
  debts: OpenSum[];
  winnings: OpenSum[];
}

/** A balance is below zero if the player owes more than they have in credit. Unpaid winnings are no part of it. */
export function balanceIn({ credit, debts }: PlayerAccount): Money {
  return credit - totalOf(debts);
}

/** Gives as much of each sum as `amount` covers, in order. */
export function coveredBy(amount: Money, sums: readonly OpenSum[]): OpenSum[] {
  let left = amount;
  return sums.flatMap((open) => {
    const covered = Math.min(left, open.amount);
    left -= covered;
    return covered > 0 ? [{ ...open, amount: covered }] : [];
  });
}

/** Gives what is still open of each sum once `amount` has covered as much as it can, in order. */
export function leftAfter(amount: Money, sums: readonly OpenSum[]): OpenSum[] {
  return coveredBy(totalOf(sums) - amount, sums.toReversed()).reverse();
}

/** Gives the parts and items of a posting that clears these debts, and pays out these winnings. */
export function clearing(
  debts: readonly OpenSum[],
  winnings: readonly OpenSum[] = [],
): Pick<Posting, 'parts' | 'items'> {
  const parts = new Map<string, TournamentPart>();
  const items: AccountItem[] = [];
  for (const open of [...debts.map((debt) => ({ ...debt, amount: -debt.amount })), ...winnings]) {
    const { player_id, amount } = open;
    if (open.tournament_id === null) {
      items.push({ code: open.purpose === 'dues' ? 'dues_paid' : 'overdraft_paid', player_id, amount: -amount });
      continue;
    }
    const key = `${open.tournament_id} ${player_id}`;
    const part = parts.get(key) ?? { tournament_id: open.tournament_id, player_id, amounts: noAmounts() };
    part.amounts[open.purpose] += amount;
    parts.set(key, part);
  }
  return { parts: [...parts.values()], items };
}

/** Says whether all that these postings clear is still open, so that making them again would pay nothing twice. */
export function isStillOpen(postings: readonly Posting[], { debts, winnings }: PlayerAccount): boolean {
  const due = new Map<string, Money>();
  const keyOf = (tournament_id: string | null, player_id: string, purpose: string): string =>
    `${tournament_id} ${player_id} ${purpose}`;
  for (const [sums, sign] of [[debts, -1] as const, [winnings, 1] as const])
    for (const open of sums) addTo(due, keyOf(open.tournament_id, open.player_id, open.purpose), sign * open.amount);
  const cleared = new Map<string, Money>();
  for (const { parts, items } of postings) {
    for (const { tournament_id, player_id, amounts } of parts)
      for (const [purpose, amount] of Object.entries(amounts))
        addTo(cleared, keyOf(tournament_id, player_id, purpose), amount);
    for (const { code, player_id, amount } of items)
      if (code === 'dues_paid') addTo(cleared, keyOf(null, player_id, 'dues'), -amount);
  }
  const overdraft_paid = postings.flatMap(({ items }) => items.filter(({ code }) => code === 'overdraft_paid'));
  return (
    totalOf(overdraft_paid) <= totalOf(debts.filter(({ purpose }) => purpose === 'credit')) &&
    [...cleared].every(([key, amount]) => Math.sign(amount) * ((due.get(key) ?? 0) - amount) >= 0)
  );
}
