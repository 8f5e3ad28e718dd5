import { z } from 'zod';
import { message, sentences, type Message } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { MAX_TABLES } from '../../core/limits.ts';
import { isBeforeLastTable, isInPlay, matchesIn, shootoutRulesOf } from '../../shootouts/matches.ts';
import { currentRound, mayDrawAgain, readyPairings } from '../../shootouts/next-draw.ts';
import { isHeadsUp, type RoundDraw } from '../../shootouts/shootout.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf, findEvent, type Action } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command } from '../command.ts';
import { requireNotOver, requireRunning } from '../guards.ts';
import { MAX_NAMED, requireNobodyWaiting } from './alternates.ts';
import { beginMatches, drawButtons } from './draw-events.ts';
import { undoDraw } from './draw-undo.ts';
import { drawAfter, drawRoundOne, seatPairings } from './make-draws.ts';

const DrawInput = z.strictObject({
  again: z.boolean().default(false).describe('Draw round 1 afresh, with anyone who has entered since'),
  match: z
    .strictObject({ round: z.int().min(2).max(MAX_TABLES), position: z.int().min(0).max(MAX_TABLES) })
    .optional()
    .describe('Heads-up: begin only this match, before the rest of its round'),
});
type DrawInput = z.infer<typeof DrawInput>;

function earlyMatch(tournament: Tournament, { round, position }: NonNullable<DrawInput['match']>): RoundDraw | Refusal {
  const pairing = readyPairings(tournament).find((one) => one.round === round && one.position === position);
  return pairing ? seatPairings(tournament, round, [pairing]) : refuse('match_not_ready');
}

function nextRound(tournament: Tournament, context: Context, names: Names): RoundDraw | Refusal {
  const round = currentRound(tournament);
  const in_play = matchesIn(tournament, round).filter(isInPlay);
  if (in_play.length > 0) {
    const tables = in_play.slice(0, MAX_NAMED).map(({ table_id }) => names.table(table_id));
    return refuse('round_in_play', { round: names.shootoutRound(round), tables, count: in_play.length });
  }
  if (!isHeadsUp(shootoutRulesOf(tournament))) return drawAfter(tournament, round, context);
  const pairings = readyPairings(tournament).filter((one) => one.round === round + 1);
  return seatPairings(tournament, round + 1, pairings);
}

export function describeDraw(action: Action, names: Names): Message {
  const { round, to, players } = eventOf(action, 'shootout.drawn');
  const [first] = to;
  const is_one_match = first && players.length === 2;
  const clock = round > 1 && findEvent(action, 'clock.set')?.to;
  return sentences(
    is_one_match
      ? message('feed.match_drawn', {
          round: names.shootoutRound(round),
          players: players.map(({ player_id }) => names.player(player_id)),
          table: names.table(first.table_id),
        })
      : message('feed.round_drawn', { round: names.shootoutRound(round), players: players.length, tables: to.length }),
    !!first?.chips && message('feed.fresh_stacks', { chips: first.chips }),
    clock && message('feed.blinds_start_again', { state: clock.state }),
  );
}

export const shootoutDrawCommands = {
  'shootout/draw': command({
    summary: "Draw a shootout's next round, with fresh stacks. The start draws round 1 if nobody has",
    role: 'floor',
    input: DrawInput,
    decide(tournament, { again, match }, context) {
      if (!tournament.config.shootout) return refuse('not_a_shootout');
      const is_drawn = tournament.shootout.rounds.length > 0;
      if (again && is_drawn && !mayDrawAgain(tournament)) return refuse('round_begun.draw_again');
      if (again || (!is_drawn && !match)) return requireNotOver(tournament) ?? drawRoundOne(tournament, context);
      if (tournament.started_at_ms === null && !match) return refuse('already_drawn');
      const names = namesFor(tournament, context);
      const draw =
        requireRunning(tournament) ??
        (isBeforeLastTable(tournament) ? null : refuse('already_drawn.last_table')) ??
        (match ? earlyMatch(tournament, match) : nextRound(tournament, context, names));
      if (draw instanceof Refusal) return draw;
      return (
        requireNobodyWaiting(tournament, names) ?? [
          ...beginMatches(tournament, draw, context),
          ...drawButtons(tournament, draw, context),
        ]
      );
    },
    describe: describeDraw,
    undo: {
      label: (action, names) =>
        message('undo_label.round_drawn', { round: names.shootoutRound(eventOf(action, 'shootout.drawn').round) }),
      decide: undoDraw,
    },
    reply: {
      schema: z.object({ round: z.int() }),
      of: (action) => ({ round: eventOf(action, 'shootout.drawn').round }),
    },
  }),
};
