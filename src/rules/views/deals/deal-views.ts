import { z } from 'zod';
import { DEAL_KINDS, DEAL_ENDINGS, type Deal } from '../../deals/deals.ts';
import { chipChopShares, evenShares, exceedsFirstPrize, icmShares, type DealPool } from '../../deals/shares.ts';
import { isDealStale } from '../../tournament/deals/deal-terms.ts';
import type { Tournament } from '../../tournament/tournament.ts';

export const DealView = z
  .object({
    deal_id: z.string(),
    state: z.enum(['proposed', 'stale', 'confirmed']),
    confirm_action_id: z.string().optional().describe('Undo it to undo the deal'),
    kind: z.enum(DEAL_KINDS),
    ending: z.enum(DEAL_ENDINGS),
    prizes: z.array(z.int()).describe('Those that it divides'),
    play_for: z.int(),
    exceeds_first_prize: z.boolean().describe('A share is more than first prize, as a chip chop can make it'),
    envelope_unit: z.int().optional().describe('Equal parts of the mystery envelopes are rounded to it'),
    shares: z.array(
      z.object({
        player_id: z.string(),
        stack: z.int().nullable(),
        amount: z.int(),
        envelopes: z
          .int()
          .optional()
          .describe('Their part of the mystery envelopes, if the table did not divide those equally'),
      }),
    ),
  })
  .meta({ id: 'Deal' });
export type DealView = z.infer<typeof DealView>;

function viewOf(deal: Deal, state: DealView['state']): DealView {
  return {
    ...deal,
    state,
    exceeds_first_prize: exceedsFirstPrize(
      deal.shares.map(({ amount }) => amount),
      deal.prizes,
    ),
  };
}

/** Lists the confirmed deals in order, and then any proposal. */
export function dealViews(tournament: Tournament): DealView[] {
  const { confirmed, proposal } = tournament.deals;
  const views = confirmed.map((deal): DealView => viewOf(deal, 'confirmed'));
  return proposal ? [...views, viewOf(proposal, isDealStale(tournament, proposal) ? 'stale' : 'proposed')] : views;
}

const Amounts = z.array(z.int());

export const DealComparison = z.object({
  icm: Amounts.nullable().describe(
    "Null, as is the chip chop, without every stack or with more to play for than first's gap over second",
  ),
  chip_chop: Amounts.nullable(),
  even: Amounts,
});
export type DealComparison = z.infer<typeof DealComparison>;

/** Gives the shares under each kind of deal, in the order that the players were named. */
export function compareDeals(pot: DealPool, equities: number[] | null): DealComparison {
  return {
    icm: equities && icmShares(pot, equities),
    chip_chop: equities && chipChopShares(pot),
    even: evenShares(pot),
  };
}
