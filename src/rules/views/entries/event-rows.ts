import { present } from '../../core/assert.ts';
import { finalDayOf } from '../../multi-day/days.ts';
import { flightRecordsOf, type FlightRecord } from '../../multi-day/ranking.ts';
import { extraPrizesByPlayer } from '../../prizes/extra-prizes.ts';
import type { Names } from '../../tournament/lookups.ts';
import { countsOf, purchasesByPlayer } from '../../tournament/results/event-purchases.ts';
import type { Results } from '../../tournament/recorded-results.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { playerRows, type PlayerRow } from './player-rows.ts';

type RowNames = Pick<Names, 'player' | 'recordedName'>;

/** Nothing happened to this player on the final day, and nothing is due to them there. */
const ABSENT = {
  status: 'busted',
  table_id: null,
  seat: null,
  ticket: 0,
  bounty: 0,
  side_pots_won: 0,
  due: 0,
  bounty_due: 0,
  side_pot_due: 0,
  advance: 0,
  chips: null,
  chips_bought: 0,
  refund: 0,
  moves: 0,
  locked: false,
  playing_since_ms: null,
  exit: 'bust',
  buy_in_action_id: '',
  bust_action_id: null,
} as const;

function fromFlight(player_id: string, { best }: FlightRecord, names: RowNames): Omit<PlayerRow, keyof EventFigures> {
  const shown_name = names.player(player_id);
  const name = names.recordedName(player_id) ?? shown_name;
  return {
    ...ABSENT,
    player_id,
    name,
    numbered_name: shown_name === name ? null : shown_name,
    played_ms: best.elapsed_ms,
    out_in_round: best.round_number,
    flight_id: best.flight.id,
    flight_name: best.flight.name,
  };
}

type EventFigures = Pick<
  PlayerRow,
  'place' | 'prize' | 'bounty_won' | 'knockouts' | 'points' | 'paid' | 'net' | 'rebuys' | 're_entries' | 'add_ons'
>;

/**
 * Gives the rows that the staff see. Once a final day has closed, they are the whole event's, with those who went out in a flight last. What is due stays the
 * day's own, since each flight pays what was won in it.
 */
export function shownRows(tournament: Tournament, results: Results, names: RowNames): PlayerRow[] {
  const [rows, day, { ranking }] = [playerRows(tournament, results, names), finalDayOf(tournament), results];
  if (!day || !ranking) return rows;
  const [records, purchases] = [flightRecordsOf(day), purchasesByPlayer(tournament)];
  const figures = new Map<string, EventFigures>();
  for (const { player_id, place, prize, bounty_won, knockouts, points, paid } of ranking) {
    const bought = countsOf(purchases.get(player_id) ?? []);
    figures.set(player_id, {
      ...{ place, prize, bounty_won, knockouts, points, paid, net: prize + bounty_won - paid },
      rebuys: bought.rebuy,
      re_entries: bought.re_entry,
      add_ons: bought.add_on,
    });
  }
  const extra_prizes = extraPrizesByPlayer(tournament, ranking);
  // A screen keeps its rows in the order in which it got them, so a correction to the ranking must not change that.
  const below = ranking
    .slice(rows.length)
    .map(({ player_id }) => player_id)
    .sort()
    .map((player_id) => ({
      ...fromFlight(player_id, present(records.get(player_id), "the player's flights"), names),
      ...(extra_prizes.has(player_id) && { extra_prize: extra_prizes.get(player_id) }),
    }));
  return [...rows, ...below].map((row) => ({ ...row, ...present(figures.get(row.player_id), 'the ranked player') }));
}
