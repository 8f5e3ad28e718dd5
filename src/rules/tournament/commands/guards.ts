import { notFound, Refusal } from '../../refusal.ts';
import type { Seat, Table } from '../../seating/seating.ts';
import type { Tournament } from '../tournament.ts';
import type { Words } from '../words.ts';

// Refusals that several families of commands share. Each gives null when there is no objection.

export function ifCancelled({ cancelled }: Tournament): Refusal | null {
  return cancelled ? new Refusal('tournament_cancelled', 'This tournament was cancelled.') : null;
}

export function ifOver(tournament: Tournament): Refusal | null {
  if (!tournament.results) return ifCancelled(tournament);
  return new Refusal('tournament_completed', 'This tournament has finished. Undo the last bust to reopen it.');
}

export function ifNotIn({ field }: Tournament, player_id: string, words: Words): Refusal | null {
  if (words.playerName(player_id) === undefined) return notFound('player');
  const name = words.player(player_id);
  if (!field.player_ids.has(player_id)) return new Refusal('not_entered', `${name} is not in this tournament.`);
  return field.out.has(player_id) ? new Refusal('already_out', `${name} is already out.`) : null;
}

export function findSeatOf(tournament: Tournament, player_id: string, words: Words): Seat | Refusal {
  return (
    ifNotIn(tournament, player_id, words) ??
    tournament.seating.seats.get(player_id) ??
    new Refusal('not_seated', `${words.player(player_id)} is still waiting for a seat.`)
  );
}

export function findOpenTable({ seating }: Tournament, table_id: string): Table | Refusal {
  const table = seating.tables.get(table_id);
  if (!table) return notFound('table');
  return table.broken ? new Refusal('table_broken', `${table.name} has been broken.`) : table;
}

export function ifSeatNotFree(tournament: Tournament, wanted: Seat, words: Words): Refusal | null {
  const table = findOpenTable(tournament, wanted.table_id);
  if (table instanceof Refusal) return table;
  if (wanted.seat > table.seats) return new Refusal('no_such_seat', `${table.name} has ${table.seats} seats.`);
  const occupant = table.occupants.get(wanted.seat);
  if (occupant === undefined) return null;
  return new Refusal('seat_taken', `${words.player(occupant)} is in ${words.seat(wanted)}. Choose another seat.`);
}
