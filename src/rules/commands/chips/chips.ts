import { z } from 'zod';
import { changeCount, restoreCount, type CountChange } from '../../chips/stacks.ts';
import { MAX_CHIPS, MAX_PLAYERS } from '../../core/limits.ts';
import { message, sentences, type Message } from '../../core/message.ts';
import { invalid, refuse, type Refusal } from '../../core/refusal.ts';
import { Chips, Id, oneForEachPlayer } from '../../core/units.ts';
import { isStillIn } from '../../entries/field.ts';
import { chipCount } from '../../tournament/chips/chips-in-play.ts';
import { countTimeOf } from '../../tournament/chips/counts.ts';
import { eventOf, findEvent, type Action } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import { statusOf, type Tournament } from '../../tournament/tournament.ts';
import { command } from '../command.ts';
import { requireStillIn, requireNotOver } from '../guards.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { requireChipsInBags } from './bag-guards.ts';

const MAX_COUNTS_NAMED = 10;

const Counts = oneForEachPlayer(
  z.strictObject({ player_id: Id, chips: Chips.nullable().describe('Null clears the count') }),
  MAX_PLAYERS,
);

function requireCountable(tournament: Tournament, counts: readonly CountChange[], names: Names): Refusal | null {
  if (statusOf(tournament) !== 'bagged') return requireNotOver(tournament);
  return requireChipsInBags(
    counts.map(({ player_id, to }) => ({ player_id, chips: to })),
    names,
  );
}

function describeCounts(action: Action, names: Names): Message {
  const { counts } = eventOf(action, 'stacks.counted');
  if (counts.length > MAX_COUNTS_NAMED) return message('feed.stacks_counted', { count: counts.length });
  const stacks = counts.map(({ player_id, to }) =>
    to === null
      ? message('feed.chips_counted.cleared', { player: names.player(player_id) })
      : message('feed.chips_counted.stack', { player: names.player(player_id), chips: to }),
  );
  const gap = findEvent(action, 'stacks.corrected')?.chips ?? 0;
  return sentences(
    gap === 0
      ? message('feed.chips_counted', { counts: stacks })
      : message('feed.bags_corrected', { counts: stacks, count: stacks.length }),
    gap !== 0 && message('feed.chips_corrected', { is_up: gap > 0, chips: Math.abs(gap) }),
  );
}

export const chipCommands = {
  'count-chips': command({
    summary: "Record players' stacks. While the tournament is bagged, this corrects their bags",
    role: 'floor',
    input: z.strictObject({ counts: Counts }),
    decide(tournament, input, context) {
      const names = namesFor(tournament, context);
      const counts = input.counts.map(({ player_id, chips }) => changeCount(tournament.stacks, player_id, chips));
      return (
        requireCountable(tournament, counts, names) ??
        counts.map(({ player_id }) => requireStillIn(tournament, player_id, names)).find(Boolean) ?? [
          { type: 'stacks.counted', counts, time: countTimeOf(tournament, context) },
        ]
      );
    },
    describe: describeCounts,
    undo: {
      label: () => message('undo_label.chip_count'),
      decide(tournament, action, context) {
        const { stacks, field, bagging } = tournament;
        if (bagging && action.seq < bagging.seq) return refuse('changed_since.count_is_bagged');
        const counts = eventOf(action, 'stacks.counted')
          .counts.filter(
            ({ player_id, to }) => (stacks.counts.get(player_id) ?? null) === to && isStillIn(field, player_id),
          )
          .map((change) => restoreCount(stacks, change));
        if (counts.length === 0) return refuse('changed_since.chip_count');
        const refusal = bagging && requireCountable(tournament, counts, namesFor(tournament, context));
        return refusal ?? [{ type: 'stacks.counted', counts }];
      },
    },
    reply: EMPTY_REPLY,
  }),

  'correct-chips': command({
    summary: 'Correct the chips in play, as after a chip race',
    role: 'floor',
    input: z.strictObject({
      chips: z.int().min(-MAX_CHIPS).max(MAX_CHIPS).describe('To add, or below zero to remove'),
    }),
    decide(tournament, { chips }) {
      if (chips === 0) return refuse('nothing_changed.chips_in_play');
      if (chipCount(tournament).chips_in_play + chips < 0)
        return invalid('chips', message('invalid.more_chips_than_in_play'));
      return requireNotOver(tournament) ?? [{ type: 'stacks.corrected', chips }];
    },
    describe(action) {
      const { chips } = eventOf(action, 'stacks.corrected');
      return message('feed.chips_corrected', { is_up: chips > 0, chips: Math.abs(chips) });
    },
    undo: {
      label: () => message('undo_label.chip_correction'),
      decide: (_tournament, action) => [
        { type: 'stacks.corrected', chips: -eventOf(action, 'stacks.corrected').chips },
      ],
    },
    reply: EMPTY_REPLY,
  }),
};
