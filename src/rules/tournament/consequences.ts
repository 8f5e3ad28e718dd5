import { setClock } from '../clock/clock.ts';
import type { ClockState } from '../clock/reading.ts';
import { isSame } from '../same.ts';
import { duesByPlayer } from './accounts.ts';
import { PRIZE_SETTINGS } from './config.ts';
import type { Context } from './command.ts';
import { findEvent, isFor, type Event } from './events.ts';
import { drawFor } from './floor.ts';
import { burstLate, finishHand, holdForHands } from './hand-play.ts';
import { issueReceipts } from './receipting.ts';
import { deriveResults, finalFinishes, huntOf, resultsOf } from './results.ts';
import { withPoints } from './scoring.ts';
import { isOver, readingAt, statusOf, type Tournament } from './tournament.ts';

/** Something that follows from the state by itself, whichever command brought that state about. */
type Consequence = (
  tournament: Tournament,
  context: Context,
  cause: { was_over: boolean; decided: readonly Event[] },
) => Event[];

const seatTheQueue: Consequence = (tournament, context) => {
  const { seating, cancelled } = tournament;
  if (cancelled || seating.queue.length === 0) return [];
  const draw = drawFor(tournament, context);
  const events: Event[] = [];
  for (const waiting of seating.queue) {
    const to = draw.next(waiting.player_id);
    if (!to) break;
    events.push({ type: 'seating.called', ...waiting, to });
  }
  return events;
};

/** A count is out of date once its player has busted, bought chips or been refunded some. */
const dropOldCounts: Consequence = ({ stacks }, _context, { decided }) => {
  const touched = decided.flatMap((event): { player_id: string }[] => {
    if (event.type === 'ledger.paid' || event.type === 'ledger.refunded') return [event.payment];
    return event.type === 'field.busted' ? event.bust.players : [];
  });
  const counts = [...new Set(touched.map(({ player_id }) => player_id))].flatMap((player_id) => {
    const from = stacks.counts.get(player_id);
    return from === undefined ? [] : [{ player_id, from, to: null }];
  });
  return counts.length > 0 ? [{ type: 'stacks.counted', counts }] : [];
};

const announcePlaces: Consequence = (tournament, _context, { decided }) => {
  const gone = new Set(findEvent({ events: decided }, 'field.busted')?.bust.players.map(({ player_id }) => player_id));
  if (gone.size === 0) return [];
  const { standings } = deriveResults(tournament);
  return standings
    .filter(({ player_id }) => gone.has(player_id))
    .flatMap(({ player_id, place, prize }): Event[] => {
      if (place === null) return [];
      const is_tied = standings.some((other) => other.place === place && other.player_id !== player_id);
      return [{ type: 'field.place_announced', player_id, place, prize, is_tied }];
    });
};

const DECISIVE = /^(field\.|ledger\.|prizes\.(bubble|reserve)_|deals\.(confirmed|voided))/;

/** Only these can change who won what. Handing over a prize years later must not re-derive it by newer rules. */
function isDecisive(event: Event): boolean {
  if (event.type !== 'tournament.configured') return DECISIVE.test(event.type);
  return [...PRIZE_SETTINGS, 'bounty'].some((key) => key in event.to);
}

/** The end of play closes the tournament, a second player reopens it, and a correction records new results. */
const closeOrReopen: Consequence = (tournament, _context, { decided }) => {
  const { results, cancelled } = tournament;
  if (cancelled || !decided.some(isDecisive)) return [];
  if (finalFinishes(tournament).length === 0) return results ? [{ type: 'tournament.reopened' }] : [];
  const derived = deriveResults(tournament);
  return isSame(derived, results) ? [] : [{ type: 'tournament.closed', results: derived }];
};

/** Points can change years later, and must not take the recorded prizes with them. */
const scoreAgain: Consequence = (tournament, _context, { decided }) => {
  const { results, cancelled } = tournament;
  const is_due = decided.some(
    (event) => isFor('points', event) || (event.type === 'tournament.configured' && 'points_formula' in event.to),
  );
  if (!results || cancelled || !is_due) return [];
  const scored = withPoints(tournament, results, huntOf(tournament));
  return isSame(scored, results) ? [] : [{ type: 'tournament.closed', results: scored, is_rescored: true }];
};

/** Said at once, while the player is still in the room. A bust says so in its own way, with the bounty to pay. */
const pointOutOverpaid: Consequence = (tournament, _context, { decided }) => {
  const is_correction = decided.some(isDecisive) && !decided.some(({ type }) => type === 'field.busted');
  if (!is_correction || tournament.cash.handovers.length === 0) return [];
  const dues = [...duesByPlayer(tournament, resultsOf(tournament))];
  const debts = dues.flatMap(([player_id, { prize, bounty }]) =>
    prize + bounty < 0 ? [{ player_id, amount: -prize - bounty }] : [],
  );
  return debts.length > 0 ? [{ type: 'cash.overpaid', debts }] : [];
};

const cancelIfDeserted: Consequence = (tournament) =>
  statusOf(tournament) === 'running' && tournament.field.player_ids.size === 0
    ? [{ type: 'tournament.cancelled', refunds: [] }]
    : [];

/** The clock stops with the tournament. It comes back paused, since the undo may be a day later. */
const holdTheClock: Consequence = (tournament, context, { was_over }) => {
  if (isOver(tournament) === was_over || tournament.started_at_ms === null) return [];
  const reading = readingAt(tournament, context);
  const state: ClockState = was_over && reading.remaining_ms > 0 ? 'paused' : 'stopped';
  return [setClock(reading, { ...reading, state })];
};

/** In order: each sees what the ones before it did. */
export const CONSEQUENCES: readonly Consequence[] = [
  seatTheQueue,
  dropOldCounts,
  announcePlaces,
  (tournament, context, { decided }) => issueReceipts(tournament, context, decided),
  closeOrReopen,
  scoreAgain,
  pointOutOverpaid,
  cancelIfDeserted,
  finishHand,
  (tournament, context, { decided }) => burstLate(tournament, context, decided),
  holdForHands,
  holdTheClock,
];
