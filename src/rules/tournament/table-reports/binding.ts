// A waiting report is binding if its source is proven and it is not stale. Only a binding report has any effect before
// it is accepted, so every rule that waits for a report, or makes room for one, reads these and not all that wait.
import { derivedOnce } from '../../core/derived.ts';
import { MINUTE_MS } from '../../core/durations.ts';
import { isStillIn } from '../../entries/field.ts';
import { isInPlay, matchOfPlayer } from '../../shootouts/matches.ts';
import {
  isProven,
  ofKind,
  sourceKey,
  type Report,
  type ReportedPlayer,
  type ReportSource,
} from '../../table-reports/reports.ts';
import { isSellingShut } from '../entries/cut-offs.ts';
import { limitReachedBy } from '../entries/sale-limits.ts';
import type { Tournament } from '../tournament.ts';
import { hasLifeEnded, lifeKey } from './lives.ts';
import { hasBoughtSince, howPlayedOn } from './played-on.ts';
import { slotWhenReported, whenOf, type ReportedWhen } from './when-reported.ts';

/** A report that was left unanswered for longer than this may have been a slip, so what comes later does not rest on it. */
export const REPORT_LASTS_MS = 10 * MINUTE_MS;

const waitingWishes = derivedOnce(({ table_reports }: Tournament) =>
  Map.groupBy(ofKind(table_reports.waiting.values(), 'rebuy'), ({ player }) => lifeKey(player)),
);

/** Says whether what has happened since shows that a player in this report can't have gone out then. */
export function isOvertaken(tournament: Tournament, report: Report<'bust'>): boolean {
  const slot = slotWhenReported(tournament, whenOf(report, []));
  return report.players.some((player) => {
    if (hasLifeEnded(tournament, player)) return false;
    const match = matchOfPlayer(tournament, player.player_id);
    if (match && !isInPlay(match)) return true;
    const wishes = waitingWishes(tournament).get(lifeKey(player)) ?? [];
    const rebuy = wishes.some((wish) => isProven(wish) || !isProven(report));
    return howPlayedOn(tournament, { ...player, rebuy }, slot) !== null;
  });
}

function mayStillRebuy(tournament: Tournament, player_id: string): boolean {
  const { config, field } = tournament;
  if (!config.rebuy || isSellingShut(tournament) || !field.player_ids.has(player_id)) return false;
  return field.out.get(player_id)?.exit !== 'disqualification' && !limitReachedBy(tournament, 'rebuy', player_id);
}

function isStale(tournament: Tournament, report: Report): boolean {
  if (report.kind === 'rebuy') return !mayStillRebuy(tournament, report.player.player_id);
  if (report.kind !== 'bust') return false;
  return isOvertaken(tournament, report) || !report.players.some((one) => isStillIn(tournament.field, one.player_id));
}

/** Lists the binding reports, oldest first. Nothing can be recorded while the chips are bagged, so none binds then. */
export const bindingReports = derivedOnce((tournament: Tournament): readonly Report[] =>
  [...tournament.table_reports.waiting.values()]
    .filter((report) => !tournament.bagging && isProven(report) && !isStale(tournament, report))
    .sort((a, b) => a.order - b.order),
);

export function bindingBusts(tournament: Tournament): Report<'bust'>[] {
  return ofKind(bindingReports(tournament), 'bust');
}

/** Says whether a player who is out will move up if an earlier bust, with no wish to rebuy, is accepted. */
export function isBehindReportedBust(tournament: Tournament, player_id: string): boolean {
  const own_order = tournament.field.out.get(player_id)?.order ?? 0;
  return bindingBusts(tournament)
    .flatMap(({ order, players }) => (order < own_order ? players : []))
    .some((one) => !hasLifeEnded(tournament, one) && wishesToRebuy(tournament, one.player_id).length === 0);
}

/** Lists what a source's next report follows on from. That includes what an unproven phone has said itself. */
export function reportsBindingOn(tournament: Tournament, source: ReportSource): readonly Report[] {
  if (isProven({ source })) return bindingReports(tournament);
  const own = [...tournament.table_reports.waiting.values()].filter(
    (report) => sourceKey(report.source) === sourceKey(source),
  );
  return [...bindingReports(tournament), ...own];
}

export function wishesToRebuy(tournament: Tournament, player_id: string): Report<'rebuy'>[] {
  return ofKind(bindingReports(tournament), 'rebuy').filter(({ player }) => player.player_id === player_id);
}

/** A bust or a finished table that waits shows that this hand has been dealt, though nothing of it is recorded yet. */
export function isHandReported(tournament: Tournament, hand_id: string): boolean {
  return bindingReports(tournament).some(
    ({ kind, hand }) => (kind === 'bust' || kind === 'hand') && hand?.hand_id === hand_id,
  );
}

/** Finds when a bust that the staff enter by hand was reported, if it was. */
export function whenReported(tournament: Tournament, player_ids: string[], tapped_at_ms: number): ReportedWhen | null {
  const isOutSince = (one: ReportedPlayer, { order }: Report): boolean =>
    player_ids.includes(one.player_id) &&
    !hasLifeEnded(tournament, one) &&
    !hasBoughtSince(tournament, one.player_id, order);
  const reports = bindingBusts(tournament)
    .filter(({ at_ms }) => at_ms <= tapped_at_ms && tapped_at_ms - at_ms <= REPORT_LASTS_MS)
    .filter((report) => report.players.some((one) => isOutSince(one, report)));
  return reports[0] ? whenOf(reports[0], reports) : null;
}
