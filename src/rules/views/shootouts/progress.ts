import { z } from 'zod';
import { playersLeft } from '../../entries/field.ts';
import { currentMatches, isInPlay, matchesIn } from '../../shootouts/matches.ts';
import { currentRound, isRoundOver, mayDrawAgain, readyPairings } from '../../shootouts/next-draw.ts';
import { untiedPlaces } from '../../shootouts/payouts.ts';
import { isHeadsUp } from '../../shootouts/shootout.ts';
import { stagesOf } from '../../shootouts/stages.ts';
import { freshStackOf } from '../../tournament/shootouts/stacks.ts';
import { statusOf, type Tournament } from '../../tournament/tournament.ts';

export const ShootoutProgress = z.object({
  is_heads_up: z.boolean(),
  round: z.int().describe('The earliest round that has players at its tables, from 1'),
  round_count: z.int(),
  is_drawn: z.boolean().describe('Round 1 has been drawn. Until then everyone waits for a seat'),
  tables_in_play: z.int().describe('Those that have yet to play down to the players who go through'),
});
export type ShootoutProgress = z.infer<typeof ShootoutProgress>;

export const StaffShootout = ShootoutProgress.extend({
  next_draw: z
    .object({ round: z.int(), players: z.int(), tables: z.int() })
    .nullable()
    .describe('What `shootout/draw` would draw now'),
  finished_table_ids: z.array(z.string()).describe('Those whose players are through, and wait for the next round'),
  fresh_stack: z.int(),
  last_table_size: z.int(),
  may_draw_again: z.boolean(),
  ready_matches: z
    .array(z.object({ round: z.int(), position: z.int(), player_ids: z.array(z.string()) }))
    .describe('Heads-up matches that can begin before the rest of their round'),
});
export type StaffShootout = z.infer<typeof StaffShootout>;

export function shootoutProgress(tournament: Tournament): ShootoutProgress | null {
  const { config, shootout } = tournament;
  if (!config.shootout) return null;
  return {
    is_heads_up: isHeadsUp(config.shootout),
    round: currentRound(tournament),
    round_count: stagesOf(tournament).length,
    is_drawn: shootout.rounds.length > 0,
    tables_in_play: currentMatches(tournament).filter(isInPlay).length,
  };
}

function nextDraw(tournament: Tournament, { is_drawn, round }: ShootoutProgress): StaffShootout['next_draw'] {
  const stages = stagesOf(tournament);
  if (!is_drawn) {
    const players = Math.min(playersLeft(tournament.field), tournament.config.max_seated ?? Infinity);
    return players < 2 ? null : { round: 1, players, tables: stages[0]?.tables ?? 1 };
  }
  if (statusOf(tournament) !== 'running' || !isRoundOver(tournament)) return null;
  const waiting = currentMatches(tournament).filter((match) => match.round === round);
  return {
    round: round + 1,
    players: waiting.flatMap(({ survivors }) => survivors).length,
    tables: (stages[round]?.tables ?? 0) - matchesIn(tournament, round + 1).length,
  };
}

export function staffShootout(tournament: Tournament): StaffShootout | null {
  const progress = shootoutProgress(tournament);
  if (!progress) return null;
  const next_draw = nextDraw(tournament, progress);
  const pairings = statusOf(tournament) === 'running' ? readyPairings(tournament) : [];
  return {
    ...progress,
    next_draw,
    finished_table_ids: currentMatches(tournament).flatMap((match) => (isInPlay(match) ? [] : match.table_id)),
    fresh_stack: freshStackOf(tournament),
    last_table_size: untiedPlaces(tournament),
    may_draw_again: mayDrawAgain(tournament),
    ready_matches: pairings
      .map(({ round, position, feeders }) => ({
        round,
        position,
        player_ids: feeders.flatMap(({ survivors }) => survivors.map(({ player_id }) => player_id)),
      }))
      .filter(({ round, player_ids }) => player_ids.length === 2 && round !== next_draw?.round),
  };
}
