import type { SeriesDay } from '../calendar/schedule.ts';
import { recoverClock, setClock, type Checkpoint, type Moment } from '../clock/clock.ts';
import { formatCountdown, formatElapsed } from '../clock/format-time.ts';
import { isSame } from '../core/equality.ts';
import { message } from '../core/message.ts';
import type { Money } from '../core/units.ts';
import type { Setup } from '../settings/config.ts';
import { applyDecision } from '../tournament/apply-decision.ts';
import type { Context } from '../tournament/context.ts';
import { passCutOffs, windowsAt } from '../tournament/entries/cut-offs.ts';
import { eventOf, type Action, type Event } from '../tournament/events.ts';
import { readingAt, type Tournament } from '../tournament/tournament.ts';
import type { Command } from './command.ts';

// These actions come from no command: one creates a tournament, and its clock takes the others.

export interface TournamentOrigin {
  name: string;
  setup: Setup;
  public_key: string;
  currency: string;
  venue_rounding_unit: Money;
  starts_at_ms?: number | null;
  series?: SeriesDay;
}

/** Makes the first row of a journal, which holds the tournament's own copy of the rules. */
export function creationAction(
  origin: TournamentOrigin,
  context: Pick<Context, 'action_id' | 'at_ms' | 'operator_id' | 'newId'>,
): Action {
  const { name, setup, public_key, currency, venue_rounding_unit, starts_at_ms = null, series } = origin;
  const { tables, ...rules } = setup;
  const { action_id, at_ms, operator_id, newId } = context;
  const config = { ...rules, payouts: { rounding_unit: venue_rounding_unit, ...rules.payouts } };
  const events: Event[] = [
    { type: 'tournament.created', id: newId(), name, public_key, currency, config, ...(series && { series }) },
    ...tables.map((table): Event => ({ type: 'seating.table_added', table_id: newId(), ...table })),
  ];
  if (starts_at_ms !== null)
    events.push({ type: 'notices.posted', from: { planned_start_ms: null }, to: { planned_start_ms: starts_at_ms } });
  return { action_id, seq: 1, at_ms, operator_id, command: 'create', events, undoes: null };
}

/** A jump past a cut-off counts as intended once play has gone on from it for this long. */
const JUMP_STANDS_MS = 5 * 60_000;

/** Names the action that the passing of time calls for and the journal lacks: the end of a level, or a cut-off. */
export function dueClockAction(tournament: Tournament, instant_ms: number): 'clock/level-end' | 'clock/cut-off' | null {
  const then = tournament.clock.reading;
  const now = readingAt(tournament, { instant_ms });
  if (now.levels_begun !== then.levels_begun || now.state !== then.state) return 'clock/level-end';
  const has_jumped_past = now.elapsed_ms - then.elapsed_ms >= JUMP_STANDS_MS && passCutOffs(tournament, now).length > 0;
  return has_jumped_past || !isSame(windowsAt(tournament, then), windowsAt(tournament, now)) ? 'clock/cut-off' : null;
}

export function runClockAction(tournament: Tournament, name: string, context: Context): Action {
  const now = readingAt(tournament, context);
  return applyDecision(
    tournament,
    name,
    [setClock(tournament.clock.reading, now), ...passCutOffs(tournament, now)],
    context,
  );
}

export function recoverAfterRestart(
  tournament: Tournament,
  checkpoint: Checkpoint | undefined,
  context: Context,
): Action {
  return applyDecision(tournament, 'clock/recover', [recoverClock(tournament.clock, checkpoint)], context);
}

/**
 * A replica's clock is corrected only if it is further out than this. Less is the network's jitter, and following that
 * would make the digits stutter.
 */
const CLOCK_TOLERANCE_MS = 250;

/** Sets a replica's running clock by a checkpoint that the main box made `age_ms` ago. */
export function alignClock(tournament: Tournament, checkpoint: Checkpoint, now: Moment, age_ms: number): void {
  const { clock } = tournament;
  if (clock.reading.state !== 'running' || checkpoint.seq < clock.seq) return;
  const aligned = { ...clock, reading: checkpoint.reading, instant_ms: now.instant_ms - age_ms };
  const gap_ms = readingAt({ ...tournament, clock: aligned }, now).elapsed_ms - readingAt(tournament, now).elapsed_ms;
  if (Math.abs(gap_ms) > CLOCK_TOLERANCE_MS) tournament.clock = aligned;
}

export const SYSTEM_ACTIONS: Record<string, Pick<Command, 'describe' | 'undo'>> = {
  create: { describe: () => message('feed.created'), undo: null },
  'clock/level-end': {
    describe(action, names) {
      const { to } = eventOf(action, 'clock.set');
      if (to.state === 'stopped') return message(names.is_flight ? 'feed.flight_ended' : 'feed.last_level_ended');
      if (to.overtime_from_ms !== null) return message('feed.overtime', { level: names.level(to) });
      return message('feed.level_began', { level: names.level(to) });
    },
    undo: null,
  },
  'clock/cut-off': {
    describe: (action) =>
      message('feed.cut_off_passed', { elapsed: formatElapsed(eventOf(action, 'clock.set').to.elapsed_ms) }),
    undo: null,
  },
  'clock/recover': {
    describe(action, names) {
      const { to } = eventOf(action, 'clock.recovered');
      return message('feed.restarted', { time: formatCountdown(to.remaining_ms), level: names.level(to) });
    },
    undo: null,
  },
};
