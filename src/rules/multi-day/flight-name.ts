import { MAX_NAME_LENGTH } from '../core/limits.ts';

/** Names a flight's tournament, as in "Main Event 1A". A long name of the event is cut to leave room for the flight's. */
export function nameOfFlight(event_name: string, flight_name: string): string {
  const start = event_name.slice(0, MAX_NAME_LENGTH - flight_name.length - 1);
  // The cut may have left half of a character.
  return `${start.replace(/\p{Cs}$/u, '').trimEnd()} ${flight_name}`;
}
