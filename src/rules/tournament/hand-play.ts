import { setClock } from '../clock/clock.ts';
import type { Reading } from '../clock/reading.ts';
import { playersLeft } from '../entries/field.ts';
import { afterHand, isHandOver, isOnBreak, NORMAL_PLAY, setHands } from '../hands/hands.ts';
import type { Context } from './command.ts';
import type { Event } from './events.ts';
import { resultsOf } from './results.ts';
import { isOver, readingAt, type Tournament } from './tournament.ts';

// What follows by itself in hand-for-hand play.

export function isShortOfMoney(tournament: Tournament): boolean {
  return playersLeft(tournament.field) > resultsOf(tournament).payouts.amounts.length;
}

export function resumed(reading: Reading): Reading {
  return reading.state === 'paused' ? { ...reading, state: 'running' } : reading;
}

/** When the last table has finished, the next hand begins, or the bubble has burst and the clock resumes. */
export function finishHand(tournament: Tournament, context: Context): Event[] {
  const { hands, seating, config } = tournament;
  const { current } = hands;
  if (current && isOver(tournament)) return [setHands(hands, NORMAL_PLAY)];
  if (!current || !isHandOver(current, seating)) return [];
  const before = readingAt(tournament, context);
  const after = afterHand(before, config, config.hand_for_hand_seconds * 1000);
  const has_burst = current.is_for_bubble && !isShortOfMoney(tournament);
  const next = { ...current, hand_id: context.newId(), number: current.number + 1, finished_table_ids: [] };
  return [
    setHands(hands, { current: has_burst ? null : next, last_hand_id: current.hand_id }),
    setClock(before, has_burst ? resumed(after) : after),
  ];
}

/** Only a break runs by the clock, whatever set it going. The rounds go by hands. */
export function holdForHands(tournament: Tournament, context: Context): Event[] {
  if (!tournament.hands.current) return [];
  const reading = readingAt(tournament, context);
  if (reading.state !== 'running' || isOnBreak(reading, tournament.config)) return [];
  return [setClock(reading, { ...reading, state: 'paused' })];
}
