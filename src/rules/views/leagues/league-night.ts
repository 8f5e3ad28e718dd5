import { z } from 'zod';
import { toPoints } from '../../leagues/points.ts';
import { bountyInForce, carriersIn, type Carrier } from '../../leagues/points-bounty.ts';
import { BOUNTY_TARGETS } from '../../leagues/scoring.ts';
import type { Names } from '../../tournament/lookups.ts';
import { multiplierOf } from '../../tournament/results/points.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { hasStakes } from './tonight.ts';

const CARRIER_STATES = ['carrying', 'knocked_out', 'unclaimed', 'kept'] as const;

/** The staff and the public both see this, so nothing private may be added here. */
export const LeagueNight = z
  .object({
    counts_double: z.boolean(),
    is_final: z.boolean().describe('Only those invited play, each with a stack of their own'),
    has_stakes: z.boolean().describe('It is running or finished, and gives points in a season'),
    bounty: z
      .object({
        on: z.enum([...BOUNTY_TARGETS, 'chosen']),
        points: z.number().describe('What each carrier is worth tonight, with any doubling'),
        carriers: z.array(
          z.object({
            player_id: z.string(),
            name: z.string(),
            state: z.enum(CARRIER_STATES).describe('`unclaimed` is out with no hitman'),
            hitmen: z.array(z.string()).describe('The names of those who share the points'),
          }),
        ),
      })
      .nullable()
      .describe('Null unless a carrier has entered. It is fixed at the start'),
  })
  .meta({ id: 'LeagueNight' });
export type LeagueNight = z.infer<typeof LeagueNight>;

function stateOf({ hitman_ids }: Carrier, { results }: Tournament): (typeof CARRIER_STATES)[number] {
  if (hitman_ids) return hitman_ids.length > 0 ? 'knocked_out' : 'unclaimed';
  return results ? 'kept' : 'carrying';
}

function bountyView(tournament: Tournament, names: Names): LeagueNight['bounty'] {
  const { cancelled, field, config } = tournament;
  const bounty = cancelled ? null : bountyInForce(tournament);
  if (!bounty) return null;
  const carriers = carriersIn(field, bounty).map((carrier) => ({
    player_id: carrier.player_id,
    name: names.player(carrier.player_id),
    state: stateOf(carrier, tournament),
    hitmen: carrier.hitman_ids?.map(names.player) ?? [],
  }));
  if (carriers.length === 0) return null;
  return { on: bounty.on, points: toPoints(bounty.points * multiplierOf(config)), carriers };
}

/** Says what sets this night apart from the others of its season. */
export function leagueNight(tournament: Tournament, names: Names): LeagueNight {
  const { config, final } = tournament;
  return {
    counts_double: config.counts_double,
    is_final: final !== null,
    has_stakes: hasStakes(tournament),
    bounty: bountyView(tournament, names),
  };
}
