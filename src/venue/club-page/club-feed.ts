import { HOUR_MS } from '../../rules/core/durations.ts';
import { message } from '../../rules/core/message.ts';
import { refuse, type Refusal } from '../../rules/core/refusal.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { CalendarEvent } from '../../rules/views/club-page/calendar-event.ts';
import { termsOf, type GameTerms } from '../../rules/views/club-page/game.ts';
import { listingOf, type Listing } from '../../rules/views/tournament/listing.ts';
import type { ClubNights, LastChange } from '../../store/club-page/club-nights.ts';
import type { Calendar } from '../calendar/calendar.ts';
import type { SeriesViews } from '../planning/series-views.ts';
import type { Settings } from '../settings/settings.ts';
import type { Games } from './games.ts';

/** A calendar drops whatever its feed stops listing, so past games stay for this long. */
const PAST_MS = 180 * 24 * HOUR_MS;
const AHEAD_MS = 180 * 24 * HOUR_MS;
const MAX_PAST_EVENTS = 200;
const MAX_LATER_EVENTS = 200;
/** This bounds how many tournaments the feed can replay. Later ones are listed without their terms. */
const MAX_DESCRIBED = 30;
const USUAL_LENGTH_MS = 4 * HOUR_MS;
/** A night may be closed days after its last hand, and must not fill those days of a calendar. */
const MAX_LENGTH_MS = 12 * HOUR_MS;
const MIN_LENGTH_MS = HOUR_MS / 2;

type Dated = Pick<
  Listing,
  'id' | 'name' | 'status' | 'currency' | 'date_ms' | 'ended_at_ms' | 'series_id' | 'series_day'
>;

interface ClubFeedDeps {
  club_nights: ClubNights;
  calendar: Calendar;
  series_views: SeriesViews;
  games: Games;
  settings: Settings;
}

function lengthOf({ status, date_ms, ended_at_ms }: Dated, terms: GameTerms | undefined): number {
  const played_ms = status === 'completed' && ended_at_ms !== null ? ended_at_ms - date_ms : undefined;
  return Math.min(MAX_LENGTH_MS, Math.max(MIN_LENGTH_MS, played_ms ?? terms?.expected_ms ?? USUAL_LENGTH_MS));
}

/** Turns the games that have a start into events for players' calendars. */
export class ClubFeed {
  constructor(private readonly deps: ClubFeedDeps) {}

  /** No event has a link, since people share their calendars, and the club's key opens all that is on its page. */
  events(): CalendarEvent[] {
    const { club_nights, calendar, games } = this.deps;
    const { now_ms, start_ms } = calendar.today();
    const listed = calendar.startingSince(now_ms - PAST_MS).filter(({ is_private }) => !is_private);
    const past = listed.filter(({ starts_at_ms }) => starts_at_ms < start_ms).slice(-MAX_PAST_EVENTS);
    const ahead = listed.filter(({ starts_at_ms }) => starts_at_ms >= start_ms);
    const described = new Set(
      ahead.filter(({ status }) => ['registering', 'running', 'bagged'].includes(status)).slice(0, MAX_DESCRIBED),
    );
    const made = [...past, ...ahead].map((listing) => {
      const terms = described.has(listing) ? games.listed(listing)?.terms : undefined;
      return this.#eventOf(listing, terms, club_nights.lastChangeOf(listing.id), null);
    });
    return [...made, ...this.#laterEvents(now_ms)];
  }

  /** Gives one game's event. Its UID is the one in the feed, so adding it again moves it and makes no second one. */
  eventOfGame(tournament: Tournament, url: string | null): CalendarEvent | Refusal {
    if (tournament.notices.planned_start_ms === null) return refuse('no_start');
    const last_change = this.deps.club_nights.lastChangeOf(tournament.id);
    return this.#eventOf(listingOf(tournament), termsOf(tournament), last_change, url);
  }

  /**
   * Gives the series' dates that have no tournament yet. They have no journal of their own either, so they take the
   * position of the plans' last change, which their tournament's first action will pass.
   */
  #laterEvents(now_ms: number): CalendarEvent[] {
    const { series_views, club_nights, settings } = this.deps;
    const change = club_nights.lastChangeOfPlans();
    const unplayed = { id: '', status: 'registering', currency: settings.current.currency, ended_at_ms: null } as const;
    return series_views
      .laterDates(now_ms + AHEAD_MS)
      .filter(({ config }) => !config.is_private)
      .toSorted((a, b) => a.starts_at_ms - b.starts_at_ms)
      .slice(0, MAX_LATER_EVENTS)
      .map(({ series_id, day, name, starts_at_ms, config }) => {
        const date = { ...unplayed, name, series_id, series_day: day, date_ms: starts_at_ms };
        return this.#eventOf(date, termsOf({ config, final: null }), change, null);
      });
  }

  /** The sequence is a position in the journal, so it rises with every change, and with the undo of one too. */
  #eventOf(game: Dated, terms: GameTerms | undefined, change: LastChange, url: string | null): CalendarEvent {
    const { translate, current: venue } = this.deps.settings;
    const { id, name, currency, date_ms, series_id, series_day } = game;
    const is_cancelled = game.status === 'cancelled';
    return {
      // A date of a series is in the feed before it is a tournament, and must stay the same event.
      uid: `${series_id === null ? id : `${series_id}-${series_day}`}@felt`,
      sequence: change.position,
      changed_at_ms: change.at_ms,
      starts_at_ms: date_ms,
      ends_at_ms: date_ms + lengthOf(game, terms),
      // Some calendars show a cancelled event like any other.
      title: is_cancelled ? translate(message('calendar_event.cancelled', { name })) : name,
      place: venue.name,
      description: terms
        ? translate(
            message('calendar_event.terms', {
              price: { amount: terms.price, currency },
              chips: terms.starting_chips,
              is_final: terms.is_final,
              counts_double: terms.counts_double,
              minutes: Math.ceil(terms.round_seconds / 60),
            }),
          )
        : null,
      url,
      is_cancelled,
    };
  }
}
