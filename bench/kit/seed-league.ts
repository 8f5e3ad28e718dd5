import { bustAt } from '../../src/rules/commands/entries/exits.ts';
import { sell } from '../../src/rules/commands/money/sales.ts';
import { accepted } from '../../src/rules/core/refusal.ts';
import type { AppliedAction } from '../../src/rules/tournament/applied-action.ts';
import type { Event } from '../../src/rules/tournament/events.ts';
import { deriveResults } from '../../src/rules/tournament/results/results.ts';
import type { Tournament } from '../../src/rules/tournament/tournament.ts';
import { FREEZEOUT } from './seed-tournament.ts';
import type { Seeder } from './seeder.ts';

export const LEAGUE_PLAYERS = 2000;
/** These players never miss a night, which is the most work for dropping nights, for the chart and for their statistics. */
const REGULARS = 10;
const POINTS_FORMULA = 'round(10 * sqrt(n / rank), 2)';
const FINAL_TABLE = 9;
const SEAT = { table_id: '', seat: 1 };

/** Journals a night in four actions, with no seating. The players finish in this order, each knocked out by the one above. */
function* playNight(
  seeder: Seeder,
  tournament: Tournament,
  player_ids: string[],
  left: number,
): Generator<AppliedAction> {
  yield seeder.apply(tournament, 'buy-in-many', (context) =>
    player_ids.flatMap((player_id): Event[] => {
      const sale = { kind: 'buy_in', player_id, opens_life: true, method: 'cash', override: false } as const;
      const payment = accepted(sell(tournament, sale, context));
      return [
        { type: 'field.entered', player_id },
        { type: 'ledger.paid', payment },
      ];
    }),
  );
  yield seeder.apply(tournament, 'clock/start', () => [{ type: 'tournament.started' }]);
  yield seeder.apply(tournament, 'bust', (context) =>
    player_ids.slice(left).map((player_id, index): Event => {
      const players = [
        { player_id, hitman_ids: player_ids.slice(left + index - 1, left + index), stack: null, seat: SEAT },
      ];
      const bust = bustAt(tournament, 0, { exit: 'bust', hand_id: null, players }, context);
      return { type: 'field.busted', bust: { ...bust, action_id: player_id }, after: null };
    }),
  );
  if (left > 1) return;
  yield seeder.apply(tournament, 'bust', () => [{ type: 'tournament.closed', results: deriveResults(tournament) }]);
}

/** Fills one season with finished nights, and one more that is at its final table. */
export function seedLeague(seeder: Seeder, nights: number, field: number): void {
  const everyone = seeder.players(LEAGUE_PLAYERS);
  const [regulars, others] = [everyone.slice(0, REGULARS), everyone.slice(REGULARS)];
  const season_id = seeder.season();
  for (let night = 0; night <= nights; night++) {
    const visitors = Array.from({ length: field - REGULARS }, (_, at) => others[(night * field + at) % others.length]!);
    const finishers = [...regulars, ...visitors]
      .map((id) => ({ id, luck: Bun.hash.crc32(`${night} ${id}`) }))
      .sort((a, b) => a.luck - b.luck)
      .map(({ id }) => id);
    const tournament = seeder.tournament({
      ...FREEZEOUT,
      late_registration: null,
      season_id,
      points_formula: POINTS_FORMULA,
    });
    seeder.record(playNight(seeder, tournament, finishers, night < nights ? 1 : FINAL_TABLE));
    seeder.unloadTournaments();
  }
}
