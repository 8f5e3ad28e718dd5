import { z } from 'zod';
import { setClock } from '../../clock/clock.ts';
import { formatCountdown, formatElapsed } from '../../clock/format-time.ts';
import { readingAfter, type Reading } from '../../clock/reading.ts';
import { MAX_LEVEL_SECONDS } from '../../core/limits.ts';
import { message, sentences } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { isOnBreak, readingThroughBreak } from '../../hand-for-hand/hands.ts';
import { flightOf } from '../../multi-day/days.ts';
import { scheduleOf } from '../../multi-day/flight-end.ts';
import type { Context } from '../../tournament/context.ts';
import { passCutOffs } from '../../tournament/entries/cut-offs.ts';
import { eventOf, findEvent, type Action, type Event } from '../../tournament/events.ts';
import { playersNeeded, readingAt, type Tournament } from '../../tournament/tournament.ts';
import { openBags, reverseOpening } from '../chips/open-bags.ts';
import { command, type Decision } from '../command.ts';
import { requireFlightsEnded } from '../multi-day/day-guards.ts';
import { requireNotOver } from '../guards.ts';
import { CLOCK_REPLY, NO_INPUT } from '../replies.ts';
import { undoDrawAtStart } from '../shootouts/draw-undo.ts';
import { describeDraw } from '../shootouts/draw.ts';
import { drawAtStart } from '../shootouts/make-draws.ts';
import { requireInTimeToReopen, readingToReplace, playedSince, undoClockChange } from './clock-undo.ts';

const shared = { role: 'floor', input: NO_INPUT, reply: CLOCK_REPLY } as const;

const NOT_STARTED = refuse('not_started.clock');

function requireClockNotByHands({ hands, config }: Tournament, reading: Reading): Refusal | null {
  if (!hands.current || isOnBreak(reading, config)) return null;
  return refuse('hand_for_hand');
}

function setRunning(tournament: Tournament, context: Context, given_back_ms = 0): Decision {
  const reading = readingAt(tournament, context);
  if (reading.state === 'running') return refuse('clock_running');
  const by_hands = requireClockNotByHands(tournament, reading);
  if (by_hands) return by_hands;
  if (reading.remaining_ms === 0 && flightOf(tournament))
    return requireNotOver(tournament) ?? refuse('structure_ended.flight');
  if (reading.remaining_ms === 0) return refuse('structure_ended');
  const { outage_since_ms } = tournament.clock;
  const settled = outage_since_ms !== null && { outage: { from: outage_since_ms, to: null } };
  const remaining_ms = Math.min(reading.remaining_ms + given_back_ms, MAX_LEVEL_SECONDS * 1000);
  const resumed = setClock(reading, { ...reading, remaining_ms, state: 'running' });
  return requireNotOver(tournament) ?? [...openBags(tournament), { ...resumed, ...settled }];
}

/** A pause that reached the box late left the clock running for some of the stoppage, which the level gets back. */
function lostToLatePause({ clock }: Tournament, stopped_seconds: number, { instant_ms }: Context): number {
  return Math.max(0, stopped_seconds - Math.ceil((instant_ms - clock.instant_ms) / 1000)) * 1000;
}

function requireEnoughPlayers(tournament: Tournament): Refusal | null {
  const needed = playersNeeded(tournament);
  return requireFlightsEnded(tournament, 'start') ?? (needed === 0 ? null : refuse('too_few_players', { needed }));
}

function voidStart({ field, deals, hands, passed_cut_offs }: Tournament): Event | Refusal {
  const has_play = field.busts.length + deals.confirmed.length + passed_cut_offs.size > 0 || hands.current !== null;
  return has_play ? refuse('play_has_begun') : { type: 'tournament.start_voided' };
}

/** Undoes a start, a pause or a resumption. A clock that should not have been running gets its time back. */
function undoStartOrPause(tournament: Tournament, action: Action, context: Context): Decision {
  // A satellite with a ticket for everyone, and no late registration, ends as it starts.
  const played_ms =
    tournament.results && findEvent(action, 'tournament.closed') ? 0 : playedSince(tournament, action, context);
  if (played_ms instanceof Refusal) return played_ms;
  const { from, to, outage } = eventOf(action, 'clock.set');
  const now = readingAt(tournament, context);
  const is_start = findEvent(action, 'tournament.started') !== undefined;
  if ((now.state !== to.state && !is_start) || (to.state !== 'running' && played_ms > 0))
    return refuse('changed_since.clock_state', { state: now.state });
  const back = {
    ...setClock(now, readingToReplace(now, from)),
    ...(outage && { outage: { from: outage.to, to: outage.from } }),
  };
  const draw = undoDrawAtStart(tournament, action, context);
  if (is_start) {
    const voided = voidStart(tournament);
    if (voided instanceof Refusal) return voided;
    // With no late registration, the start is the cut-off.
    return (
      (tournament.config.late_registration ? null : requireInTimeToReopen(played_ms, context)) ?? [
        voided,
        back,
        ...draw,
      ]
    );
  }
  if (findEvent(action, 'tournament.start_voided'))
    return requireEnoughPlayers(tournament) ?? [{ type: 'tournament.started' }, back, ...draw];
  const bags = reverseOpening(tournament, action);
  if (bags instanceof Refusal) return bags;
  return (from.state === 'running' ? requireClockNotByHands(tournament, from) : null) ?? [...bags, back];
}

function timeLeft(action: Action): string {
  return formatCountdown(eventOf(action, 'clock.set').to.remaining_ms);
}

export const startAndPauseCommands = {
  'clock/start': command({
    ...shared,
    summary: 'Start the clock. The first start starts the tournament',
    decide(tournament, _input, context) {
      const decision = setRunning(tournament, context);
      if (decision instanceof Refusal || tournament.started_at_ms !== null) return decision;
      const draw = requireEnoughPlayers(tournament) ?? drawAtStart(tournament, context);
      return draw instanceof Refusal ? draw : [{ type: 'tournament.started' }, ...decision, ...draw];
    },
    describe: (action, names) =>
      findEvent(action, 'tournament.started')
        ? sentences(message('feed.started'), findEvent(action, 'shootout.drawn') && describeDraw(action, names))
        : message('feed.clock_started', { time: timeLeft(action) }),
    undo: { label: () => message('undo_label.start'), decide: undoStartOrPause },
  }),

  'clock/pause': command({
    ...shared,
    summary: 'Pause the clock',
    decide(tournament, _input, context) {
      const reading = readingAt(tournament, context);
      if (reading.state === 'running') return [setClock(reading, { ...reading, state: 'paused' })];
      return refuse('clock_not_running', { state: reading.state });
    },
    describe: (action) => message('feed.clock_paused', { time: timeLeft(action) }),
    undo: { label: () => message('undo_label.pause'), decide: undoStartOrPause },
  }),

  'clock/resume': command({
    ...shared,
    summary: 'Resume the clock from where it stands',
    input: z.strictObject({
      stopped_seconds: z
        .int()
        .min(0)
        .max(MAX_LEVEL_SECONDS)
        .optional()
        .describe('How long play stopped. Any of that for which the clock ran on is given back'),
    }),
    decide(tournament, { stopped_seconds }, context) {
      if (tournament.started_at_ms === null) return NOT_STARTED;
      return setRunning(tournament, context, stopped_seconds && lostToLatePause(tournament, stopped_seconds, context));
    },
    describe(action) {
      const { from, to } = eventOf(action, 'clock.set');
      const [time, given_back_ms] = [timeLeft(action), to.remaining_ms - from.remaining_ms];
      if (given_back_ms <= 0) return message('feed.clock_resumed', { time });
      return message('feed.clock_resumed_with_time', { time, length: formatElapsed(given_back_ms) });
    },
    undo: { label: () => message('undo_label.resumption'), decide: undoStartOrPause },
  }),

  'clock/catch-up': command({
    ...shared,
    summary: 'After a restart, resume as if the clock had run through the outage',
    decide(tournament, _input, { at_ms }) {
      const { clock, config, hands } = tournament;
      const { reading, outage_since_ms } = clock;
      if (outage_since_ms === null) return refuse('no_outage');
      // Only wall time spans two processes, and a box with no battery can wake up on any date.
      const outage_ms = at_ms - outage_since_ms;
      if (outage_ms < 0 || outage_ms > MAX_LEVEL_SECONDS * 1000) {
        return refuse('outage_unknown');
      }
      const run = hands.current && isOnBreak(reading, config) ? readingThroughBreak : readingAfter;
      const to = run({ ...reading, state: 'running' }, scheduleOf(tournament), outage_ms);
      return [setClock(reading, to), ...passCutOffs(tournament, to)];
    },
    describe(action) {
      const { from, to } = eventOf(action, 'clock.set');
      return message('feed.outage_counted', { length: formatElapsed(to.elapsed_ms - from.elapsed_ms) });
    },
    undo: { label: () => message('undo_label.outage_counted'), decide: undoClockChange },
  }),
};
