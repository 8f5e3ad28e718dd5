import { z } from 'zod';
import { requireFundsFor } from '../../accounts/ledger-invariant.ts';
import { postingTransfersIn } from '../../accounts/posting-lines.ts';
import type { ActionPart } from '../../commands/command.ts';
import { runCommand, type CommandCall } from '../../commands/run-command.ts';
import { isSame } from '../../core/equality.ts';
import { Refusal } from '../../core/refusal.ts';
import { addTo } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { totalForCategory } from '../../deductions/deducted.ts';
import { netOf } from '../../money/cash-book.ts';
import { linesSince, playersLines } from '../../money/money-lines.ts';
import { refundsIn, refundsVoidedIn } from '../../money/refunds.ts';
import type { Context } from '../../tournament/context.ts';
import { eventsOf, findEvent, type Action } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import { amountsDueByPlayer } from '../../tournament/money/amounts-due.ts';
import { postedLinesIn, totalsByMethod } from '../../tournament/money/door-sums.ts';
import { playersTouched } from '../../tournament/players-touched.ts';
import type { Standing } from '../../tournament/recorded-results.ts';
import { resultsOf } from '../../tournament/results/results.ts';
import { contributionsOf, transfersOf } from '../../tournament/money/contributions.ts';
import { sidePotsWonByPlayer } from '../../tournament/side-pots/pot-money.ts';
import { copyOf, STATUSES, statusOf, type Tournament } from '../../tournament/tournament.ts';
import { originalOf } from '../../tournament/undo-chain.ts';
import { undoLabelOf } from '../activity/activity.ts';
import { PayeeBalance, payeeBalances } from '../deductions/deduction-views.ts';
import { NamedRefund } from '../money/cash-up.ts';

const Outcome = z.object({
  place: z.int().nullable(),
  prize: z.int(),
  ticket: z.int(),
  bounty_won: z.int(),
  side_pots_won: z.int(),
  points: z.number(),
});
type Outcome = z.infer<typeof Outcome>;

const Named = z.object({ player_id: z.string(), name: z.string() });

export const ActionPreview = z
  .object({
    undo_label: z.string().nullable().describe('For an undo: what it voids or puts back. It completes "the …"'),
    is_redo: z.boolean().describe('It puts that back'),
    status: z.enum(STATUSES).describe('As it would be afterwards'),
    players: z.array(Named).describe('Those whose entry, bust, seat or money the action itself changes'),
    refunds: z.array(NamedRefund),
    voided_refunds: z.array(NamedRefund).describe('Earlier refunds that would no longer stand'),
    take_back: z.array(Named.extend({ amount: z.int() })).describe('Who would have been paid more than they have won'),
    winnings: z
      .array(Named.extend({ before: Outcome, after: Outcome }))
      .describe('Whose prize, bounties, side pots or points would change'),
    held_envelopes: z
      .array(z.object({ name: z.string().nullable(), amount: z.int() }))
      .optional()
      .describe("Opened mystery envelopes that would wait for that player's next bust, or with no name for anyone's"),
    payees: z
      .array(PayeeBalance)
      .describe('Those who have been paid a deduction that would change, as they would stand'),
    payouts: z.object({ before: z.array(z.int()), after: z.array(z.int()) }),
  })
  .meta({ id: 'Preview' });
export type ActionPreview = z.infer<typeof ActionPreview>;

function touchedBy(action: Action, before: Tournament, after: Tournament): Set<string> {
  const voided_deals = before.deals.confirmed.slice(after.deals.confirmed.length);
  const others = [
    ...voided_deals.flatMap(({ shares }) => shares),
    ...playersLines(linesSince(after.money_lines, action.seq)),
  ];
  return new Set([...playersTouched(action), ...others.map(({ player_id }) => player_id)]);
}

function takenBackIn(action: Action): { player_id: string; amount: Money }[] {
  const totals = new Map<string, Money>();
  for (const { player_id, amount } of [
    ...eventsOf(action, 'cash.overpaid').flatMap(({ debts }) => debts),
    ...eventsOf(action, 'side_pots.decided').flatMap(({ overpaid }) => overpaid),
  ])
    addTo(totals, player_id, amount);
  return Array.from(totals, ([player_id, amount]) => ({ player_id, amount }));
}

/**
 * Finds who would be left with more than is theirs. After a cancellation, that is anyone who was paid more than they
 * spent.
 */
function overpaidBy(action: Action, after: Tournament): { player_id: string; amount: Money }[] {
  if (!after.cancelled || !findEvent(action, 'tournament.cancelled')) return takenBackIn(action);
  return [...amountsDueByPlayer(after, resultsOf(after))]
    .map(([player_id, due]) => ({ player_id, amount: -netOf(due) }))
    .filter(({ amount }) => amount > 0);
}

function outcomeOf(
  { place = null, prize = 0, ticket = 0, bounty_won = 0, points = 0 }: Partial<Standing> = {},
  side_pots_won = 0,
): Outcome {
  return { place, prize, ticket, bounty_won, side_pots_won, points };
}

/** Finds what a command would do, by running it on a copy of the tournament. */
export function previewOf(tournament: Tournament, call: CommandCall, context: Context): ActionPreview | Refusal {
  const trial = copyOf(tournament);
  const action = runCommand(trial, call, context);
  return action instanceof Refusal ? action : effectsOf(action, tournament, trial, context, call.input as ActionPart);
}

/** Says what an action has done to `trial`, which is a copy of the tournament. */
export function effectsOf(
  action: Action,
  tournament: Tournament,
  trial: Tournament,
  context: Context,
  part: ActionPart = {},
): ActionPreview | Refusal {
  const transfers = [...transfersOf(action, trial, contributionsOf(tournament)), ...postingTransfersIn(action)];
  const overdraft = requireFundsFor(transfers, context.balanceOf);
  if (overdraft) return overdraft;
  const names = namesFor(tournament, context);
  const named = (player_id: string): z.infer<typeof Named> => ({ player_id, name: names.player(player_id) });
  const [was, is] = [resultsOf(tournament), resultsOf(trial)];
  const [before, after] = [was, is].map(({ standings }) => new Map(standings.map((one) => [one.player_id, one])));
  const [pots_before, pots_after] = [sidePotsWonByPlayer(tournament), sidePotsWonByPlayer(trial)];
  const { original, is_voided } = originalOf(action, context);
  const lines = linesSince(trial.money_lines, action.seq);
  const [handed_back, posted] = [postedLinesIn(action, 'handed_back'), postedLinesIn(action, 'taken')];
  const is_undo = original !== action;
  const held_envelopes = findEvent(action, 'mystery.changes_announced')?.held.map(({ owner_id, amount }) => ({
    name: owner_id && names.player(owner_id),
    amount,
  }));
  return {
    undo_label: is_undo ? undoLabelOf(original, names, part) : null,
    is_redo: is_undo && !is_voided,
    status: statusOf(trial),
    players: [...touchedBy(action, tournament, trial)].map(named),
    refunds: totalsByMethod(refundsIn(lines), handed_back).map((refund) => ({ ...refund, ...named(refund.player_id) })),
    voided_refunds: totalsByMethod(refundsVoidedIn(lines), posted)
      .filter(({ method }) => method !== 'later')
      .map((refund) => ({ ...refund, ...named(refund.player_id) })),
    take_back: overpaidBy(action, trial).map((debt) => ({ ...debt, ...named(debt.player_id) })),
    winnings: [...new Set([...is.standings, ...was.standings].map(({ player_id }) => player_id))]
      .map((id) => ({
        id,
        before: outcomeOf(before?.get(id), pots_before.get(id)),
        after: outcomeOf(after?.get(id), pots_after.get(id)),
      }))
      .filter(({ before: a, after: b }) => !isSame({ ...a, place: null }, { ...b, place: null }))
      .map(({ id, ...outcomes }) => ({ ...named(id), ...outcomes })),
    ...(held_envelopes && { held_envelopes }),
    payees: payeeBalances(trial).filter(
      ({ category, paid }) =>
        paid !== 0 &&
        totalForCategory(category, was.pool.deduction_list) !== totalForCategory(category, is.pool.deduction_list),
    ),
    payouts: { before: was.payouts.amounts, after: is.payouts.amounts },
  };
}

/** An undo needs confirming if it touches several players or takes money back. Any other happens at once. */
export function needsConfirmation({ players, refunds, voided_refunds, take_back, status }: ActionPreview): boolean {
  const moves_money = [refunds, voided_refunds, take_back].some((list) => list.length > 0);
  return players.length > 1 || moves_money || status === 'cancelled';
}
