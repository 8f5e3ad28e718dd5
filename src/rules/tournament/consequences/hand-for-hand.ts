import { setClock } from '../../clock/clock.ts';
import type { Reading } from '../../clock/reading.ts';
import { bustsOnHand, playersLeft } from '../../entries/field.ts';
import { readingAfterHand, dealingTables, isHandOver, isOnBreak, setHands } from '../../hand-for-hand/hands.ts';
import { flightOf } from '../../multi-day/days.ts';
import { playersAtEnd, scheduleOf } from '../../multi-day/flight-end.ts';
import { placesToReach } from '../../satellites/bubble-places.ts';
import type { Context } from '../context.ts';
import { passCutOffs } from '../entries/cut-offs.ts';
import { findEvent, type Event } from '../events.ts';
import { resultsOf } from '../results/results.ts';
import { ticketsLeft } from '../satellites/tickets-left.ts';
import { bindingBusts, isHandReported } from '../table-reports/binding.ts';
import { isOver, readingAt, type Tournament } from '../tournament.ts';

// These consequences follow by themselves in hand-for-hand play.

/**
 * The first report from a hand shows that the other tables are in the middle of it, so their players can't be moved.
 */
export function isMidHand(tournament: Tournament): boolean {
  const {
    hands: { current },
    field,
    seating,
  } = tournament;
  if (!current || dealingTables(seating).length === 0) return false;
  if (isHandReported(tournament, current.hand_id)) return true;
  return current.finished_table_ids.length + bustsOnHand(field, current.hand_id).length > 0;
}

/** A flight's bubble is its end, where it has a share of its entries left. */
export function isBeforeTheMoney(tournament: Tournament): boolean {
  if (flightOf(tournament)) return playersLeft(tournament.field) > (playersAtEnd(tournament) ?? Infinity);
  const results = resultsOf(tournament);
  const satellite = results.payouts.tickets ? { tickets_left: ticketsLeft(tournament, results) } : null;
  return playersLeft(tournament.field) > placesToReach(results.payouts.amounts.length, satellite);
}

export function resumedReading(reading: Reading): Reading {
  return reading.state === 'paused' ? { ...reading, state: 'running' } : reading;
}

/**
 * When the last table has finished, the next hand begins, or the bubble has burst and the clock resumes. A reported bust
 * could decide which, so the hand waits until all have been answered.
 */
export function finishHand(tournament: Tournament, context: Context): Event[] {
  const { hands, seating, config } = tournament;
  const { current } = hands;
  if (current && isOver(tournament)) return [setHands(hands, { current: null, last_hand_id: current.hand_id })];
  if (!current || !isHandOver(current, seating) || bindingBusts(tournament).length > 0) return [];
  const before = readingAt(tournament, context);
  const after = readingAfterHand(before, scheduleOf(tournament), config.hand_for_hand_seconds * 1000);
  const has_burst = current.is_for_bubble && !isBeforeTheMoney(tournament);
  const next = { ...current, hand_id: context.newId(), number: current.number + 1, finished_table_ids: [] };
  return [
    setHands(hands, { current: has_burst ? null : next, last_hand_id: current.hand_id }),
    setClock(before, has_burst ? resumedReading(after) : after),
    ...passCutOffs(tournament, after),
  ];
}

/** A late report can show that the bubble burst on the last hand. The new hand is then normal play, unless it has a bust. */
export function burstBubbleLate(tournament: Tournament, context: Context, decided: readonly Event[]): Event[] {
  const { hands, field } = tournament;
  const { current, last_hand_id } = hands;
  const is_late = last_hand_id && findEvent({ events: decided }, 'field.busted')?.bust.hand_id === last_hand_id;
  if (!is_late || !current?.is_for_bubble || isBeforeTheMoney(tournament)) return [];
  const has_reported_bust = bindingBusts(tournament).some(({ hand }) => hand?.hand_id === current.hand_id);
  if (has_reported_bust || bustsOnHand(field, current.hand_id).length > 0) return [];
  const reading = readingAt(tournament, context);
  return [setHands(hands, { current: null, last_hand_id }), setClock(reading, resumedReading(reading))];
}

/** Pauses a clock that runs during a round of hand-for-hand play, where only hands take time off. A break runs on. */
export function pauseClockForHands(tournament: Tournament, context: Context): Event[] {
  if (!tournament.hands.current) return [];
  const reading = readingAt(tournament, context);
  if (reading.state !== 'running' || isOnBreak(reading, tournament.config)) return [];
  return [setClock(reading, { ...reading, state: 'paused' })];
}
