import { z } from 'zod';
import { LocalTime, StartTime } from '../../calendar/schedule.ts';
import { isSame } from '../../core/equality.ts';
import { MAX_ANNOUNCEMENT_LENGTH } from '../../core/limits.ts';
import { message, type Message } from '../../core/message.ts';
import { unguessableKey } from '../../core/random.ts';
import { notFound, refuse } from '../../core/refusal.ts';
import { because } from '../../core/schema-messages.ts';
import { Id, TypedText } from '../../core/units.ts';
import { CALLED_CLOCK_MS } from '../../screens/active-notices.ts';
import type { Notices } from '../../screens/notices.ts';
import { eventOf, type Action } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command, type Decision, type Undo } from '../command.ts';
import { NO_INPUT, EMPTY_REPLY } from '../replies.ts';

function post<Key extends keyof Notices>({ notices }: Tournament, key: Key, notice: Notices[Key]): Decision {
  return [{ type: 'notices.posted', from: { [key]: notices[key] }, to: { [key]: notice } }];
}

function posted(action: Action): Partial<Notices> {
  return eventOf(action, 'notices.posted').to;
}

export function describeStart(action: Action, { writeTime }: Names): Message {
  const { from, to } = eventOf(action, 'notices.posted');
  if (!to.planned_start_ms) return message('feed.start_removed');
  return message(from.planned_start_ms ? 'feed.start_moved' : 'feed.start_set', {
    start: writeTime(to.planned_start_ms),
  });
}

function undoNotice(label: Message): Undo {
  return {
    label: () => label,
    decide({ notices }, action) {
      const { from, to } = eventOf(action, 'notices.posted');
      if (isSame(notices, { ...notices, ...to })) return [{ type: 'notices.posted', from: to, to: from }];
      return refuse('changed_since.notice');
    },
  };
}

export const noticeCommands = {
  announce: command({
    summary: 'Put a message on the TVs and phones, or take it down',
    role: 'floor',
    input: z.strictObject({
      text: TypedText.max(MAX_ANNOUNCEMENT_LENGTH).describe('Empty takes it down'),
      minutes: z.int().min(1).max(1440).nullable().default(5).describe('Null leaves it up'),
    }),
    decide: (tournament, { text, minutes }, { at_ms }) =>
      post(tournament, 'announcement', text ? { text, until_ms: minutes && at_ms + minutes * 60_000 } : null),
    describe(action) {
      const { announcement } = posted(action);
      return announcement
        ? message('feed.announced', { text: announcement.text })
        : message('feed.announcement_removed');
    },
    undo: undoNotice(message('undo_label.announcement')),
    reply: EMPTY_REPLY,
  }),

  'call-clock': command({
    summary: 'Give a player 30 seconds to act, counted down on the screens',
    role: 'floor',
    input: z.strictObject({
      table_id: Id.optional(),
      stop: z.boolean().default(false).describe('The player has acted'),
    }),
    decide(tournament, { table_id, stop }, { at_ms }) {
      const table = table_id === undefined ? null : tournament.seating.tables.get(table_id)?.name;
      if (table === undefined) return notFound('table');
      return post(tournament, 'called_clock', stop ? null : { ends_at_ms: at_ms + CALLED_CLOCK_MS, table });
    },
    describe(action) {
      const { called_clock } = posted(action);
      if (!called_clock) return message('feed.called_clock_stopped');
      const { table } = called_clock;
      return table ? message('feed.clock_called_at', { table }) : message('feed.clock_called');
    },
    undo: undoNotice(message('undo_label.clock_called')),
    reply: EMPTY_REPLY,
  }),

  'plan-start': command({
    summary: 'Set the start, which the screens count down to. The TD still starts the clock',
    role: 'floor',
    input: z
      .strictObject({
        at_ms: StartTime.nullable().optional().describe('Null takes the start away'),
        local: LocalTime.optional().describe('In place of `at_ms`'),
      })
      .refine(({ at_ms, local }) => (at_ms === undefined) !== (local === undefined), because('invalid.one_start')),
    decide(tournament, { at_ms = null, local }, { instantOf }) {
      if (tournament.started_at_ms !== null) return refuse('already_started');
      if (tournament.series && !local && at_ms === null) return refuse('date_needs_start');
      return post(tournament, 'planned_start_ms', local ? instantOf(local) : at_ms);
    },
    describe: describeStart,
    undo: undoNotice(message('undo_label.start_time')),
    reply: EMPTY_REPLY,
  }),

  'replace-link': command({
    summary: 'Replace the public key. The old link stops working at once, and paired screens follow',
    role: 'floor',
    input: NO_INPUT,
    decide: (_tournament, _input, { random }) => [
      { type: 'tournament.key_replaced', public_key: unguessableKey(random) },
    ],
    describe: () => message('feed.link_replaced'),
    // A link that was revoked must stay revoked.
    undo: null,
    reply: EMPTY_REPLY,
  }),
};
