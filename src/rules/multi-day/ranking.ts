import { derivedOnce } from '../core/derived.ts';
import { sum } from '../core/sums.ts';
import type { Money } from '../core/units.ts';
import { toPoints } from '../leagues/points.ts';
import {
  playerIdInEvent,
  finalDayOf,
  type FinalDay,
  type FlightOutcome,
  type FlightPurchase,
  type HasDay,
} from './days.ts';

/** A run is one player's part in one flight. */
interface Run extends FlightOutcome {
  flight: { id: string; name: string };
  flight_entries: number;
}

/** A record is all that a player did in an event's flights. */
export interface FlightRecord {
  /** They outlasted the largest share of a flight's entries in this one. */
  best: Run;
  prize: Money;
  bounty_won: Money;
  knockouts: number;
  points: number;
  paid: Money;
  /** These are in the order in which the flights began. */
  purchases: FlightPurchase[];
  bags: number;
}

/** Puts the larger share first. The fractions are cross-multiplied, so that equal shares are exactly equal. */
function byShareOutlasted(a: Run, b: Run): number {
  return b.outlasted * a.flight_entries - a.outlasted * b.flight_entries;
}

function recordOf(runs: readonly Run[]): FlightRecord {
  const total = (figure: 'prize' | 'bounty_won' | 'knockouts' | 'points'): number =>
    sum(runs.map((run) => run[figure]));
  const purchases = runs.flatMap((run) => run.purchases);
  return {
    best: runs.reduce((best, run) => (byShareOutlasted(run, best) < 0 ? run : best)),
    prize: total('prize'),
    bounty_won: total('bounty_won'),
    knockouts: total('knockouts'),
    points: toPoints(total('points')),
    paid: sum(purchases.map(({ price }) => price)),
    purchases,
    bags: runs.filter(({ bag }) => bag !== null).length,
  };
}

/** Gives the record of each player of the flights that are bagged, by the id that the event knows them by. */
export const flightRecordsOf = derivedOnce((day: FinalDay): ReadonlyMap<string, FlightRecord> => {
  const runs = [...day.flights.values()]
    .sort((a, b) => (a.totals.started_at_ms ?? 0) - (b.totals.started_at_ms ?? 0))
    .flatMap(({ id, name, outcomes, totals }) => {
      const of_flight = { flight: { id, name }, flight_entries: totals.entries };
      return Array.from(outcomes.values(), (outcome) => ({ ...outcome, ...of_flight }));
    });
  const by_player = Map.groupBy(runs, ({ player_id }) => playerIdInEvent(day, player_id));
  return new Map(Array.from(by_player, ([player_id, own]) => [player_id, recordOf(own)]));
});

/** Any tournament but a final day has no records. */
export function flightRecordsIn(tournament: HasDay): ReadonlyMap<string, FlightRecord> {
  const day = finalDayOf(tournament);
  return day ? flightRecordsOf(day) : new Map();
}

/** Places those who are not among the final day's players below them, once each. Equal shares tie. */
export function placesBelow(day: FinalDay, finalist_ids: ReadonlySet<string>): { player_id: string; place: number }[] {
  const rest = [...flightRecordsOf(day)]
    .filter(([player_id]) => !finalist_ids.has(player_id))
    .sort(([a_id, a], [b_id, b]) => byShareOutlasted(a.best, b.best) || (a_id < b_id ? -1 : 1));
  let place = 0;
  return rest.map(([player_id, { best }], index) => {
    const above = rest[index - 1]?.[1].best;
    if (!above || byShareOutlasted(above, best) !== 0) place = finalist_ids.size + index + 1;
    return { player_id, place };
  });
}
