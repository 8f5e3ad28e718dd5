import { z } from 'zod';
import { Levels, type Level } from '../../blinds/level.ts';
import { setClock } from '../../clock/clock.ts';
import { carriedOver, reopened, type Reading } from '../../clock/reading.ts';
import { MAX_LEVELS } from '../../limits.ts';
import { invalid, Refusal } from '../../refusal.ts';
import { isSame } from '../../same.ts';
import { command, type Context, type Decision } from '../command.ts';
import { ifContradictory } from '../config.ts';
import { eventOf } from '../events.ts';
import { readingAt, type Tournament } from '../tournament.ts';
import { ifOver } from './guards.ts';
import { CLOCK_REPLY } from './replies.ts';

const Index = z.int().min(0).max(MAX_LEVELS);

/** `level` is where the running level stands among the new ones. `cut` is a level to go back into. */
function restructure(
  tournament: Tournament,
  levels: Level[],
  level: number,
  context: Context,
  cut?: Reading,
): Decision {
  const { config } = tournament;
  const reading = readingAt(tournament, context);
  const changed = { ...config, levels };
  return (
    ifOver(tournament) ??
    ifContradictory(changed) ?? [
      { type: 'tournament.restructured', from: config.levels, to: levels, shift: level - reading.level },
      setClock(reading, cut ? reopened(cut, reading, changed) : carriedOver(reading, config, changed, level)),
    ]
  );
}

export const structureCommands = {
  structure: command({
    summary: 'Replace the levels, also during play. The running level keeps the time already played',
    role: 'floor',
    input: z.strictObject({
      levels: Levels,
      current_level: Index.optional().describe(
        'Where the running level stands among them. With none given, where it did',
      ),
      was_level: Index.optional().describe('Refuses if the clock has left this level since'),
    }),
    decide(tournament, { levels, current_level, was_level }, context) {
      const { level } = readingAt(tournament, context);
      if (level !== (was_level ?? level))
        return new Refusal('level_changed', 'The level changed just now. Save again.');
      if ((current_level ?? level) >= levels.length)
        return invalid('current_level', 'The running level must be among the new ones.');
      if (isSame(levels, tournament.config.levels))
        return new Refusal('nothing_changed', 'That is the structure already.');
      return restructure(tournament, levels, current_level ?? level, context);
    },
    tell: () => 'The structure was changed.',
    undo: {
      label: () => 'change to the structure',
      decide(tournament, action, context) {
        const { from, to, shift } = eventOf(action, 'tournament.restructured');
        if (!isSame(tournament.config.levels, to))
          return new Refusal('changed_since', 'The structure has been changed again. Undo that first.');
        const { level, levels_begun } = readingAt(tournament, context);
        const set = eventOf(action, 'clock.set');
        // A mistyped length ends the running level at once, and that is the slip most in need of an undo.
        const ended_level = set.to.levels_begun > set.from.levels_begun || set.to.state !== set.from.state;
        if (ended_level && levels_begun === set.to.levels_begun)
          return restructure(tournament, from, set.from.level, context, set.from);
        if (level === set.from.level + shift) return restructure(tournament, from, level - shift, context);
        // The clock has gone on, so the same blinds must be found in the old structure. An added level is not there.
        const same = from.findIndex((old) =>
          isSame({ ...old, duration_seconds: 0 }, { ...to[level], duration_seconds: 0 }),
        );
        if (same >= 0 && to[level]?.level_type === 'round') return restructure(tournament, from, same, context);
        return new Refusal('changed_since', 'The clock has gone on into the new structure. Edit it by hand instead.');
      },
    },
    reply: CLOCK_REPLY,
  }),
};
