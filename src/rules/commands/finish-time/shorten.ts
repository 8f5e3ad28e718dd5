import { z } from 'zod';
import { isSame } from '../../core/equality.ts';
import { MAX_LEVELS, MAX_LEVEL_SECONDS } from '../../core/limits.ts';
import { message, type Message } from '../../core/message.ts';
import { invalid, refuse } from '../../core/refusal.ts';
import { because } from '../../core/schema-messages.ts';
import { levelsNamed, shortened } from '../../finish-time/shortening.ts';
import { Level } from '../../structure/level.ts';
import { levelAt, roundIndex, roundNumber } from '../../structure/structure.ts';
import { eventOf, type Action } from '../../tournament/events.ts';
import { firstFreeLevel, firstUnplayedLevel } from '../../tournament/finish-time/free-levels.ts';
import { readingAt } from '../../tournament/tournament.ts';
import { command } from '../command.ts';
import { requireNotOver } from '../guards.ts';
import { CLOCK_REPLY } from '../replies.ts';
import { restructure, UNDO_RESTRUCTURE } from '../structure/structure.ts';

const RoundNumber = z.int().min(1).max(MAX_LEVELS);

function describeShortening(action: Action): Message {
  const { from, to } = eventOf(action, 'tournament.restructured');
  const changed = [...to.keys()].filter((index) => !isSame(from[index], to[index]));
  const [first = 0, last = first] = [changed[0], changed.at(-1)];
  return message('feed.levels_shortened', {
    first: roundNumber(to, first),
    last: roundNumber(to, last),
    is_one: first === last,
    minutes: levelAt(to, first).duration_seconds / 60,
  });
}

export const finishTimeCommands = {
  // The input spells the fix out and the rules choose nothing, so a stale tap can't apply a fix that nobody saw.
  'finish-time/shorten': command({
    summary: 'Shorten rounds that have not begun, for this night only. Any that is shorter already stays as it is',
    role: 'floor',
    input: z
      .strictObject({
        first_round: RoundNumber,
        last_round: RoundNumber,
        minutes: z
          .int()
          .min(1)
          .max(MAX_LEVEL_SECONDS / 60),
        was_levels: z
          .array(Level)
          .max(MAX_LEVELS)
          .optional()
          .describe(
            'Those rounds and the breaks between them, as the sender saw them. Refuses if they have changed, or come before a cut-off in minutes',
          ),
      })
      .refine(({ first_round, last_round }) => first_round <= last_round, {
        path: ['last_round'],
        message: because('invalid.rounds_out_of_order'),
      }),
    decide(tournament, { was_levels, ...shortening }, context) {
      const { levels } = tournament.config;
      const { first_round, last_round } = shortening;
      const over = requireNotOver(tournament);
      if (over) return over;
      const has_rounds = roundIndex(levels, last_round) >= 0;
      const changed = shortened(levels, shortening);
      if (has_rounds && isSame(changed, levels)) return refuse('nothing_changed.levels_short');
      if (was_levels && !(has_rounds && isSame(was_levels, levelsNamed(levels, shortening))))
        return refuse('changed_since.fix');
      if (!has_rounds) return invalid('last_round', message('invalid.no_such_round', { round: last_round }));
      if (roundIndex(levels, first_round) < firstUnplayedLevel(tournament, context, context))
        return refuse('level_begun', { round: first_round, is_event: tournament.day !== null });
      if (was_levels && roundIndex(levels, first_round) < firstFreeLevel(tournament, context, context))
        return refuse('changed_since.fix_cut_off', { round: first_round });
      return restructure(tournament, changed, readingAt(tournament, context).level, context);
    },
    describe: describeShortening,
    undo: { ...UNDO_RESTRUCTURE, label: () => message('undo_label.levels_shortened') },
    reply: CLOCK_REPLY,
  }),
};
