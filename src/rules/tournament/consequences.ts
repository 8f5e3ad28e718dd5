import { setClock } from '../clock/clock.ts';
import type { ClockState } from '../clock/reading.ts';
import { isStillIn, playersLeft } from '../entries/field.ts';
import { SeatDraw } from '../seating/draw.ts';
import { openTables } from '../seating/seating.ts';
import type { Context } from './command.ts';
import type { Event } from './events.ts';
import { deriveResults } from './results.ts';
import { isOver, readingAt, statusOf, type Tournament } from './tournament.ts';
import type { Words } from './words.ts';

/** Something that follows from the state by itself, whichever command brought that state about. */
type Consequence = (tournament: Tournament, context: Context, was_over: boolean) => Event[];

const seatTheQueue: Consequence = ({ seating, cancelled }, { random }) => {
  if (cancelled || seating.queue.length === 0) return [];
  const draw = new SeatDraw(openTables(seating), random);
  const events: Event[] = [];
  for (const { player_id } of seating.queue) {
    const to = draw.next();
    if (!to) break;
    events.push({ type: 'seating.called', player_id, to });
  }
  return events;
};

/** One player left closes the tournament, a second reopens it, and a correction records new results. */
const closeOrReopen: Consequence = (tournament) => {
  const { field, results } = tournament;
  if (tournament.cancelled || tournament.started_at_ms === null) return [];
  if (playersLeft(field) !== 1) return results ? [{ type: 'tournament.reopened' }] : [];
  const winner_id = [...field.player_ids].find((id) => isStillIn(field, id));
  const derived = deriveResults(tournament, winner_id);
  return JSON.stringify(derived) === JSON.stringify(results) ? [] : [{ type: 'tournament.closed', results: derived }];
};

const cancelIfDeserted: Consequence = (tournament) =>
  statusOf(tournament) === 'running' && tournament.field.player_ids.size === 0
    ? [{ type: 'tournament.cancelled', refunds: [] }]
    : [];

/** The clock stops with the tournament. It comes back paused, since the undo may be a day later. */
const holdTheClock: Consequence = (tournament, context, was_over) => {
  if (isOver(tournament) === was_over || tournament.started_at_ms === null) return [];
  const reading = readingAt(tournament, context);
  const state: ClockState = was_over && reading.remaining_ms > 0 ? 'paused' : 'stopped';
  return [setClock(reading, { ...reading, state })];
};

/** In order: each sees what the ones before it did. */
export const CONSEQUENCES: readonly Consequence[] = [seatTheQueue, closeOrReopen, cancelIfDeserted, holdTheClock];

/** The sentence for an event that came as a consequence, or null for any other. */
export function tellConsequence(event: Event, words: Words): string | null {
  switch (event.type) {
    case 'seating.called':
      return `${words.player(event.player_id)} takes ${words.seat(event.to)}.`;
    case 'tournament.closed': {
      const [winner] = event.results.placings;
      if (!winner) return null;
      return `${words.player(winner.player_id)} wins${winner.prize > 0 ? ` ${words.money(winner.prize)}` : ''}.`;
    }
    case 'tournament.reopened':
      return 'The tournament is open again.';
    case 'tournament.cancelled':
      return event.refunds.length === 0 ? 'Nobody is entered, so the tournament is cancelled.' : null;
    default:
      return null;
  }
}
