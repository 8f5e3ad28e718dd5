import { z } from 'zod';
import { LocalTime, StartTime } from '../../calendar/schedule.ts';
import { message, type Message } from '../../core/message.ts';
import { unguessableKey } from '../../core/random.ts';
import { refuse } from '../../core/refusal.ts';
import { because } from '../../core/schema-messages.ts';
import { eventOf, type Action } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import { command } from '../command.ts';
import { NO_INPUT, EMPTY_REPLY } from '../replies.ts';
import { announceCommand } from './announce.ts';
import { callClockCommand } from './call-clock.ts';

export function describeStart(action: Action, { writeTime }: Names): Message {
  const { from, to } = eventOf(action, 'notices.posted');
  if (!to.planned_start_ms) return message('feed.start_removed');
  return message(from.planned_start_ms ? 'feed.start_moved' : 'feed.start_set', {
    start: writeTime(to.planned_start_ms),
  });
}

export const noticeCommands = {
  announce: announceCommand,
  'call-clock': callClockCommand,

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
      const from = { planned_start_ms: tournament.notices.planned_start_ms };
      return [{ type: 'notices.posted', from, to: { planned_start_ms: local ? instantOf(local) : at_ms } }];
    },
    describe: describeStart,
    undo: {
      label: () => message('undo_label.start_time'),
      decide({ notices }, action) {
        const { from, to } = eventOf(action, 'notices.posted');
        if (notices.planned_start_ms !== to.planned_start_ms) return refuse('changed_since.notice');
        return [{ type: 'notices.posted', from: to, to: from }];
      },
    },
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
