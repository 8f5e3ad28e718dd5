// A player whom their table has reported out often reaches the desk before the floor has answered the card.
import { Refusal, refuse } from '../../core/refusal.ts';
import type { Payment } from '../../money/ledger.ts';
import type { Context } from '../../tournament/context.ts';
import { namesFor } from '../../tournament/lookups.ts';
import { REPORT_LASTS_MS } from '../../tournament/table-reports/binding.ts';
import type { ProposedBust } from '../../tournament/table-reports/proposals.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { Decision } from '../command.ts';
import { decideBust } from './bust.ts';

/**
 * Records a reported bust with the rebuy that has been sold for it, so that its hitmen win the old head. A report that is
 * old, or can't be accepted as it stands, is left to the floor.
 */
export function reportedBustAndRebuy(
  tournament: Tournament,
  { players, earlier_stacks, when }: ProposedBust,
  payment: Payment,
  context: Context,
): Decision {
  const exits = players.map((one) => ({ ...one, stack: one.stack ?? undefined, rebuy: true }));
  const input = { players: exits, earlier_stacks, on_last_hand: false, payment };
  const decision = decideBust(tournament, input, context, when);
  const is_recent = (context.late?.at_ms ?? context.at_ms) - when.at_ms <= REPORT_LASTS_MS;
  if (is_recent && !(decision instanceof Refusal)) return decision;
  return refuse('reported_out', { player: namesFor(tournament, context).player(payment.player_id) });
}
