import { isStillIn } from '../../entries/field.ts';
import { livesByPlayer } from '../../money/ledger-totals.ts';
import { ledgerWithBags } from '../../multi-day/lives.ts';
import type { ReportedPlayer } from '../../table-reports/reports.ts';
import type { Tournament } from '../tournament.ts';

/** Every life but a present one ended in a bust, so the ledger gives the count with no search of the busts. */
export function bustCountOf(tournament: Tournament, player_id: string): number {
  const lives = livesByPlayer(ledgerWithBags(tournament)).get(player_id)?.length ?? 0;
  return lives - Number(isStillIn(tournament.field, player_id));
}

/** Says whether the stack that a report is about has gone out, however that came to be recorded. */
export function hasLifeEnded(tournament: Tournament, { player_id, life }: ReportedPlayer): boolean {
  return bustCountOf(tournament, player_id) > life;
}

export function lifeKey({ player_id, life }: ReportedPlayer): string {
  return `${life} ${player_id}`;
}
