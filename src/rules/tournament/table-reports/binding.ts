import { hasWishToRebuy, waitingBusts, type Report } from '../../table-reports/reports.ts';
import type { Tournament } from '../tournament.ts';
import { hasLifeEnded } from './lives.ts';
import { howPlayedOn } from './played-on.ts';

/** Lists the waiting busts that come from a table or a personal link, and whose players have not played on since. */
export function bindingBusts(tournament: Tournament): Report<'bust'>[] {
  const { field, table_reports } = tournament;
  return waitingBusts(table_reports).filter(({ source, players, order }) => {
    const slot = { order, position: field.busts.findLastIndex((bust) => bust.order <= order) + 1 };
    const hasPlayedOn = (player_id: string): boolean =>
      howPlayedOn(tournament, { player_id, rebuy: hasWishToRebuy(table_reports, player_id) }, slot) !== null;
    return (
      source.kind !== 'phone' && players.every((one) => hasLifeEnded(tournament, one) || !hasPlayedOn(one.player_id))
    );
  });
}

/** Says whether a player who is out will move up if an earlier bust, with no wish to rebuy, is accepted. */
export function isBehindReportedBust(tournament: Tournament, player_id: string): boolean {
  const own_order = tournament.field.out.get(player_id)?.order ?? 0;
  return bindingBusts(tournament)
    .flatMap(({ order, players }) => (order < own_order ? players : []))
    .some((one) => !hasLifeEnded(tournament, one) && !hasWishToRebuy(tournament.table_reports, one.player_id));
}
