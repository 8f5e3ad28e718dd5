import { connection } from '#lib/api/connection.svelte.ts';
import { fetched } from '#lib/fetched.svelte.ts';
import { useSession } from '#lib/staff/session.svelte.ts';
import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
import { NO_CREDIT_OR_DEBT, type CreditAndDebt } from '#rules/accounts/credit-and-debt.ts';
import type { Money } from '#rules/core/units.ts';
import type { Charge } from '#rules/money/ledger.ts';

export type FieldAccount = CreditAndDebt & { owed_here: Money };

const EMPTY: FieldAccount = { ...NO_CREDIT_OR_DEBT, owed_here: 0 };

/**
 * Follows the accounts of a tournament's players for as long as the calling component is shown. While the box is out of
 * reach, another cashier may take a debt or spend some credit, so every account then reads as empty. A sheet
 * gives as `first` the account that its opener showed, so that no figure changes just after it opens.
 */
export function watchFieldAccounts({ is_needed = true, first = EMPTY } = {}): (player_id: string) => FieldAccount {
  const [session, tournament] = [useSession(), useTournament()];
  const balances = fetched(async () => {
    if (!is_needed || !tournament.may_sell) return null;
    session.track('GET /tournaments/{id}/balances');
    return tournament.read('GET /tournaments/{id}/balances');
  });
  return (player_id) => {
    if (connection.is_down || session.venue_actions.waitingFor(player_id)) return EMPTY;
    return balances.value ? (balances.value.items.find((one) => one.player_id === player_id) ?? EMPTY) : first;
  };
}

/** Gives what a player owes for other nights and for dues. */
export function owedFromBefore({ owed, owed_here }: FieldAccount): Money {
  return owed - owed_here;
}

/** A correction first gives back whatever the charge took from the account, or put on the slate. */
export function withoutCharge(
  { credit, owed }: CreditAndDebt,
  { method, price }: Pick<Charge, 'method' | 'price'>,
): CreditAndDebt {
  return { credit: credit + (method === 'account' ? price : 0), owed: owed - (method === 'later' ? price : 0) };
}
