import { z } from 'zod';
import { Seq } from '../../core/late-taps.ts';
import { MAX_ANNOUNCEMENT_LENGTH, MAX_ANNOUNCEMENTS } from '../../core/limits.ts';
import { message, sentences } from '../../core/message.ts';
import { refuse } from '../../core/refusal.ts';
import { TypedText } from '../../core/units.ts';
import { announcementsAt } from '../../screens/active-notices.ts';
import { eventOf } from '../../tournament/events.ts';
import { command } from '../command.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { requireReversible } from './notice-undo.ts';

export const announceCommand = command({
  summary: `Put a message on the TVs and phones, or take messages down. Past ${MAX_ANNOUNCEMENTS} at once, the oldest gives way`,
  role: 'floor',
  input: z.strictObject({
    text: TypedText.max(MAX_ANNOUNCEMENT_LENGTH).describe('Empty takes down the one with `number`, or else all'),
    minutes: z.int().min(1).max(1440).nullable().default(5).describe('Null leaves it up'),
    number: Seq.optional().describe('The announcement to replace or take down'),
  }),
  decide({ notices, seq }, { text, minutes, number }, { at_ms }) {
    const showing = announcementsAt(notices, at_ms);
    const replaced = showing.filter((old) => old.number === number || old.text === text);
    if (number !== undefined && !replaced.some((old) => old.number === number)) return refuse('announcement_gone');
    if (!text) return [{ type: 'notices.announced', from: number === undefined ? showing : replaced, to: [] }];
    const needs_room = replaced.length === 0 && showing.length >= MAX_ANNOUNCEMENTS;
    const announcement = { number: seq + 1, text, until_ms: minutes && at_ms + minutes * 60_000 };
    return [{ type: 'notices.announced', from: needs_room ? showing.slice(0, 1) : replaced, to: [announcement] }];
  },
  describe(action) {
    const { from, to } = eventOf(action, 'notices.announced');
    const [added] = to;
    const removals = from
      .filter(({ text }) => text !== added?.text)
      .map(({ text }) => message('feed.announcement_removed', { text }));
    if (added) return sentences(message('feed.announced', { text: added.text }), ...removals);
    return removals.length > 0 ? sentences(...removals) : message('feed.no_announcement');
  },
  undo: {
    label: (action) =>
      message(
        eventOf(action, 'notices.announced').to.length > 0
          ? 'undo_label.announcement'
          : 'undo_label.announcement_removed',
      ),
    decide({ notices }, action, { at_ms }) {
      const event = eventOf(action, 'notices.announced');
      return (
        requireReversible(notices.announcements, event, MAX_ANNOUNCEMENTS, at_ms) ?? [
          { ...event, from: event.to, to: event.from },
        ]
      );
    },
  },
  reply: EMPTY_REPLY,
});
