import { refuse, type Refusal } from '../../core/refusal.ts';
import { playersLeft } from '../../entries/field.ts';
import { matchOfPlayer } from '../../shootouts/matches.ts';
import { ofKind, playersIn, type Report } from '../../table-reports/reports.ts';
import type { Names } from '../lookups.ts';
import { resultsOf } from '../results/results.ts';
import { ticketsLeft } from '../satellites/tickets-left.ts';
import type { Tournament } from '../tournament.ts';
import { bindingBusts } from './binding.ts';
import { hasLifeEnded } from './lives.ts';

/** Says whether losing these players would end the tournament, or decide their table in a shootout. */
export function wouldEndPlay(tournament: Tournament, out_ids: readonly string[]): boolean {
  const [first_id] = out_ids;
  if (first_id === undefined) return false;
  const match = matchOfPlayer(tournament, first_id);
  if (match) return match.survivors.length - out_ids.length <= match.quota;
  const is_satellite = tournament.config.payouts.ticket_value !== undefined;
  const tickets = is_satellite ? ticketsLeft(tournament, resultsOf(tournament)) : 0;
  return playersLeft(tournament.field) - out_ids.length <= Math.max(1, tickets);
}

/** Refuses a bust that would end play over an earlier bust or wish to rebuy, which could then no longer be recorded. */
export function requireNoEarlierReport(
  tournament: Tournament,
  players: readonly { player_id: string; rebuy: boolean }[],
  { order, hand_id }: { order: number; hand_id: string | null },
  names: Names,
): Refusal | null {
  const { table_reports, field, config, seating } = tournament;
  const out_ids = players.flatMap(({ player_id, rebuy }) => (rebuy ? [] : player_id));
  if (table_reports.waiting.size === 0 || !wouldEndPlay(tournament, out_ids)) return null;
  const last_order = Math.max(order, field.busts.at(-1)?.order ?? 0);
  // A satellite stays open by itself for the busts of its last hand, and for any between this one and its last.
  const isEarlier = (report: Report): boolean =>
    report.kind === 'bust' && config.payouts.ticket_value !== undefined && playersLeft(field) > out_ids.length + 1
      ? report.order < order && report.hand?.hand_id !== hand_id
      : report.order < last_order;
  const own_table_id = config.shootout && seating.seats.get(out_ids[0] ?? '')?.table_id;
  const earlier = [...bindingBusts(tournament), ...ofKind(table_reports.waiting.values(), 'rebuy')]
    .filter((report) => isEarlier(report) && report.table_id === (own_table_id ?? report.table_id))
    .flatMap((report) => playersIn(report).filter((one) => report.kind === 'rebuy' || !hasLifeEnded(tournament, one)))
    .find((one) => players.every(({ player_id }) => player_id !== one.player_id));
  return earlier ? refuse('earlier_report.ends_play', { player: names.player(earlier.player_id) }) : null;
}
