// The desk sells rebuys without sight of the tables' cards, so these say where a sale and a report are one event.
import { MINUTE_MS } from '../../core/durations.ts';
import { paymentsOf } from '../../money/ledger.ts';
import type { Lookups } from '../lookups.ts';
import type { Tournament } from '../tournament.ts';
import { bindingBusts } from './binding.ts';
import { cardsFrom, type Card } from './cards.ts';
import { bustCountOf } from './lives.ts';
import { proposedBust, type ProposedBust } from './proposals.ts';

/** Finds the waiting bust of a player's present stack, without anyone else who is on its card. */
export function reportedBustOf(
  tournament: Tournament,
  player_id: string,
  tapped_at_ms = Infinity,
): ProposedBust | undefined {
  const reports = bindingBusts(tournament).filter(({ at_ms }) => at_ms <= tapped_at_ms);
  return cardsFrom(tournament, reports)
    .map((card) => proposedBust(tournament, card))
    .map((bust) => ({ ...bust, players: bust.players.filter((one) => one.player_id === player_id) }))
    .find(({ players }) => players.some(({ life }) => life === bustCountOf(tournament, player_id)));
}

/** Says whether a rebuy was sold in the minute before a card's report, and so may be the one that the report is about. */
export function hasJustRebought(
  { ledger }: Tournament,
  { first }: Card,
  player_id: string,
  { findAction }: Lookups,
): boolean {
  const rebuy = paymentsOf(ledger, player_id).findLast(({ kind }) => kind === 'rebuy');
  const sale = rebuy && findAction(rebuy.action_id);
  return !!sale && sale.seq < first.order && first.at_ms - sale.at_ms < MINUTE_MS;
}
