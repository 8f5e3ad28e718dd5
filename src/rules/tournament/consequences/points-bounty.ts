import { isSame } from '../../core/equality.ts';
import { bountyInForce, type PointsBounty } from '../../leagues/points-bounty.ts';
import { eventsOf, findEvent, type Event } from '../events.ts';
import type { Lookups } from '../lookups.ts';
import { isOver, type Tournament } from '../tournament.ts';

/** A merged player has several ids, and the night knows them by the one that they entered under. */
export function underEnteredIds(
  bounty: PointsBounty,
  entered_ids: ReadonlySet<string>,
  { idsOf }: Lookups,
): PointsBounty {
  const ids = bounty.player_ids.map((id) => idsOf(id).find((one) => entered_ids.has(one)) ?? id);
  return { ...bounty, player_ids: [...new Set(ids)] };
}

/** Gives the bounty that the season's standings call for now. */
function bountyDue({ config, field }: Tournament, lookups: Lookups): PointsBounty | null {
  const due = config.season_id === null ? null : lookups.nextBountyOf(config.season_id);
  return due && underEnteredIds(due, field.player_ids, lookups);
}

/** Until the start, the bounty follows the standings. From then on it is the one in the night's journal. */
export function bountyTonight(tournament: Tournament, lookups: Lookups): PointsBounty | null {
  return tournament.started_at_ms === null ? bountyDue(tournament, lookups) : bountyInForce(tournament);
}

function bountyAfter(tournament: Tournament, lookups: Lookups, events: readonly Event[]): PointsBounty | null {
  const { points_bounty, started_at_ms } = tournament;
  if (findEvent({ events }, 'tournament.started')) return bountyDue(tournament, lookups);
  // A night that joins a season once it is over gets no bounty, since nobody played for one.
  const joins_in_play =
    findEvent({ events }, 'tournament.configured')?.to.season_id && started_at_ms !== null && !isOver(tournament);
  if (joins_in_play && !bountyInForce(tournament)) return bountyDue(tournament, lookups) ?? points_bounty;
  const entrant_ids = new Set(eventsOf({ events }, 'field.entered').map(({ player_id }) => player_id));
  return points_bounty && entrant_ids.size > 0 ? underEnteredIds(points_bounty, entrant_ids, lookups) : points_bounty;
}

/** Records who carries the bounty, so that no later change to the standings or to the season's rules moves it. */
export function fixPointsBounty(tournament: Tournament, lookups: Lookups, decided: readonly Event[]): Event[] {
  const [from, to] = [tournament.points_bounty, bountyAfter(tournament, lookups, decided)];
  return isSame(from, to) ? [] : [{ type: 'points.bounty_set', from, to }];
}
