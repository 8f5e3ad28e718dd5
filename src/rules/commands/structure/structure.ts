import { z } from 'zod';
import { setClock } from '../../clock/clock.ts';
import { heldReadingAfterEdit, readingAfterEdit, reopenLevel, type Reading } from '../../clock/reading.ts';
import { isSame } from '../../core/equality.ts';
import { MAX_LEVELS } from '../../core/limits.ts';
import { message, sentences, type Message } from '../../core/message.ts';
import { invalid, refuse } from '../../core/refusal.ts';
import { OFFERS, fitOffersToBreaks } from '../../entries/break-offers.ts';
import { purchaseName } from '../../money/purchases.ts';
import { isBetweenDays } from '../../multi-day/final-start.ts';
import { scheduleOf } from '../../multi-day/flight-end.ts';
import { requireConsistent, type Config } from '../../settings/config.ts';
import { Levels, type Level } from '../../structure/level.ts';
import { isRound, lastRoundIndex, levelAt, roundNumber } from '../../structure/structure.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf, findEvent, type Action } from '../../tournament/events.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import { command, type Decision, type Undo } from '../command.ts';
import { requireNotOver } from '../guards.ts';
import { CLOCK_REPLY } from '../replies.ts';

type Offers = Partial<Pick<Config, (typeof OFFERS)[number]>>;
const Index = z.int().min(0).max(MAX_LEVELS);

/** What is sold only in one break goes with that break, when a round is put in or taken out before it. */
function offersMovedTo(levels: Level[], config: Config): Offers {
  const has_break = levels.some((level, index) => !isRound(level) && roundNumber(levels, index) > 0);
  return has_break ? fitOffersToBreaks(levels, config) : {};
}

/**
 * Finds where a level stood before an edit: in step with the level that was running then, or else at the only level
 * like it.
 */
function formerIndex(from: Level[], level: Level, expected: number): number | undefined {
  const alike = [...from.keys()].filter((index) =>
    isSame({ ...from[index], duration_seconds: 0 }, { ...level, duration_seconds: 0 }),
  );
  if (alike.includes(expected)) return expected;
  return alike.length === 1 && isRound(level) ? alike[0] : undefined;
}

/** Gives the offers that an edit moved, as they were before it. An offer that has been changed since stays as it is. */
function offersMovedBack(action: Action, config: Config): Offers {
  const { from = {}, to = {} } = findEvent(action, 'tournament.configured') ?? {};
  const back = OFFERS.flatMap((kind) => {
    const [offer, was] = [config[kind], from[kind]];
    if (!offer || !was || offer.after_round !== to[kind]?.after_round || offer.through_round !== offer.after_round)
      return [];
    return [[kind, { ...offer, after_round: was.after_round, through_round: was.through_round }] as const];
  });
  return Object.fromEntries(back);
}

function describeMovedOffers(action: Action): Message[] {
  const { to = {} } = findEvent(action, 'tournament.configured') ?? {};
  return OFFERS.flatMap((kind) => {
    const round = to[kind]?.after_round;
    return round === undefined ? [] : message('feed.offer_moved', { purchase: purchaseName(kind), round });
  });
}

/**
 * Replaces the levels. `level` is the running level's index among the new ones. `cut` is the reading of a level that an
 * edit cut short, if the clock is to go back into it.
 */
export function restructure(
  tournament: Tournament,
  levels: Level[],
  level: number,
  context: Context,
  { cut, offers }: { cut?: Reading; offers?: Offers } = {},
): Decision {
  const { config } = tournament;
  const reading = readingAt(tournament, context);
  const moved = { ...offersMovedTo(levels, config), ...offers };
  const changed = { ...config, ...moved, levels };
  const schedule = scheduleOf({ day: tournament.day, config: changed });
  const carryOver = isBetweenDays(tournament) ? heldReadingAfterEdit : readingAfterEdit;
  const from = Object.fromEntries(Object.keys(moved).map((kind) => [kind, config[kind as keyof typeof moved]]));
  return (
    requireNotOver(tournament) ??
    requireConsistent(changed) ?? [
      ...(Object.keys(moved).length > 0 ? [{ type: 'tournament.configured', from, to: moved } as const] : []),
      { type: 'tournament.restructured', from: config.levels, to: levels, shift: level - reading.level },
      setClock(reading, cut ? reopenLevel(cut, reading, schedule) : carryOver(reading, config, schedule, level)),
    ]
  );
}

export const UNDO_RESTRUCTURE: Undo = {
  label: () => message('undo_label.structure'),
  decide(tournament, action, context) {
    const { from, to, shift } = eventOf(action, 'tournament.restructured');
    if (!isSame(tournament.config.levels, to)) return refuse('changed_since.structure');
    const { level, levels_begun } = readingAt(tournament, context);
    const set = eventOf(action, 'clock.set');
    const offers = offersMovedBack(action, tournament.config);
    // A mistyped length ends the running level at once, and that is the mistake most in need of an undo.
    const ended_level = set.to.levels_begun > set.from.levels_begun || set.to.state !== set.from.state;
    if (ended_level && levels_begun === set.to.levels_begun)
      return restructure(tournament, from, set.from.level, context, { cut: set.from, offers });
    if (level === set.from.level + shift) return restructure(tournament, from, level - shift, context, { offers });
    const former = formerIndex(from, levelAt(to, level), level - shift);
    if (former !== undefined) return restructure(tournament, from, former, context, { offers });
    return refuse('changed_since.clock_in_new_structure');
  },
};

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
      const { level, overtime_from_ms } = readingAt(tournament, context);
      if (level !== (was_level ?? level)) return refuse('level_changed');
      if ((current_level ?? level) >= levels.length)
        return invalid('current_level', message('invalid.running_level_missing'));
      const gained = levels.length - (current_level ?? level) - (tournament.config.levels.length - level);
      if (overtime_from_ms !== null && gained > 0 && lastRoundIndex(levels) <= (current_level ?? level))
        return refuse('in_overtime');
      if (isSame(levels, tournament.config.levels)) return refuse('nothing_changed.structure');
      return restructure(tournament, levels, current_level ?? level, context);
    },
    describe: (action) => sentences(message('feed.structure_changed'), ...describeMovedOffers(action)),
    undo: UNDO_RESTRUCTURE,
    reply: CLOCK_REPLY,
  }),
};
