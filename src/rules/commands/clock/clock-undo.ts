import { setClock } from '../../clock/clock.ts';
import { readingAfter, type Reading } from '../../clock/reading.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { scheduleOf } from '../../multi-day/flight-end.ts';
import { roundNumber } from '../../structure/structure.ts';
import type { Context } from '../../tournament/context.ts';
import { isPastCutOff, setCutOffs, UNDO_GRACE_MS } from '../../tournament/entries/cut-offs.ts';
import { eventOf, type Action } from '../../tournament/events.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import type { Decision } from '../command.ts';
import { requireNotOver } from '../guards.ts';

const SET_SINCE = refuse('changed_since.clock');

function runOn(reading: Reading, tournament: Tournament, played_ms: number): Reading {
  return readingAfter({ ...reading, state: 'running' }, scheduleOf(tournament), played_ms);
}

/** Gives how long play has run since the action. Refuses if anything but a pause has changed the clock meanwhile. */
export function playedSince(tournament: Tournament, action: Action, context: Context): number | Refusal {
  const { levels } = tournament.config;
  const { from, to } = eventOf(action, 'clock.set');
  const now = readingAt(tournament, context);
  const played_ms = now.elapsed_ms - to.elapsed_ms;
  const isInStructure = ({ level, round_number }: Reading): boolean =>
    level < levels.length && roundNumber(levels, level) === round_number;
  if (played_ms < 0 || !isInStructure(from) || !isInStructure(to)) return requireNotOver(tournament) ?? SET_SINCE;
  const expected = runOn(to, tournament, played_ms);
  const is_untouched = expected.level === now.level && expected.remaining_ms === now.remaining_ms;
  return requireNotOver(tournament) ?? (is_untouched ? played_ms : SET_SINCE);
}

/** Guards an undo that would open a sale window again. After `UNDO_GRACE_MS` of play, only an admin may do that. */
export function requireInTimeToReopen(played_ms: number, { role }: Context): Refusal | null {
  if (played_ms <= UNDO_GRACE_MS || role === 'admin') return null;
  return refuse('admin_only.reopens_cut_off', {}, 'forbidden');
}

/**
 * Makes `reading` ready to replace `now`. A change of level counts as a new level, so that the room hears of it and its
 * warnings are given again.
 */
export function readingToReplace(now: Reading, reading: Reading): Reading {
  return { ...reading, levels_begun: now.levels_begun + Number(reading.level !== now.level) };
}

/** Puts the clock where it would be had it never been set: the time played since comes off the level that it was in. */
export function undoClockChange(tournament: Tournament, action: Action, context: Context): Decision {
  const played_ms = playedSince(tournament, action, context);
  if (played_ms instanceof Refusal) return played_ms;
  const { from } = eventOf(action, 'clock.set');
  const now = readingAt(tournament, context);
  const run = runOn(from, tournament, played_ms);
  // The action may have stopped the clock, by ending the last level.
  const state = now.state === 'stopped' && from.state !== 'stopped' ? 'paused' : now.state;
  const to = readingToReplace(now, { ...run, state: run.state === 'stopped' ? 'stopped' : state });
  const reached_by_mistake = [...tournament.passed_cut_offs].flatMap(([kind, seq]) =>
    seq >= action.seq && !isPastCutOff(tournament.config, kind, to) ? kind : [],
  );
  const refusal = reached_by_mistake.length > 0 ? requireInTimeToReopen(played_ms, context) : null;
  return refusal ?? [setClock(now, to), ...setCutOffs(reached_by_mistake, false)];
}
