import { notFound, Refusal, refuse } from '../core/refusal.ts';
import { finalDayOf, flightOf } from '../multi-day/days.ts';
import type { Seat, Table } from '../seating/seating.ts';
import type { Names } from '../tournament/lookups.ts';
import type { Tournament } from '../tournament/tournament.ts';

// Commands of several subjects share these guards. A `require…` function gives null if it has no reason to refuse.

export const LAST_TABLE = refuse('last_table');
export const NOTHING_TO_UNDO = refuse('already_undone.nothing_left');

export function requireNotCancelled({ cancelled }: Tournament): Refusal | null {
  return cancelled ? refuse('tournament_cancelled') : null;
}

export function requireNotOver(tournament: Tournament): Refusal | null {
  if (!tournament.results) return requireNotCancelled(tournament);
  return flightOf(tournament)
    ? (requireNotCancelled(tournament) ?? refuse('bagged.flight'))
    : refuse('tournament_completed');
}

export function requireRunning(tournament: Tournament): Refusal | null {
  if (tournament.started_at_ms !== null) return requireNotOver(tournament);
  return finalDayOf(tournament) ? refuse('not_started.final_day') : refuse('not_started.start_first');
}

/** Guards any change to the prizes that a deal divided, or to who was there to divide them. */
export function requireNoDeal({ deals }: Tournament): Refusal | null {
  if (deals.confirmed.length === 0) return null;
  return refuse('deal_stands');
}

export function requireEntered({ field }: Tournament, player_id: string, names: Names): Refusal | null {
  if (names.playerName(player_id) === undefined) return notFound('player');
  if (field.player_ids.has(player_id)) return null;
  return refuse('not_entered', { player: names.player(player_id) });
}

export function requireStillIn(tournament: Tournament, player_id: string, names: Names): Refusal | null {
  if (!tournament.field.out.has(player_id)) return requireEntered(tournament, player_id, names);
  return refuse('already_out', { player: names.player(player_id) });
}

export function findSeatOf(tournament: Tournament, player_id: string, names: Names): Seat | Refusal {
  return (
    requireStillIn(tournament, player_id, names) ??
    tournament.seating.seats.get(player_id) ??
    refuse('not_seated', { player: names.player(player_id) })
  );
}

export function findOpenTable({ seating }: Tournament, table_id: string): Table | Refusal {
  const table = seating.tables.get(table_id);
  if (!table) return notFound('table');
  if (table.state === 'open') return table;
  return refuse('table_broken', { table: table.name, state: table.state });
}

export function requireSeatExists({ name, seats }: Table, seat: number): Refusal | null {
  return seat > seats ? refuse('no_such_seat', { table: name, seats }) : null;
}

export function requireFreeSeat(tournament: Tournament, wanted: Seat, names: Names): Refusal | null {
  const table = findOpenTable(tournament, wanted.table_id);
  if (table instanceof Refusal) return table;
  const missing = requireSeatExists(table, wanted.seat);
  if (missing) return missing;
  if (table.blocked.has(wanted.seat)) return refuse('seat_blocked', { seat: names.seat(wanted) });
  const occupant = table.occupants.get(wanted.seat);
  if (occupant === undefined) return null;
  return refuse('seat_taken', { player: names.player(occupant), seat: names.seat(wanted) });
}
