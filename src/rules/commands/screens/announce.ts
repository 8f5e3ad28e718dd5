import { z } from 'zod';
import { MINUTE_MS } from '../../core/durations.ts';
import { Seq } from '../../core/late-taps.ts';
import { MAX_ANNOUNCEMENT_LENGTH, MAX_ANNOUNCEMENTS } from '../../core/limits.ts';
import { message, sentences } from '../../core/message.ts';
import { refuse } from '../../core/refusal.ts';
import { TypedText } from '../../core/units.ts';
import { announcementsAt, isShowing } from '../../screens/active-notices.ts';
import type { Announcement } from '../../screens/notices.ts';
import { eventOf } from '../../tournament/events.ts';
import { command } from '../command.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { requireReversible } from './notice-undo.ts';

/** Of those that end together, or have no end, this gives the oldest. */
function firstToEnd(announcements: readonly Announcement[]): Announcement {
  const endOf = ({ until_ms }: Announcement): number => until_ms ?? Infinity;
  return announcements.reduce((first, other) => (endOf(other) < endOf(first) ? other : first));
}

export const announceCommand = command({
  summary: `Put a message on the TVs and phones, or take messages down. Past ${MAX_ANNOUNCEMENTS} at once, the one that would end first gives way`,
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
    const announcement = { number: seq + 1, text, until_ms: minutes && at_ms + minutes * MINUTE_MS };
    return [{ type: 'notices.announced', from: needs_room ? [firstToEnd(showing)] : replaced, to: [announcement] }];
  },
  describe(action) {
    const { from, to } = eventOf(action, 'notices.announced');
    const [added] = to;
    // A journal of format 1 has the last announcement in `from`, even if it had run out long before.
    const removals = from
      .filter((old) => old.text !== added?.text && isShowing(old, action.at_ms))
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
        requireReversible(notices.announcements, event, { limit: MAX_ANNOUNCEMENTS, unique_by: 'text' }, at_ms) ?? [
          { ...event, from: event.to, to: event.from },
        ]
      );
    },
  },
  reply: EMPTY_REPLY,
});
