import { z } from 'zod';
import { changeCount, restoreCount, type CountChange } from '../../chips/stacks.ts';
import { LocalTime, StartTime } from '../../calendar/schedule.ts';
import { setClock } from '../../clock/clock.ts';
import type { Reading } from '../../clock/reading.ts';
import { MAX_CHIPS, MAX_PLAYERS } from '../../core/limits.ts';
import { message, sentences, type Message } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { because } from '../../core/schema-messages.ts';
import { sum } from '../../core/sums.ts';
import { Id, oneForEachPlayer } from '../../core/units.ts';
import { countTimeOf, isCountCurrent } from '../../tournament/chips/counts.ts';
import type { Context } from '../../tournament/context.ts';
import { passCutOffs } from '../../tournament/entries/cut-offs.ts';
import { eventOf, findEvent, type Action, type Event } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import { requireFieldSettled } from '../report-guards.ts';
import { readingAt, statusOf, type Tournament } from '../../tournament/tournament.ts';
import { command, type Decision } from '../command.ts';
import { requireNotCancelled, requireNotOver, requireStillIn } from '../guards.ts';
import { EMPTY_REPLY, NO_INPUT } from '../replies.ts';
import { requireChipsInBags } from './bag-guards.ts';
import { openBags, reverseOpening } from './open-bags.ts';

const MAX_PLAYERS_NAMED = 5;

// A stack of nothing or less passes the schema, so that its refusal can name the player.
const Bag = z.strictObject({ player_id: Id, chips: z.int().min(-MAX_CHIPS).max(MAX_CHIPS).describe('Above zero') });

const BagInput = z.strictObject({
  counts: oneForEachPlayer(Bag, MAX_PLAYERS, 0)
    .optional()
    .describe('Anyone left out needs a count that was taken since play last moved'),
  resumes_at_ms: StartTime.nullable().default(null).describe('When play is to go on, for the slips and the screens'),
});

function someOf(player_ids: readonly string[], names: Names): { players: (string | Message)[]; count: number } {
  const named = player_ids.slice(0, MAX_PLAYERS_NAMED).map(names.player);
  const more = player_ids.length - named.length;
  return { players: more > 0 ? [...named, message('bags.more_players', { more })] : named, count: player_ids.length };
}

function requireReadyToBag(tournament: Tournament, names: Names): Refusal | null {
  const { hands, seating } = tournament;
  if (statusOf(tournament) === 'bagged') return refuse('already_bagged');
  const waiting_ids = seating.queue.map(({ player_id }) => player_id);
  return (
    (tournament.started_at_ms === null ? refuse('not_started.clock') : requireNotOver(tournament)) ??
    (hands.current ? refuse('hand_in_play', { number: hands.current.number }) : null) ??
    (waiting_ids.length > 0 && tournament.config.shootout ? refuse('players_waiting.bag_shootout') : null) ??
    (waiting_ids.length > 0 ? refuse('players_waiting.bag', someOf(waiting_ids, names)) : null)
  );
}

function requireToCome(resumes_at_ms: number | null, { at_ms }: Context): Refusal | null {
  return resumes_at_ms !== null && resumes_at_ms < at_ms ? refuse('time_gone_by', {}, 'invalid') : null;
}

function bag(tournament: Tournament, counts: CountChange[], resumes_at_ms: number | null, context: Context): Decision {
  const given = counts.map(({ player_id, to }) => ({ player_id, chips: to ?? 0 }));
  const { stacks, seating } = tournament;
  const names = namesFor(tournament, context);
  const refusal =
    requireReadyToBag(tournament, names) ??
    requireFieldSettled(tournament, names) ??
    given.map(({ player_id }) => requireStillIn(tournament, player_id, names)).find(Boolean) ??
    requireChipsInBags(given, names);
  if (refusal) return refusal;

  const reading = readingAt(tournament, context);
  const given_ids = new Set(given.map(({ player_id }) => player_id));
  const other_ids = [...seating.seats.keys()].filter((player_id) => !given_ids.has(player_id));
  const missing_ids = other_ids.filter((player_id) => !isCountCurrent(tournament, player_id, reading));
  if (missing_ids.length > 0) return refuse('counts_missing', someOf(missing_ids, names));
  const bags = [...given, ...other_ids.map((player_id) => ({ player_id, chips: stacks.counts.get(player_id) ?? 0 }))];

  const time = { ...countTimeOf(tournament, context), elapsed_ms: reading.elapsed_ms };
  const bagging = {
    at_ms: context.at_ms,
    seq: tournament.seq + 1,
    correction_before: stacks.correction,
    resumes_at_ms,
  };
  return (
    requireChipsInBags(bags, names) ?? [
      setClock(reading, { ...reading, state: 'stopped' }),
      ...passCutOffs(tournament, reading),
      ...(counts.length > 0 ? [{ type: 'stacks.counted', counts, time } as const] : []),
      { type: 'bags.sealed', bagging, players: bags.length, chips: sum(bags.map(({ chips }) => chips)) },
    ]
  );
}

/** The clock comes back paused, since the players have yet to sit down. */
function unstopClock(reading: Reading): Event {
  return setClock(reading, { ...reading, state: reading.remaining_ms > 0 ? 'paused' : 'stopped' });
}

function requireBagged(tournament: Tournament): Refusal | null {
  return statusOf(tournament) === 'bagged' ? null : (requireNotOver(tournament) ?? refuse('not_bagged'));
}

function undoBag(tournament: Tournament, action: Action, context: Context): Decision {
  const { bagging, stacks } = tournament;
  if (bagging?.seq !== eventOf(action, 'bags.sealed').bagging.seq)
    return requireNotCancelled(tournament) ?? refuse('changed_since.bagging');
  // A bag that has been corrected since is the better count, and stays.
  const counts = (findEvent(action, 'stacks.counted')?.counts ?? [])
    .filter(({ player_id, to }) => stacks.counts.get(player_id) === to)
    .map((change) => restoreCount(stacks, change));
  const chips = bagging.correction_before - stacks.correction;
  return (
    requireBagged(tournament) ?? [
      ...openBags(tournament),
      ...(counts.length > 0 ? [{ type: 'stacks.counted', counts } as const] : []),
      ...(chips === 0 ? [] : [{ type: 'stacks.corrected', chips } as const]),
      unstopClock(readingAt(tournament, context)),
    ]
  );
}

function redoBag(tournament: Tournament, undo: Action, context: Context): Decision {
  if (readingAt(tournament, context).elapsed_ms !== eventOf(undo, 'clock.set').to.elapsed_ms)
    return refuse('changed_since.bags');
  const counts = findEvent(undo, 'stacks.counted')?.counts.map((change) => restoreCount(tournament.stacks, change));
  return bag(tournament, counts ?? [], eventOf(undo, 'bags.opened').bagging.resumes_at_ms, context);
}

function undoResumption(tournament: Tournament, action: Action, context: Context): Decision {
  const reading = readingAt(tournament, context);
  const bags = requireNotOver(tournament) ?? reverseOpening(tournament, action);
  if (bags instanceof Refusal) return bags;
  if (tournament.bagging) return [...bags, unstopClock(reading)];
  const has_played = reading.state === 'running' || reading.elapsed_ms > eventOf(action, 'clock.set').to.elapsed_ms;
  return has_played ? refuse('changed_since.bags') : [...bags, setClock(reading, { ...reading, state: 'stopped' })];
}

export const bagCommands = {
  bag: command({
    summary: "End the day's play, with every stack in a bag. Any gap to the chips in play is recorded as a correction",
    role: 'floor',
    input: BagInput,
    decide(tournament, { counts = [], resumes_at_ms }, context) {
      const changes = counts.map(({ player_id, chips }) => changeCount(tournament.stacks, player_id, chips));
      return requireToCome(resumes_at_ms, context) ?? bag(tournament, changes, resumes_at_ms, context);
    },
    describe(action) {
      const { players, chips } = eventOf(action, 'bags.sealed');
      const gap = findEvent(action, 'stacks.corrected')?.chips ?? 0;
      return sentences(
        message('feed.bagged', { players, chips }),
        gap !== 0 && message('feed.chips_corrected', { is_up: gap > 0, chips: Math.abs(gap) }),
      );
    },
    undo: { label: () => message('undo_label.bagging'), decide: undoBag, redo: redoBag },
    reply: EMPTY_REPLY,
  }),

  'bag/open': command({
    summary: 'Go on with a bagged tournament, with its clock paused. Starting the clock opens the bags too',
    role: 'floor',
    input: NO_INPUT,
    decide: (tournament, _input, context) =>
      requireBagged(tournament) ??
      requireNotOver(tournament) ?? [...openBags(tournament), unstopClock(readingAt(tournament, context))],
    describe: (action) => message('feed.bags_opened', { players: eventOf(action, 'bags.opened').players }),
    undo: { label: () => message('undo_label.opening_bags'), decide: undoResumption },
    reply: EMPTY_REPLY,
  }),

  'bag/resume-time': command({
    summary: 'Say when a bagged tournament is to go on',
    role: 'floor',
    input: z
      .strictObject({
        at_ms: StartTime.nullable().optional().describe('Null takes the time away'),
        local: LocalTime.optional().describe('In place of `at_ms`'),
      })
      .refine(({ at_ms, local }) => (at_ms === undefined) !== (local === undefined), because('invalid.one_start')),
    decide(tournament, { at_ms = null, local }, context) {
      const to = local ? context.instantOf(local) : at_ms;
      const from = tournament.bagging?.resumes_at_ms ?? null;
      return (
        requireBagged(tournament) ??
        requireNotOver(tournament) ??
        requireToCome(to, context) ??
        (from === to ? refuse('nothing_changed.resume_time') : [{ type: 'bags.rescheduled', from, to }])
      );
    },
    describe(action, { writeTime }) {
      const { to } = eventOf(action, 'bags.rescheduled');
      return to === null
        ? message('feed.resume_time_cleared')
        : message('feed.resume_time_set', { when: writeTime(to) });
    },
    undo: {
      label: () => message('undo_label.resume_time'),
      decide({ bagging }, action) {
        const { from, to } = eventOf(action, 'bags.rescheduled');
        if (bagging?.resumes_at_ms !== to) return refuse('changed_since.resume_time');
        return [{ type: 'bags.rescheduled', from: to, to: from }];
      },
    },
    reply: EMPTY_REPLY,
  }),
};
