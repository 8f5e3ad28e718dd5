import { z } from 'zod';
import type { BountyState } from '../../bounties/split-bounties.ts';
import { addTo, shareOf, sum } from '../../core/sums.ts';
import { netOf, HANDOVER_PURPOSES, type AmountsByPurpose } from '../../money/cash-book.ts';
import { isPayee, PAYEES } from '../../money/deduction-categories.ts';
import { LINE_METHODS, type HandoverMethod } from '../../money/purchases.ts';
import { lastRefunds } from '../../money/refunds.ts';
import { endingOf, ticketIdOf, type TicketLookups } from '../../tickets/ticket.ts';
import { namesFor, type Lookups } from '../../tournament/lookups.ts';
import { advanceOf, amountsDueByPlayer } from '../../tournament/money/amounts-due.ts';
import { dueTo } from '../../tournament/money/deductions.ts';
import { postedLinesIn, totalsByMethod, type Paid } from '../../tournament/money/door-sums.ts';
import { bountyStateOf, resultsOf } from '../../tournament/results/results.ts';
import { awardedTickets } from '../../tournament/satellites/awarded-tickets.ts';
import { sidePotBalances, sidePotSharesByPlayer } from '../../tournament/side-pots/pot-money.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { KnockoutView, knockoutView } from '../bounties/knockout-views.ts';
import { DeskMoney, deskMoney } from './desk-money.ts';
import { Dues } from './player-statement.ts';

export const NamedRefund = z.object({
  player_id: z.string(),
  name: z.string(),
  amount: z.int(),
  method: z.enum(LINE_METHODS).describe('With `later`, it comes off what they owe'),
});
export type NamedRefund = z.infer<typeof NamedRefund>;

export const CashUp = DeskMoney.extend({
  accounts: z
    .array(
      z.object({
        player_id: z.string(),
        name: z.string(),
        prize: z.int(),
        bounty_won: z.int(),
        side_pot_shares: z.int().describe('What they have won from side pots, and any stake that goes back'),
        due: Dues,
        to_account: z.int().describe('What was paid into their account, or below zero from it, after the sale'),
        written_off: z.int(),
        advance: z
          .int()
          .describe('Winnings paid to someone who is back in. They count in `due`, but wait for the result'),
        is_settled: z.boolean(),
      }),
    )
    .describe('Everyone who has won something, or been on the slate'),
  refunds: z.array(NamedRefund).describe('Those of the cancellation, if the night is cancelled'),
  owed_to_players: z.int(),
  owed_by_players: z.int(),
  owed_in_deductions: z.int().describe('To the staff and to charity, or below zero if they were paid too much'),
  still_to_win: z.int().describe('Prizes, heads and side pots that nobody has won yet'),
  tickets_won: z.int().describe("The value of a satellite's tickets. The venue keeps that money until they are spent"),
  tickets_cashed: z.int().describe('The part of `tickets_won` that has been cashed since, through any till'),
  rolled_over: z.int().describe('What side pots leave for another night, less what they took in from one'),
  carried: z
    .int()
    .describe("What a flight leaves for its event's final day, or below zero what a final day has from its flights"),
  house_keeps: z
    .int()
    .describe(
      "The rake and the deductions for the house and the season's reserve, less the overlay and the added money",
    ),
  missing_hitmen: z.array(KnockoutView).describe('Busts whose bounty goes to the winner unless a hitman is named'),
  bounty_chips: z.object({ issued: z.int(), cashed: z.int() }).nullable(),
});
export type CashUp = z.infer<typeof CashUp>;

/** A player's bounty chips count as cashed in proportion to the bounty money that they have been paid. */
function bountyChips(
  { ledger }: Tournament,
  { by_player }: BountyState,
  amounts_due: Map<string, AmountsByPurpose>,
): CashUp['bounty_chips'] {
  const cashed = [...by_player].map(([id, { won, chips_won }]) => {
    const paid = won - Math.max(0, amounts_due.get(id)?.bounty ?? 0);
    return paid > 0 ? shareOf(chips_won, paid, won, 1) : 0;
  });
  return { issued: [...ledger.values()].filter(({ bounty }) => bounty > 0).length, cashed: sum(cashed) };
}

/** Adds up what has gone to each player by one method, less what has come from them. */
function handedBy(method: HandoverMethod, { cash }: Tournament): Map<string, number> {
  const totals = new Map<string, number>();
  for (const one of cash.handovers) if (one.method === method) addTo(totals, one.player_id, netOf(one.amounts));
  return totals;
}

/** A purchase that was partly paid from credit went back in two parts, and only the action's postings say how. */
function cancellationRefunds({ money_lines, receipts }: Tournament, { findAction }: Lookups): Paid[] {
  const last = [...receipts.values()].findLast(({ lines }) => lines.some(({ params }) => params.purchase));
  const action = last && findAction(last.action_id);
  return totalsByMethod(lastRefunds(money_lines), action ? postedLinesIn(action, 'handed_back') : []);
}

/**
 * It always holds that in − out − for other nights − for accounts + taken elsewhere = owed to players − owed by players +
 * owed in deductions + still to win + tickets won + rolled over + carried + what the house keeps.
 */
export function cashUp(tournament: Tournament, lookups: Lookups & Pick<TicketLookups, 'findTicket'>): CashUp {
  const { config, cancelled } = tournament;
  const results = resultsOf(tournament);
  const { pool, standings } = results;
  const bounties = bountyStateOf(tournament);
  const amounts_due = amountsDueByPlayer(tournament, results);
  const won = new Map(standings.map((standing) => [standing.player_id, standing]));
  const names = namesFor(tournament, lookups);
  const side_pots = sidePotBalances(tournament);
  const side_pot_shares = sidePotSharesByPlayer(tournament);
  const [to_account, written_off] = [handedBy('account', tournament), handedBy('written_off', tournament)];
  const tickets_won = sum(standings.map(({ ticket = 0 }) => ticket));
  const tickets = awardedTickets(tournament).flatMap(
    ({ player_id }) => lookups.findTicket(ticketIdOf(tournament.id, player_id)) ?? [],
  );
  const nets = [...amounts_due.values()].map(netOf);
  const unclaimed = bounties.knockouts.filter(
    ({ bust, head, awards, is_sealed }) => bust.exit === 'bust' && (head > 0 || is_sealed) && awards.length === 0,
  );
  return {
    ...deskMoney(tournament, lookups),
    accounts: [...amounts_due].map(([player_id, due]) => ({
      player_id,
      name: names.player(player_id),
      prize: won.get(player_id)?.prize ?? 0,
      bounty_won: won.get(player_id)?.bounty_won ?? 0,
      side_pot_shares: side_pot_shares.get(player_id) ?? 0,
      due,
      to_account: to_account.get(player_id) ?? 0,
      written_off: 0 - (written_off.get(player_id) ?? 0),
      advance: advanceOf(tournament, player_id, due),
      is_settled: HANDOVER_PURPOSES.every((purpose) => due[purpose] === 0),
    })),
    refunds: cancelled
      ? cancellationRefunds(tournament, lookups).map((refund) => ({ ...refund, name: names.player(refund.player_id) }))
      : [],
    owed_to_players: sum(nets.filter((net) => net > 0)),
    owed_by_players: Math.abs(sum(nets.filter((net) => net < 0))),
    owed_in_deductions: sum(PAYEES.map((payee) => dueTo(payee, tournament))),
    still_to_win:
      pool.prize_pool +
      pool.bounty_pool +
      side_pots.undecided -
      tickets_won -
      sum(standings.map(({ prize, bounty_won }) => prize + bounty_won)),
    tickets_won,
    tickets_cashed: sum(tickets.map((ticket) => (endingOf(ticket) === 'cashed' ? ticket.value : 0))),
    rolled_over: side_pots.rolled_over,
    carried: 0 - (pool.carried ?? 0),
    house_keeps:
      pool.rake +
      sum(pool.deduction_list.map(({ category, amount }) => (isPayee(category) ? 0 : amount))) -
      pool.overlay -
      pool.added_money,
    missing_hitmen: cancelled ? [] : unclaimed.map(knockoutView),
    bounty_chips: config.bounty?.uses_chips && !cancelled ? bountyChips(tournament, bounties, amounts_due) : null,
  };
}
