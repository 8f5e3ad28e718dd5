import { z } from 'zod';
import { bustsOnHand, handIdOf } from '../../entries/field.ts';
import { loserOf } from '../../entries/places.ts';
import { HANDOVER_PURPOSES, noAmounts } from '../../money/cash-book.ts';
import { paymentsOf } from '../../money/ledger.ts';
import { PURCHASES, PAYMENT_TERMS, SALE_METHODS } from '../../money/purchases.ts';
import { Rake } from '../../money/rake.ts';
import { withPotIds } from '../../side-pots/side-pot-plans.ts';
import type { Lookups } from '../../tournament/lookups.ts';
import { amountsDueByPlayer } from '../../tournament/money/amounts-due.ts';
import { bountyStateOf, resultsOf } from '../../tournament/results/results.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { KnockoutView, knockoutView } from '../bounties/knockout-views.ts';

export const Dues = z
  .record(z.enum(HANDOVER_PURPOSES), z.int())
  .describe('Above zero to the player, below zero from them');

export const PlayerStatement = z.object({
  payments: z.array(
    z.object({
      payment_id: z.string(),
      action_id: z.string(),
      player_id: z.string(),
      kind: z.enum(PURCHASES),
      opens_life: z.boolean(),
      elapsed_ms: z.int(),
      price: z.int(),
      rake: z.array(Rake),
      bounty: z.int(),
      chips: z.int(),
      bonus_chips: z.int(),
      points: z.number(),
      method: z.enum(SALE_METHODS),
      ticket: z.object({ ticket_id: z.string(), value: z.int(), top_up: z.enum(PAYMENT_TERMS) }).optional(),
      overridden: z.boolean(),
      is_despite_bar: z.literal(true).optional().describe('An admin let a barred player in'),
      operator_id: z.string().nullable().describe('Of whoever sold it'),
    }),
  ),
  stakes: z.array(
    z.object({
      payment_id: z.string(),
      name: z.string().describe("The side pot's"),
      price: z.int(),
      method: z.enum(PAYMENT_TERMS),
      operator_id: z.string().nullable().describe('Of whoever took it'),
    }),
  ),
  knockouts: z.array(KnockoutView).describe('Those that they made and those that they suffered, in order'),
  due: Dues,
  last_hand: z
    .array(z.object({ player_id: z.string(), table_id: z.string(), stack: z.int().nullable() }))
    .describe('While they are out: everyone who went out on their last hand, with the starting stacks'),
});
export type PlayerStatement = z.infer<typeof PlayerStatement>;

/**
 * Gives what one player bought in a tournament, the knockouts that they were part of, and what is still to change
 * hands.
 */
export function playerStatement(tournament: Tournament, id: string, { findAction }: Lookups): PlayerStatement {
  const theirs = bountyStateOf(tournament).knockouts.filter(
    ({ player_id, awards }) => player_id === id || awards.some((award) => award.player_id === id),
  );
  const last = tournament.field.out.get(id);
  return {
    last_hand: bustsOnHand(tournament.field, last && handIdOf(last)).flatMap(({ players }) => players.map(loserOf)),
    payments: paymentsOf(tournament.ledger, id).map((payment) => ({
      ...payment,
      operator_id: findAction(payment.action_id)?.operator_id ?? null,
    })),
    stakes: withPotIds(tournament.config.side_pots).flatMap(({ id: pot_id, name }) => {
      const stake = tournament.side_pots.get(pot_id)?.stakes.get(id);
      if (!stake) return [];
      const { payment_id, action_id, price, method } = stake;
      return { payment_id, name, price, method, operator_id: findAction(action_id)?.operator_id ?? null };
    }),
    knockouts: theirs.map(knockoutView),
    due: amountsDueByPlayer(tournament, resultsOf(tournament)).get(id) ?? noAmounts(),
  };
}
