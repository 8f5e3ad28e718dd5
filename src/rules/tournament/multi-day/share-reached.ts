import { setClock } from '../../clock/clock.ts';
import type { Reading } from '../../clock/reading.ts';
import { playersLeft } from '../../entries/field.ts';
import { flightOf } from '../../multi-day/days.ts';
import { playersAtEnd } from '../../multi-day/flight-end.ts';
import type { Context } from '../context.ts';
import { isEntryOpen, windowsAt } from '../entries/cut-offs.ts';
import { findEvent, type Event } from '../events.ts';
import { readingAt, statusOf, type Tournament } from '../tournament.ts';

/** While entry is open the number that is to bag may rise, so a flight has not reached it yet. */
export function isDownToItsShare(flight: Tournament, reading: Reading): boolean {
  return playersLeft(flight.field) <= (playersAtEnd(flight) ?? 0) && !isEntryOpen(windowsAt(flight, reading));
}

/**
 * Pauses a flight's clock at the bust that brings it down to its share, since the final day starts where it stops. In
 * hand-for-hand play, that waits for the end of the hand.
 */
export function pauseAtFlightEnd(tournament: Tournament, context: Context, applied: readonly Event[]): Event[] {
  if (!flightOf(tournament) || statusOf(tournament) !== 'running') return [];
  const reading = readingAt(tournament, context);
  const has_hand_ended = findEvent({ events: applied }, 'field.busted') ?? findEvent({ events: applied }, 'hands.set');
  if (!has_hand_ended || reading.state !== 'running' || !isDownToItsShare(tournament, reading)) return [];
  return [setClock(reading, { ...reading, state: 'paused' }), { type: 'multi_day.share_reached' }];
}
