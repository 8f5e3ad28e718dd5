import type { Moment } from '../../clock/clock.ts';
import type { Table } from '../../seating/seating.ts';
import { windowsAt } from '../../tournament/entries/cut-offs.ts';
import type { Names } from '../../tournament/lookups.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import { areSeatsPublic } from '../multi-day/event-view.ts';
import { isSittingOut, ownMatchOf } from '../shootouts/own-match.ts';

// A table's page and a player's phone both need these facts.

/** Gives the players' ids by seat, leaving out those whose seats the public view does not show. */
export function shownOccupants(tournament: Tournament, table: Table, names: Names): Map<number, string> {
  if (!areSeatsPublic(tournament)) return new Map();
  return new Map([...table.occupants].filter(([, id]) => !isSittingOut(ownMatchOf(tournament, id, names))));
}

export function areRebuysOpen(tournament: Tournament, now: Moment): boolean {
  return windowsAt(tournament, readingAt(tournament, now)).rebuy === 'open';
}

export function needsHitman({ config }: Tournament): boolean {
  return config.bounty?.mode === 'progressive';
}
