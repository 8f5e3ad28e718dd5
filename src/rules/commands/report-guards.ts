import { refuse, type Refusal } from '../core/refusal.ts';
import { playersLeft, type Bust } from '../entries/field.ts';
import { matchOfPlayer } from '../shootouts/matches.ts';
import { playersIn, type Report } from '../table-reports/reports.ts';
import type { Names } from '../tournament/lookups.ts';
import { resultsOf } from '../tournament/results/results.ts';
import { ticketsLeft } from '../tournament/satellites/tickets-left.ts';
import type { Tournament } from '../tournament/tournament.ts';
import { bindingReports } from '../tournament/table-reports/binding.ts';
import { hasLifeEnded } from '../tournament/table-reports/lives.ts';

type ExitTime = Pick<Bust, 'order' | 'hand_id'>;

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

/** Lists the players whose bust or rebuy these reports still ask for. */
function awaitedIn(tournament: Tournament, reports: readonly Report[]): string[] {
  return reports
    .flatMap((report) => playersIn(report).filter((one) => report.kind === 'rebuy' || !hasLifeEnded(tournament, one)))
    .map(({ player_id }) => player_id);
}

/** Lists the reports that could no longer be recorded once this bust had ended play. */
function reportsShutOut(tournament: Tournament, out_ids: readonly string[], { order, hand_id }: ExitTime): Report[] {
  const { field, config } = tournament;
  const last_order = Math.max(order, field.busts.at(-1)?.order ?? 0);
  const earlier = bindingReports(tournament).filter((report) => report.order < last_order);
  const match = matchOfPlayer(tournament, out_ids[0] ?? '');
  if (match) return earlier.filter(({ table_id }) => table_id === match.table_id);
  if (config.payouts.ticket_value === undefined || playersLeft(field) <= out_ids.length + 1) return earlier;
  // A satellite stays open by itself for the busts of its last hand, and for any between this one and its last.
  return earlier.filter(
    (report) => report.kind !== 'bust' || (report.order < order && report.hand?.hand_id !== hand_id),
  );
}

/** Refuses an exit that would end play over an earlier bust or wish to rebuy. */
export function requireNoEarlierReport(
  tournament: Tournament,
  players: readonly { player_id: string; rebuy?: boolean }[],
  when: ExitTime,
  names: Names,
): Refusal | null {
  const out_ids = players.flatMap(({ player_id, rebuy }) => (rebuy ? [] : player_id));
  if (bindingReports(tournament).length === 0 || !wouldEndPlay(tournament, out_ids)) return null;
  const awaited = awaitedIn(tournament, reportsShutOut(tournament, out_ids, when)).find((id) =>
    players.every(({ player_id }) => player_id !== id),
  );
  return awaited ? refuse('earlier_report.ends_play', { player: names.player(awaited) }) : null;
}

/** A deal, a milestone's ticket and the bags all rest on who is still in, so each waits for a reported bust or rebuy. */
export function requireFieldSettled(tournament: Tournament, names: Names): Refusal | null {
  const [awaited] = awaitedIn(tournament, bindingReports(tournament));
  return awaited ? refuse('earlier_report', { player: names.player(awaited) }) : null;
}
