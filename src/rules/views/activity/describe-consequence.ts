import { describeRecordedByHand } from '../../commands/table-reports/describe.ts';
import { message, type Message } from '../../core/message.ts';
import { netOf, type WinningsChange } from '../../money/cash-book.ts';
import { findEvent, type Action, type Event, type EventOf } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import { takesBackAnEntry } from '../../tournament/seating/added-tables.ts';
import { describeMystery } from '../mystery/describe-mystery.ts';
import { describeTicketsWon } from '../satellites/describe-tickets.ts';
import { describeDecision } from '../side-pots/describe-outcome.ts';
import { describeLineMoves } from '../sign-ups/describe-line-moves.ts';

const MAX_CHANGES_NAMED = 6;

function describeWinningsChange({ player_id, from, to, to_pay }: WinningsChange, names: Names): Message {
  const { money } = names;
  const player = names.player(player_id);
  if (to_pay === null)
    return message('feed.winnings_changed', {
      player,
      wins_any: to > 0,
      to: money(to),
      won_any: from > 0,
      from: money(from),
    });
  return to_pay > 0
    ? message('feed.pay_more', { player, amount: money(to_pay) })
    : message('feed.paid_already', { player });
}

function describeWinningsChanges(changes: readonly WinningsChange[], names: Names): Message[] {
  const named = changes.slice(0, MAX_CHANGES_NAMED).map((change) => describeWinningsChange(change, names));
  const count = changes.length - named.length;
  return count > 0 ? [...named, message('feed.more_in_cash_up', { count })] : named;
}

function describeClose({ results }: EventOf<'tournament.closed'>, names: Names): Message {
  const [winner, second] = results.standings;
  if (!winner || second?.place === 1) return message('feed.ended_in_tie');
  const { player_id, prize, bounty_won } = winner;
  return message('feed.won', {
    player: names.player(player_id),
    has_prize: prize > 0,
    prize: names.money(prize),
    has_bounties: bounty_won > 0,
    bounties: names.money(bounty_won),
  });
}

function describeExceptions({ locked_moves, pairs }: EventOf<'seating.exceptions_announced'>, names: Names): Message[] {
  return [
    ...locked_moves.map(({ player_id, to }) =>
      message('feed.moved_despite_lock', { player: names.player(player_id), seat: names.seat(to) }),
    ),
    ...pairs.map(({ player_ids, table_id }) =>
      message('feed.pair_joined', { players: player_ids.map(names.player), table: names.table(table_id) }),
    ),
  ];
}

/** Gives the sentences for an event that followed from a command, and none for an event that the command describes itself. */
export function describeConsequence(event: Event, action: Action, names: Names): Message[] {
  switch (event.type) {
    case 'ledger.paid':
      return event.payment.is_despite_bar
        ? [message('feed.let_in_barred', { player: names.player(event.payment.player_id) })]
        : [];
    case 'shootout.announced': {
      const { player_ids, round, is_round_over } = event;
      const players = { players: player_ids.map(names.player), count: player_ids.length };
      const through = message('feed.through', { ...players, round: names.shootoutRound(round + 1) });
      return is_round_over ? [through, message('feed.round_over', { round: names.shootoutRound(round) })] : [through];
    }
    case 'seating.called':
      if (findEvent(action, 'shootout.drawn')) return [];
      return [message('feed.called_to_seat', { player: names.player(event.player_id), seat: names.seat(event.to) })];
    case 'penalties.hand_missed':
      return event.hands_left === 0 ? [message('feed.penalty_served', { player: names.player(event.player_id) })] : [];
    case 'seating.exceptions_announced':
      return describeExceptions(event, names);
    case 'seating.table_added':
      return event.is_automatic ? [message('feed.table_opened', { table: event.name })] : [];
    case 'seating.table_set':
      return takesBackAnEntry(action.events) && event.to === 'removed'
        ? [message('feed.table_not_needed', { table: names.table(event.table_id) })]
        : [];
    case 'tournament.configured': {
      const pool = event.prize_pool;
      return pool
        ? [message('feed.prize_pool_changed', { from: names.money(pool.from), to: names.money(pool.to) })]
        : [];
    }
    case 'tournament.closed':
      return names.is_flight || event.is_rescored || event.keeps_winner || findEvent(action, 'past_night.recorded')
        ? []
        : [describeTicketsWon(event.results, names) ?? describeClose(event, names)];
    case 'cash.clearance_reversed':
    case 'cash.clearance_restored': {
      const { player_id, method, amounts } = event.handover;
      const params = { player: names.player(player_id), amount: names.money(netOf(amounts)), method };
      return [
        message(
          event.type === 'cash.clearance_reversed' ? 'feed.clearance_reversed' : 'feed.clearance_restored',
          params,
        ),
      ];
    }
    case 'cash.overpaid': {
      const debts = event.debts.map(({ player_id, amount }) =>
        message('feed.take_back.debt', { player: names.player(player_id), amount: names.money(amount) }),
      );
      return [message('feed.take_back', { debts })];
    }
    case 'cash.winnings_changed':
      return describeWinningsChanges(event.changes, names);
    case 'deductions.difference_announced': {
      const { category, due } = event;
      return [message('feed.deduction_difference', { category, is_owed: due > 0, amount: names.money(Math.abs(due)) })];
    }
    case 'mystery.filled':
    case 'mystery.postponed':
    case 'mystery.passed_on':
    case 'mystery.draws_announced':
    case 'mystery.changes_announced':
      return describeMystery(event, action, names);
    case 'side_pots.decided':
      return describeDecision(event, action, names);
    case 'points.bounty_set': {
      const { to } = event;
      // A bounty that the TD chose, or an undo put back, has its line already, and an entry only changes an id.
      const is_placed = findEvent(action, 'tournament.started') ?? findEvent(action, 'tournament.configured');
      return to && is_placed
        ? [message('feed.points_bounty_placed', { players: to.player_ids.map(names.player) })]
        : [];
    }
    case 'sign_ups.line_moved':
      return describeLineMoves(event, action, names);
    case 'final.line_moved': {
      const { in_ids, out_ids } = event;
      const named = (ids: string[]): { players: string[]; count: number } => ({
        players: ids.map(names.player),
        count: ids.length,
      });
      return [
        ...(in_ids.length > 0 ? [message('feed.final_now_invited', named(in_ids))] : []),
        ...(out_ids.length > 0 ? [message('feed.final_no_longer_invited', named(out_ids))] : []),
      ];
    }
    case 'table_reports.answered':
      return describeRecordedByHand(event, action, names);
    case 'multi_day.share_reached':
      return [message('feed.share_reached')];
    case 'tournament.reopened':
      return [message('feed.reopened')];
    case 'tournament.cancelled':
      return findEvent(action, 'field.withdrawn') ? [message('feed.cancelled_empty')] : [];
    default:
      return [];
  }
}
