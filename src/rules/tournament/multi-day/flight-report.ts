import { isSame } from '../../core/equality.ts';
import { emptyTotals, type FlightReported } from '../../multi-day/day-slice.ts';
import type { FlightOutcome, FlightReport, FlightTotals } from '../../multi-day/days.ts';
import { outlastedIn } from '../../multi-day/outlasted.ts';
import { playersLeft } from '../../entries/field.ts';
import { entryCountOf, totalTakings } from '../../money/ledger-totals.ts';
import { paymentsOf } from '../../money/ledger.ts';
import { owedAtEndOf } from '../penalties/serving.ts';
import { fixedPoints } from '../results/points.ts';
import type { Tournament } from '../tournament.ts';

function totalsOfFlight(flight: Tournament): FlightTotals {
  const { cancelled, ledger, field, started_at_ms, results, bagging, ended_at_ms, clock } = flight;
  if (cancelled) return emptyTotals('cancelled');
  const end = results &&
    bagging && {
      at_ms: ended_at_ms ?? bagging.at_ms,
      reading: clock.reading,
      bags: playersLeft(field),
      bounties_won: results.pool.bounty_pool,
      cashes: results.pool.prize_pool,
    };
  const status = started_at_ms === null ? 'registering' : 'running';
  const entries = entryCountOf(flight);
  return { ...totalTakings(ledger), status: end ? 'bagged' : status, entries, started_at_ms, end };
}

function outcomesOf(flight: Tournament): Map<string, FlightOutcome> {
  const { cancelled, results, field, ledger, stacks, clock } = flight;
  const outcomes = new Map<string, FlightOutcome>();
  if (cancelled || !results) return outcomes;
  const [outlasted, points, owed] = [outlastedIn(flight), fixedPoints(flight), owedAtEndOf(flight)];
  for (const { player_id, place, head, prize, bounty_won, knockouts } of results.standings) {
    const { round_number, elapsed_ms } = field.out.get(player_id) ?? clock.reading;
    outcomes.set(player_id, {
      player_id,
      place,
      bag: place === null ? { chips: stacks.counts.get(player_id) ?? 0, head } : null,
      outlasted: outlasted.get(player_id) ?? 0,
      prize,
      bounty_won,
      knockouts,
      points: points.get(player_id) ?? 0,
      round_number,
      elapsed_ms,
      purchases: paymentsOf(ledger, player_id).map(({ kind, price, rake, bounty, chips, opens_life }) => ({
        kind,
        price,
        rake,
        bounty,
        chips,
        opens_life,
      })),
      ...(place === null && owed.has(player_id) && { penalties: owed.get(player_id) }),
    });
  }
  return outcomes;
}

/** Says how a flight stands now. The report shares the flight's set of entrants, so it must not be kept. */
export function reportOn(flight: Tournament, last: FlightReport): FlightReport {
  const totals = totalsOfFlight(flight);
  return {
    ...last,
    totals,
    entrant_ids: flight.cancelled ? new Set() : flight.field.player_ids,
    outcomes: outcomesOf(flight),
    has_been_bagged: last.has_been_bagged || totals.status === 'bagged',
  };
}

function missingFrom(other: { has(id: string): boolean }, ids: Iterable<string>): string[] {
  const missing = [];
  for (const id of ids) if (!other.has(id)) missing.push(id);
  return missing;
}

/** Gives the event that turns one report of a flight into another, or null if they are the same. */
export function differenceBetween(from: FlightReport, to: FlightReport): FlightReported | null {
  const changes = {
    entered_ids: missingFrom(from.entrant_ids, to.entrant_ids),
    withdrawn_ids: missingFrom(to.entrant_ids, from.entrant_ids),
    outcomes: [...to.outcomes.values()].filter((outcome) => !isSame(outcome, from.outcomes.get(outcome.player_id))),
    voided_ids: missingFrom(to.outcomes, from.outcomes.keys()),
  };
  if (isSame(from.totals, to.totals) && Object.values(changes).every(({ length }) => length === 0)) return null;
  return {
    type: 'multi_day.flight_reported',
    flight_id: to.id,
    status_before: from.totals.status,
    totals: to.totals,
    ...changes,
  };
}
