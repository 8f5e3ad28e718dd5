import { z } from 'zod';
import { DAY_MS } from '../../rules/core/durations.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import type { Disclosure } from '../../rules/players/disclosure.ts';
import type { ClubNights } from '../../store/club-page/club-nights.ts';
import type { Time } from '../core/system-services.ts';
import { PublicStandings, type SeasonViews } from '../leagues/season-views.ts';
import type { Leagues } from '../leagues/leagues.ts';
import type { ReplyCache } from './reply-cache.ts';

/** A league that has not played for this long has no current season. */
const DORMANT_MS = 365 * DAY_MS;
const LEAGUES_SHOWN = 4;
const LEADERS_SHOWN = 5;

export const SeasonLeaders = PublicStandings.pick({
  league_name: true,
  name: true,
  rows: true,
  goes_by_points: true,
  rules: true,
  carrier_ids: true,
  champions: true,
}).extend({
  public_key: z.string().describe('Opens the whole table'),
  night_count: z.int(),
});
export type SeasonLeaders = z.infer<typeof SeasonLeaders>;

interface ClubStandingsDeps {
  club_nights: ClubNights;
  leagues: Leagues;
  season_views: SeasonViews;
  cache: ReplyCache;
  time: Time;
}

/** Gives the top of each league's latest season that has results. A season of private games alone is left out. */
export class ClubStandings {
  constructor(private readonly deps: ClubStandingsDeps) {}

  leaders(disclosure: Disclosure): SeasonLeaders[] {
    const { club_nights, leagues, season_views, cache, time } = this.deps;
    return cache.get(['standings', JSON.stringify(disclosure)], () => {
      const played = club_nights.seasonsPlayedSince(time.now().at_ms - DORMANT_MS);
      const current = leagues.all().flatMap(({ seasons }) => seasons.find(({ id }) => played.has(id)) ?? []);
      return current.slice(0, LEAGUES_SHOWN).flatMap(({ public_key }) => {
        const table = season_views.public(public_key, disclosure);
        if (table instanceof Refusal) return [];
        const { league_name, name, nights, rows, goes_by_points, rules, carrier_ids, champions } = table;
        const leaders = { rows: rows.slice(0, LEADERS_SHOWN), goes_by_points, rules, carrier_ids, champions };
        return { league_name, name, public_key, night_count: nights.length, ...leaders };
      });
    });
  }
}
