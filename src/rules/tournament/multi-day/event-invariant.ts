import { eventAccount } from '../../accounts/account.ts';
import type { BalanceOf } from '../../accounts/ledger-invariant.ts';
import { assert, present } from '../../core/assert.ts';
import { asFinalDay, finalDayOf, unfinishedFlights } from '../../multi-day/days.ts';
import { carriedBy, overFlights } from '../../multi-day/event-totals.ts';
import { isOver, type Tournament } from '../tournament.ts';
import { differenceBetween, reportOn } from './flight-report.ts';

/**
 * Checks the money across an event's days. The flights fill its account from their own books, and the final day empties
 * it from its record of them, so each is a check on the other.
 */
export function checkEventAccount(final: Tournament, balanceOf: BalanceOf): void {
  const day = asFinalDay(final);
  const held = isOver(final) ? 0 : overFlights(day, (totals) => (totals.end ? carriedBy(totals) : 0));
  assert(balanceOf(eventAccount(day.event_id), final.currency) === held, "the event's account holds what was bagged");
  assert(final.started_at_ms === null || unfinishedFlights(day).length === 0, 'the final day follows every flight');
}

/** Checks that a final day's record of a flight is up to date. A cancelled event keeps the record that it last had. */
function checkReport(final: Tournament, flight: Tournament): void {
  if (final.cancelled) return assert(flight.cancelled, "a cancelled event's flights are cancelled");
  const last = present(finalDayOf(final)?.flights.get(flight.id), "the final day's record of the flight");
  assert(differenceBetween(last, reportOn(flight, last)) === null, 'the final day knows how the flight stands');
}

/** Checks each event once all of its days have been replayed, in any order, and then lets them go. */
export class EventChecks {
  readonly #waiting = new Map<string, Tournament[]>();

  add(tournament: Tournament, balanceOf: BalanceOf): void {
    if (!tournament.day) return;
    const { event_id } = tournament.day;
    const days = [...(this.#waiting.get(event_id) ?? []), tournament];
    this.#waiting.set(event_id, days);
    const final = days.find(finalDayOf);
    if (!final || finalDayOf(final)?.flights.size !== days.length - 1) return;
    this.#waiting.delete(event_id);
    for (const day of days) if (day !== final) checkReport(final, day);
    checkEventAccount(final, balanceOf);
  }

  /** Names the days whose events were never whole. */
  get unchecked_ids(): string[] {
    return [...this.#waiting.values()].flat().map(({ id }) => id);
  }
}
