import type { SaleTerms } from '#lib/money/sales.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
import type { SidePotView } from '#rules/views/side-pots/side-pot-views.ts';

/** Gives the terms on which a player may join or leave a pot, or null if the server would only refuse it. */
export function stakeTermsOf(tournament: TournamentClient, pot: SidePotView, player: PlayerRow): SaleTerms | null {
  if (!tournament.may_sell || tournament.view.status === 'cancelled') return null;
  const override = !pot.is_open || player.status === 'busted';
  return override && !tournament.may_override
    ? null
    : { price: pot.price, currency: tournament.view.currency, override };
}
