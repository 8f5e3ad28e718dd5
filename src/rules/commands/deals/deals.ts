import { z } from 'zod';
import { isMystery } from '../../bounties/is-mystery.ts';
import { isSame } from '../../core/equality.ts';
import { MAX_DEAL_PLAYERS } from '../../core/limits.ts';
import { message, type Amount, type Message } from '../../core/message.ts';
import { invalid, Refusal, refuse } from '../../core/refusal.ts';
import { sum } from '../../core/sums.ts';
import { Id, Money } from '../../core/units.ts';
import { DEAL_ENDINGS, DEAL_KINDS, dealName, type Deal } from '../../deals/deals.ts';
import { chipChopShares, evenShares, icmShares, sharesByWeight, type DealPool } from '../../deals/shares.ts';
import type { Context } from '../../tournament/context.ts';
import {
  DealSeat,
  DealTerms,
  hasStacks,
  isDealStale,
  dealPoolFor,
  dealStillFits,
} from '../../tournament/deals/deal-terms.ts';
import { eventOf, type Action } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import { prizesNotYetWon, resultsOf } from '../../tournament/results/results.ts';
import { requireFieldSettled } from '../report-guards.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command, type Decision } from '../command.ts';
import { requireNotCancelled, requireNotOver } from '../guards.ts';
import { requireEnvelopesDivided } from '../mystery/mystery-guards.ts';
import { EMPTY_REPLY } from '../replies.ts';

const Proposal = DealTerms.extend({
  kind: z.enum(DEAL_KINDS),
  ending: z.enum(DEAL_ENDINGS).default('play_on'),
  players: z
    .array(
      DealSeat.extend({
        amount: Money.optional(),
        basis_points: z.int().min(0).max(10_000).optional(),
        envelopes: Money.optional().describe('Of the unopened mystery envelopes. With none given, equal parts'),
      }),
    )
    .min(2)
    .max(MAX_DEAL_PLAYERS)
    .describe('Everyone who is still in. A custom deal gives each an amount, or each a share'),
});
type Proposal = z.infer<typeof Proposal>;

const WhichDeal = z.strictObject({ deal_id: Id.optional().describe('Refuses if another has been proposed since') });

const STALE = refuse('deal_stale');

function customShares(pool: DealPool, { players }: Proposal, { money }: Names): Money[] | Refusal {
  const amounts = players.flatMap(({ amount }) => amount ?? []);
  const shares = players.flatMap(({ basis_points }) => basis_points ?? []);
  if (amounts.length + shares.length !== players.length || amounts.length * shares.length > 0) {
    return invalid('players', message('invalid.deal_shares_missing'));
  }
  if (amounts.length > 0) {
    const given = sum(amounts);
    const needed = sum(pool.prizes);
    return given === needed
      ? amounts
      : invalid(
          'players.amount',
          message('invalid.deal_amounts_total', { given: money(given), needed: money(needed) }),
        );
  }
  if (sum(shares) === 10_000) return sharesByWeight(pool, shares.map(BigInt));
  return invalid('players.basis_points', message('invalid.deal_percent_total', { percent: sum(shares) / 100 }));
}

function sharesFor(pool: DealPool, proposal: Proposal, context: Context, names: Names): Money[] | Refusal {
  if (proposal.kind === 'custom') return customShares(pool, proposal, names);
  if (proposal.players.some(({ amount, basis_points }) => (amount ?? basis_points) !== undefined)) {
    return invalid('players', message('invalid.deal_not_custom'));
  }
  if (proposal.kind !== 'icm') return proposal.kind === 'even' ? evenShares(pool) : chipChopShares(pool);
  // The tournament runs on while the equities are worked out, so the stacks or the prizes may have changed meanwhile.
  return context.icm && isSame(context.icm.question, pool) ? icmShares(pool, context.icm.equities) : STALE;
}

function findProposal({ deals: { proposal } }: Tournament, deal_id: string | undefined): Deal | Refusal {
  if (!proposal) return refuse('no_proposal');
  return proposal.deal_id === (deal_id ?? proposal.deal_id) ? proposal : refuse('deal_replaced');
}

function withdraw(tournament: Tournament, action: Action): Decision {
  const deal = findProposal(tournament, eventOf(action, 'deals.proposed').deal.deal_id);
  return deal instanceof Refusal ? deal : [{ type: 'deals.withdrawn', deal }];
}

function proposeAgain({ deals }: Tournament, action: Action): Decision {
  return deals.proposal
    ? refuse('deal_replaced.turn_down_first')
    : [{ type: 'deals.proposed', deal: eventOf(action, 'deals.withdrawn').deal }];
}

function dealParams(
  { shares, play_for }: Deal,
  { player, money }: Names,
): { shares: Message[]; has_play_for: boolean; play_for: Amount } {
  return {
    shares: shares.map(({ player_id, amount }) =>
      message('feed.deal_share', { player: player(player_id), amount: money(amount) }),
    ),
    has_play_for: play_for > 0,
    play_for: money(play_for),
  };
}

export const dealCommands = {
  'deal/propose': command({
    summary: 'Put a deal to the table. It replaces any other proposal, and changes no prize yet',
    role: 'floor',
    is_for_final_day: true,
    input: Proposal,
    icm(tournament, proposal, lookups) {
      const pool = proposal.kind === 'icm' ? dealPoolFor(tournament, proposal, true, lookups) : null;
      return pool instanceof Refusal ? null : pool;
    },
    decide(tournament, proposal, context) {
      const { kind, ending, play_for, players } = proposal;
      if (play_for > 0 && ending !== 'play_on') return invalid('ending', message('invalid.deal_must_play_on'));
      if (ending === 'rank_by_stack' && !hasStacks(proposal))
        return invalid('players', message('invalid.deal_ranking_needs_stacks'));
      const pool =
        requireFieldSettled(tournament, namesFor(tournament, context)) ??
        dealPoolFor(tournament, proposal, kind === 'icm' || kind === 'chip_chop', context);
      if (pool instanceof Refusal) return pool;
      const amounts = sharesFor(pool, proposal, context, namesFor(tournament, context));
      if (amounts instanceof Refusal) return amounts;
      const undivided = requireEnvelopesDivided(tournament, proposal, namesFor(tournament, context));
      if (undivided) return undivided;
      const shares = players.map(({ player_id, stack = null, envelopes }, index) => ({
        player_id,
        stack,
        amount: amounts[index] ?? 0,
        ...(envelopes !== undefined && { envelopes }),
      }));
      const prizes = prizesNotYetWon(tournament, resultsOf(tournament));
      const deal: Deal = { deal_id: context.action_id, kind, ending, prizes, play_for, shares };
      if (isMystery(tournament.config.bounty)) deal.envelope_unit = pool.unit;
      return [{ type: 'deals.proposed', deal }];
    },
    describe(action, names) {
      const { deal } = eventOf(action, 'deals.proposed');
      return message('feed.deal_proposed', { kind: dealName(deal.kind), ...dealParams(deal, names) });
    },
    undo: { label: () => message('undo_label.deal_proposal'), decide: withdraw, redo: proposeAgain },
    reply: {
      schema: z.object({
        shares: z.array(z.object({ player_id: z.string(), stack: z.int().nullable(), amount: z.int() })),
      }),
      of: (action) => ({ shares: eventOf(action, 'deals.proposed').deal.shares }),
    },
  }),

  'deal/confirm': command({
    summary: 'The table agrees to the proposed deal',
    role: 'floor',
    is_for_final_day: true,
    input: WhichDeal,
    decide(tournament, { deal_id }, context) {
      const { action_id } = context;
      const deal =
        requireNotOver(tournament) ??
        requireFieldSettled(tournament, namesFor(tournament, context)) ??
        findProposal(tournament, deal_id);
      if (deal instanceof Refusal) return deal;
      return isDealStale(tournament, deal) ? STALE : [{ type: 'deals.confirmed', deal, action_id }];
    },
    describe: (action, names) =>
      message('feed.deal_agreed', dealParams(eventOf(action, 'deals.confirmed').deal, names)),
    undo: {
      label: () => message('undo_label.deal'),
      decide(tournament, action) {
        const { deal_id } = eventOf(action, 'deals.confirmed').deal;
        if (tournament.deals.confirmed.at(-1)?.deal_id === deal_id)
          return requireNotCancelled(tournament) ?? [{ type: 'deals.voided', deal_id }];
        return refuse('deal_stands.later_deal');
      },
      redo(tournament, _undo, _context, original) {
        const agreed = eventOf(original, 'deals.confirmed');
        return requireNotCancelled(tournament) ?? (dealStillFits(tournament, agreed.deal) ? [agreed] : STALE);
      },
    },
    reply: EMPTY_REPLY,
  }),

  'deal/cancel': command({
    summary: 'The table turns the proposed deal down',
    role: 'floor',
    is_for_final_day: true,
    input: WhichDeal,
    decide(tournament, { deal_id }) {
      const deal = findProposal(tournament, deal_id);
      return deal instanceof Refusal ? deal : [{ type: 'deals.withdrawn', deal }];
    },
    describe: () => message('feed.deal_turned_down'),
    undo: { label: () => message('undo_label.deal_turned_down'), decide: proposeAgain, redo: withdraw },
    reply: EMPTY_REPLY,
  }),
};
