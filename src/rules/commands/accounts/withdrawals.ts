import { z } from 'zod';
import { clearing, coveredBy, type OpenSum } from '../../accounts/player-account.ts';
import { message } from '../../core/message.ts';
import { invalid, refuse } from '../../core/refusal.ts';
import { totalOf } from '../../core/sums.ts';
import { Id, Money } from '../../core/units.ts';
import { SETTLEMENT_METHODS } from '../../money/purchases.ts';
import { nameOf, type VenueContext, type VenueDecision } from '../venue/venue-action.ts';
import { post, type Holder } from './payments.ts';

export const Withdrawal = z.strictObject({
  amount: Money.min(1),
  method: z.enum(SETTLEMENT_METHODS).default('cash').describe('With `account`, winnings become credit'),
  source: z.enum(['credit', 'winnings']).default('credit').describe('`winnings` are those not yet marked as paid'),
  won_in: Id.optional().describe("Only this tournament's winnings. With none given, the oldest go first"),
  against_debts: z.boolean().default(false).describe('The winnings pay the debts first, and the rest goes by `method`'),
});
export type Withdrawal = z.infer<typeof Withdrawal>;

/** Gives the unpaid winnings that a withdrawal may draw on. */
export function winningsFor({ source, won_in }: Withdrawal, winnings: readonly OpenSum[]): OpenSum[] {
  return winnings.filter(({ tournament_id }) => source === 'winnings' && tournament_id === (won_in ?? tournament_id));
}

function payOutWinnings(holder: Holder, withdrawal: Withdrawal, context: VenueContext): VenueDecision {
  const { player_id, currency } = holder;
  const { amount, against_debts } = withdrawal;
  const account = context.accountOf(player_id, currency);
  const unpaid = winningsFor(withdrawal, account.winnings);
  if (amount > totalOf(unpaid)) {
    const player = nameOf(player_id, context);
    return refuse('more_than_won', { player, won: { amount: totalOf(unpaid), currency } });
  }
  const debts = against_debts ? coveredBy(amount, account.debts) : [];
  // If the debts take it all then no money changes hands, so none may show as having gone through a till.
  const method = totalOf(debts) === amount ? 'account' : withdrawal.method;
  return [post({ ...holder, method, ...clearing(debts, coveredBy(amount, unpaid)) }, context)];
}

/** Pays a player from their credit, or from winnings that nobody has marked as paid. */
export function withdraw(holder: Holder, withdrawal: Withdrawal, context: VenueContext): VenueDecision {
  const { amount, method, source, won_in, against_debts } = withdrawal;
  if (source === 'winnings') return payOutWinnings(holder, withdrawal, context);
  if (method === 'account' || won_in !== undefined || against_debts)
    return invalid('source', message('invalid.only_for_winnings'));
  const items = [{ code: 'withdrawal', player_id: holder.player_id, amount: -amount } as const];
  return [post({ ...holder, method, parts: [], items }, context)];
}
