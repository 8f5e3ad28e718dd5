import { connection } from '#lib/api/connection.svelte.ts';
import { fetched } from '#lib/fetched.svelte.ts';
import { useSession } from '#lib/staff/session.svelte.ts';
import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
import { NO_CREDIT_OR_DEBT, type CreditAndDebt } from '#rules/accounts/credit-and-debt.ts';
import type { Money } from '#rules/core/units.ts';
import type { Charge } from '#rules/money/ledger.ts';

type FieldAccount = CreditAndDebt & { owed_here: Money };

const EMPTY: FieldAccount = { ...NO_CREDIT_OR_DEBT, owed_here: 0 };

/**
 * Follows the accounts of a tournament's players for as long as the calling component is shown. While the box is out of
 * reach, another cashier may take a debt or spend some credit, so every account then reads as empty.
 */
export function watchFieldAccounts({ is_needed = true } = {}): (player_id: string) => FieldAccount {
  const [session, tournament] = [useSession(), useTournament()];
  const balances = fetched(async () =>
    is_needed && tournament.may_sell ? session.watch('GET /tournaments/{id}/balances', { id: tournament.id }) : null,
  );
  return (player_id) =>
    (!connection.is_down && balances.value?.items.find((one) => one.player_id === player_id)) || EMPTY;
}

/** A correction first gives back whatever the charge took from the account, or put on the slate. */
export function withoutCharge(
  { credit, owed }: CreditAndDebt,
  { method, price }: Pick<Charge, 'method' | 'price'>,
): CreditAndDebt {
  return { credit: credit + (method === 'account' ? price : 0), owed: owed - (method === 'later' ? price : 0) };
}
