import type { Slice } from '../core/slice.ts';
import { bustedPlayerIn, type Field } from '../entries/field.ts';
import { toPoints } from './points.ts';
import type { BountyTarget } from './scoring.ts';

/** If more players than this share the lead or the last win, none of them stands out, and there is no bounty. */
export const MAX_CARRIERS = 5;

/** Each of these players carries a bounty of this many points, before any doubling. */
export interface PointsBounty {
  /** The bounty is in force only while the night is in this season. */
  season_id: string;
  on: BountyTarget | 'chosen';
  points: number;
  player_ids: string[];
}

interface PointsBountyEvent {
  type: 'points.bounty_set';
  from: PointsBounty | null;
  to: PointsBounty | null;
}

export const POINTS_BOUNTY_SLICE: Slice<{ points_bounty: PointsBounty | null }, PointsBountyEvent> = {
  initial: () => ({ points_bounty: null }),
  events: { 'points.bounty_set': 'prizes' },
  evolve(state, { to }) {
    state.points_bounty = to;
  },
};

interface Night {
  readonly points_bounty: PointsBounty | null;
  readonly config: { season_id: string | null };
}

export function bountyInForce({ points_bounty, config }: Night): PointsBounty | null {
  return points_bounty?.season_id === config.season_id ? points_bounty : null;
}

export interface Carrier {
  player_id: string;
  /** This is null until the carrier first goes out. It is empty if nobody was credited with that. */
  hitman_ids: string[] | null;
}

/** Lists the carriers who have entered. A bounty ends with its carrier's first exit, so buying back in brings no other. */
export function carriersIn(field: Field, { player_ids }: PointsBounty): Carrier[] {
  return player_ids
    .filter((player_id) => field.player_ids.has(player_id))
    .map((player_id) => {
      const first_exit = field.busts.find((bust) => bust.exit !== 'ticket' && bustedPlayerIn(bust, player_id));
      return { player_id, hitman_ids: bustedPlayerIn(first_exit, player_id)?.hitman_ids ?? null };
    });
}

/** Hitmen share a bounty equally. A carrier whom nobody has knocked out when play ends keeps it. */
export function bountyShares(
  field: Field,
  bounty: PointsBounty,
  has_ended: boolean,
): { player_id: string; points: number }[] {
  return carriersIn(field, bounty).flatMap(({ player_id, hitman_ids }) => {
    const winner_ids = hitman_ids ?? (has_ended ? [player_id] : []);
    return winner_ids.map((id) => ({ player_id: id, points: toPoints(bounty.points / winner_ids.length) }));
  });
}
