import { z } from 'zod';
import { HOUR_MS } from '../../rules/core/durations.ts';
import { Game } from '../../rules/views/club-page/game.ts';
import { PublicVenue } from '../../rules/views/tournament/public-view.ts';
import type { ClubNights } from '../../store/club-page/club-nights.ts';
import type { CountedListing } from '../../store/projections/listings.ts';
import type { Calendar } from '../calendar/calendar.ts';
import type { Branding } from '../settings/branding.ts';
import type { ClubLink } from './club-link.ts';
import type { Games } from './games.ts';
import type { ReplyCache } from './reply-cache.ts';

/** A tournament that nobody has touched for this long has been left open, and is not tonight's game. */
const ABANDONED_MS = 12 * HOUR_MS;
const CALLED_OFF_AHEAD_MS = 7 * 24 * HOUR_MS;
/** These bound how many tournaments one request can replay. */
const TONIGHT_SHOWN = 6;
const COMING_SHOWN = 12;

export const CalledOffGame = z.object({ name: z.string(), starts_at_ms: z.int(), had_sign_ups: z.boolean() });
export type CalledOffGame = z.infer<typeof CalledOffGame>;

export const Schedule = z.object({
  venue: PublicVenue,
  tonight: z.array(Game),
  coming: z.array(Game).describe(`The next ${COMING_SHOWN} after today, soonest first`),
  called_off: z.array(CalledOffGame).describe('Those in the next week, and later ones that anyone had signed up for'),
});
export type Schedule = z.infer<typeof Schedule>;

interface ClubScheduleDeps {
  club_nights: ClubNights;
  calendar: Calendar;
  games: Games;
  link: ClubLink;
  branding: Branding;
  cache: ReplyCache;
}

/** Chooses the games that the club's page and personal links offer. Each comes with its public key, so none is private. */
export class ClubSchedule {
  constructor(private readonly deps: ClubScheduleDeps) {}

  get current(): Schedule {
    const { calendar, branding, cache } = this.deps;
    return cache.get(['schedule'], () => {
      const { now_ms, start_ms } = calendar.today();
      const tonight = calendar.unfinished('now').filter((listing) => this.#isTonight(listing, now_ms, start_ms));
      return {
        venue: branding.venue,
        tonight: this.#gamesAmong(tonight, TONIGHT_SHOWN),
        coming: this.#gamesAmong(calendar.unfinished('scheduled'), COMING_SHOWN),
        called_off: calendar
          .startingSince(start_ms)
          .filter(({ status, is_private }) => status === 'cancelled' && !is_private)
          .map(({ name, starts_at_ms, has_sign_ups }) => ({ name, starts_at_ms, had_sign_ups: has_sign_ups === 1 }))
          .filter(({ starts_at_ms, had_sign_ups }) => had_sign_ups || starts_at_ms < now_ms + CALLED_OFF_AHEAD_MS),
      };
    });
  }

  /** A club that has no page has announced no game, except by taking sign-ups for it. */
  get on_personal_links(): Game[] {
    const { tonight, coming } = this.current;
    const takesSignUps = ({ sign_ups }: Game): boolean => sign_ups !== null;
    return [...tonight.filter(takesSignUps), ...(this.deps.link.key === null ? coming.filter(takesSignUps) : coming)];
  }

  /** A tournament with no start and no entries may be a draft, which nobody has meant to announce. */
  #isTonight({ id, starts_at_ms, field_size }: CountedListing, now_ms: number, day_start_ms: number): boolean {
    if (starts_at_ms !== null && starts_at_ms >= day_start_ms) return true;
    return field_size > 0 && now_ms - this.deps.club_nights.lastChangeOf(id).at_ms < ABANDONED_MS;
  }

  #gamesAmong(listings: CountedListing[], limit: number): Game[] {
    return listings
      .filter(({ is_private }) => !is_private)
      .toSorted((a, b) => a.date_ms - b.date_ms)
      .slice(0, limit)
      .flatMap((listing) => this.deps.games.listed(listing) ?? []);
  }
}
