import { isSame } from '../../core/equality.ts';
import { bountyInForce, type PointsBounty } from '../../leagues/points-bounty.ts';
import { flightOf } from '../../multi-day/days.ts';
import type { Context } from '../context.ts';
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

/** Gives the bounty that the season's standings call for now. A final has none, and an event's is on its final day. */
function bountyDue(tournament: Tournament, context: Context): PointsBounty | null {
  const { config, field, final } = tournament;
  if (flightOf(tournament)) return null;
  const due = config.season_id === null || final ? null : context.nextBountyOf(config.season_id);
  return due && underEnteredIds(due, field.player_ids, context);
}

function bountyAfter(tournament: Tournament, context: Context, events: readonly Event[]): PointsBounty | null {
  const { points_bounty, started_at_ms } = tournament;
  const entrant_ids = new Set(eventsOf({ events }, 'field.entered').map(({ player_id }) => player_id));
  const joins_season = Boolean(findEvent({ events }, 'tournament.configured')?.to.season_id);
  // Before the start, each buy-in looks at the standings again, so that the room sees the bounty as it fills.
  if (started_at_ms === null)
    return entrant_ids.size > 0 || joins_season ? bountyDue(tournament, context) : points_bounty;
  // A night that joins a season once it is over gets no bounty, since nobody played for one.
  if (joins_season && !isOver(tournament) && !bountyInForce(tournament))
    return bountyDue(tournament, context) ?? points_bounty;
  return points_bounty && entrant_ids.size > 0 ? underEnteredIds(points_bounty, entrant_ids, context) : points_bounty;
}

/** The start records who carries the bounty, so that no later change to the standings or to the season's rules moves it. */
export function fixPointsBounty(tournament: Tournament, context: Context, decided: readonly Event[]): Event[] {
  const from = tournament.points_bounty;
  const is_start = findEvent({ events: decided }, 'tournament.started') !== undefined;
  const to = is_start ? bountyDue(tournament, context) : bountyAfter(tournament, context, decided);
  // The start's line in the feed names the carriers, even if they have not changed.
  return isSame(from, to) && !(is_start && to) ? [] : [{ type: 'points.bounty_set', from, to }];
}
