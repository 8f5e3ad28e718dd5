// What a bust and a forfeit have in common.
import { present } from '../../assert.ts';
import { roundNumber } from '../../blinds/structure.ts';
import type { Bust } from '../../entries/field.ts';
import { Refusal } from '../../refusal.ts';
import { ordinal } from '../../wording.ts';
import type { Context } from '../command.ts';
import { eventsOf, type Action } from '../events.ts';
import { readingAt, type Tournament } from '../tournament.ts';
import type { Words } from '../words.ts';

/** A bust that is put in late takes the time of the one that it came before. */
export function bustAt(
  tournament: Tournament,
  position: number,
  facts: Pick<Bust, 'exit' | 'hand_id' | 'players' | 'chips_removed'>,
  context: Context,
): Bust {
  const { level, elapsed_ms: now_ms } = readingAt(tournament, context);
  const now = { round_number: roundNumber(tournament.config.levels, level), elapsed_ms: now_ms };
  const { round_number, elapsed_ms } = tournament.field.busts[position] ?? now;
  return { action_id: context.action_id, round_number, elapsed_ms, ...facts };
}

export function ifNobodyLeft({ seating }: Tournament, going_out: number): Refusal | null {
  if (going_out < seating.seats.size) return null;
  return new Refusal('nobody_left', 'That would leave nobody at the tables. Somebody won the hand.');
}

/** "finished 3rd, winning $200". */
export function tellFinish(action: Action, id: string, words: Words): string {
  const { place, prize, is_tied } = present(
    eventsOf(action, 'field.place_announced').find(({ player_id }) => player_id === id),
    'a place',
  );
  return `${is_tied ? 'tied for' : 'finished'} ${ordinal(place)}${prize > 0 ? `, winning ${words.money(prize)}` : ''}`;
}
