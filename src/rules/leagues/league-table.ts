import { z } from 'zod';
import { areAllDropped } from './dropped-nights.ts';
import type { SeasonAdjustment, SeasonRules } from './season.ts';
import { standingsOf, type LeagueTournament } from './standings.ts';

const PLAYERS_CHARTED = 6;

/** The league table is shown to the public as it is, so nothing private may be added here. */
export const LeagueTable = z.object({
  nights: z.array(z.object({ name: z.string(), at_ms: z.int(), counts_double: z.boolean() })).describe('Oldest first'),
  goes_by_points: z
    .boolean()
    .describe('Every night so far is dropped, so the order is by `points` with the adjustment'),
  rows: z.array(
    z.object({
      player_id: z.string(),
      name: z.string(),
      rank: z.int().nullable().describe('Null for a guest, and until the minimum of nights has been played'),
      movement: z.int().nullable().describe('Places gained on the last night. Null if they had no rank before it'),
      is_guest: z.boolean(),
      score: z.number().describe('What the table goes by, with the adjustment'),
      is_unscored: z.boolean().describe("The season's formula gave no number, and counts as 0"),
      points: z.number().describe('Of every night played'),
      adjustment: z.number(),
      dropped: z
        .array(z.object({ night: z.int(), points: z.number().nullable() }))
        .describe('`night` is an index into `nights`. The points are null if they missed it'),
      nights: z.int(),
      wins: z.int(),
      cashes: z.int(),
      knockouts: z.int(),
      best_night: z.number(),
      last_night: z.number(),
    }),
  ),
  chart: z
    .array(z.object({ name: z.string(), scores: z.array(z.number()) }))
    .describe("The leaders' scores after each night"),
});
export type LeagueTable = z.infer<typeof LeagueTable>;

export function leagueTable(
  tournaments: readonly LeagueTournament[],
  adjustments: readonly SeasonAdjustment[],
  rules: SeasonRules,
  nameOf: (player_id: string) => string,
): LeagueTable {
  /** Gives the standings as they were after the first `count` tournaments. */
  const standingsAfter = (count: number, among: readonly LeagueTournament[]): ReturnType<typeof standingsOf> =>
    standingsOf(
      among.slice(0, count),
      adjustments.filter(({ at_ms }) => at_ms < (tournaments[count]?.at_ms ?? Infinity)),
      rules,
    );
  const ranks_before = new Map(
    standingsAfter(Math.max(0, tournaments.length - 1), tournaments).map(({ player_id, rank }) => [player_id, rank]),
  );
  const rows = standingsAfter(tournaments.length, tournaments).map((row) => {
    const before = ranks_before.get(row.player_id);
    return { ...row, name: nameOf(row.player_id), movement: before && row.rank ? before - row.rank : null };
  });

  const leaders = rows.filter(({ rank }) => rank !== null).slice(0, PLAYERS_CHARTED);
  const leaders_only = tournaments.map((tournament) => ({
    ...tournament,
    results: tournament.results.filter(({ player_id }) => leaders.some((leader) => leader.player_id === player_id)),
  }));
  const history = tournaments.map((_tournament, index) => standingsAfter(index + 1, leaders_only));
  return {
    nights: tournaments.map(({ name, at_ms, counts_double = false }) => ({ name, at_ms, counts_double })),
    goes_by_points: areAllDropped(tournaments.length, rules.drop_worst),
    rows,
    chart: leaders.map(({ player_id, name }) => ({
      name,
      scores: history.map((table) => table.find((row) => row.player_id === player_id)?.score ?? 0),
    })),
  };
}
