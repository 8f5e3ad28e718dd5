import { z } from 'zod';
import { isInPlay, matchesIn, type PlayedMatch } from '../../shootouts/matches.ts';
import { currentRound } from '../../shootouts/next-draw.ts';
import { isHeadsUp } from '../../shootouts/shootout.ts';
import { stagesOf } from '../../shootouts/stages.ts';
import { namesFor, type Lookups, type Names } from '../../tournament/lookups.ts';
import { isOver, type Tournament } from '../../tournament/tournament.ts';

const BracketPlayer = z.object({
  player_id: z.string(),
  name: z.string(),
  seat: z.int(),
  outcome: z.enum(['in', 'through', 'out']).describe('Of this match. The winner of the last is `through`'),
});
export type BracketPlayer = z.infer<typeof BracketPlayer>;

const BracketMatch = z.object({
  round: z.int(),
  position: z.int().describe("From 0. Heads-up, the winners of 0 and 1 meet in the next round's 0, and so on"),
  table: z.string().nullable().describe('Null until it is drawn'),
  is_in_play: z.boolean(),
  players: z.array(BracketPlayer).describe('By seat. A heads-up match that is still to come has those who are known'),
});
export type BracketMatch = z.infer<typeof BracketMatch>;

const BracketRound = z.object({
  round: z.int(),
  player_count: z.int(),
  table_count: z.int(),
  matches: z.array(BracketMatch).describe("A shootout's round has none until it is drawn"),
});
export type BracketRound = z.infer<typeof BracketRound>;

export const Bracket = z
  .object({
    is_heads_up: z.boolean(),
    round: z.int().describe('The earliest round that has players at its tables'),
    rounds: z.array(BracketRound).describe('Empty until round 1 is drawn, and for any other format'),
  })
  .meta({ id: 'ShootoutBracket' });
export type Bracket = z.infer<typeof Bracket>;

function drawnMatch(tournament: Tournament, match: PlayedMatch, names: Names): BracketMatch {
  const { round, position, table_id, survivors, losers } = match;
  const outcome = isInPlay(match) ? 'in' : 'through';
  // A refunded winner's table can be filled again, and a bracket has room only for its last two players.
  const shown = isHeadsUp(tournament.config.shootout) ? losers.toReversed().slice(0, 2 - survivors.length) : losers;
  const players = [
    ...shown.map((one) => ({ ...one, outcome: 'out' as const })),
    ...survivors.map((one) => ({ ...one, outcome }) as const),
  ];
  return {
    round,
    position,
    table: names.table(table_id),
    is_in_play: isInPlay(match) && !isOver(tournament),
    players: players
      .map(({ player_id, seat: { seat }, outcome }) => ({ player_id, name: names.player(player_id), seat, outcome }))
      .sort((a, b) => a.seat - b.seat),
  };
}

function matchToCome(round: number, position: number, before: readonly BracketMatch[]): BracketMatch {
  const players = before
    .slice(2 * position, 2 * position + 2)
    .flatMap((feeder, index) =>
      feeder.players
        .filter(({ outcome }) => outcome === 'through')
        .map((player): BracketPlayer => ({ ...player, seat: index + 1, outcome: 'in' })),
    );
  return { round, position, table: null, is_in_play: false, players };
}

/** Lists every round's tables and who came through. Like the public view, it names each field that may be shown. */
export function bracketOf(tournament: Tournament, lookups: Lookups): Bracket {
  const is_heads_up = isHeadsUp(tournament.config.shootout);
  const names = namesFor(tournament, lookups);
  const stages = tournament.shootout.rounds.length > 0 && !tournament.cancelled ? stagesOf(tournament) : [];
  const rounds: BracketRound[] = [];
  for (const [index, { players, tables }] of stages.entries()) {
    const round = index + 1;
    const drawn = new Map(
      matchesIn(tournament, round).map((one) => [one.position, drawnMatch(tournament, one, names)]),
    );
    const before = rounds.at(-1)?.matches ?? [];
    const matches = is_heads_up
      ? Array.from({ length: tables }, (_, position) => drawn.get(position) ?? matchToCome(round, position, before))
      : [...drawn.values()];
    rounds.push({ round, player_count: players, table_count: tables, matches });
  }
  return { is_heads_up, round: currentRound(tournament), rounds };
}
