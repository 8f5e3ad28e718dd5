import type { Day } from '../../rules/calendar/days.ts';
import { datesOf, instantOf, type RepeatDate } from '../../rules/calendar/local-time.ts';
import { isDayOf } from '../../rules/calendar/repeat.ts';
import { holdsMoney } from '../../rules/calendar/schedule.ts';
import { FOLLOW_SERIES, type SeriesNight } from '../../rules/commands/calendar/follow-series.ts';
import {
  SERIES_CREATE,
  SERIES_DROP,
  SERIES_FOLLOW,
  SERIES_RESTORE,
} from '../../rules/commands/calendar/series-actions.ts';
import { lastGivenBySeries } from '../../rules/commands/calendar/series-given.ts';
import { present } from '../../rules/core/assert.ts';
import { setupInCurrency } from '../../rules/library/block-currency.ts';
import type { Series } from '../../rules/library/series.ts';
import type { Setup } from '../../rules/settings/config.ts';
import { eventOf } from '../../rules/tournament/events.ts';
import { hasSignUps } from '../../rules/sign-ups/sign-ups.ts';
import { planOf } from '../../rules/tournament/plan.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { Journal } from '../../store/journal/journal.ts';
import type { Listings } from '../../store/projections/listings.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import type { TillMoney } from '../../store/tills/till-money.ts';
import type { SystemServices } from '../core/system-services.ts';
import type { Settings } from '../settings/settings.ts';
import { firstActionOf } from '../tournaments/create-tournament.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import type { VenueTransaction } from '../tournaments/venue-transaction.ts';
import type { Calendar } from '../calendar/calendar.ts';

/** This many of a series' next dates are tournaments, which have a link and take sign-ups. Skipped ones don't count. */
export const DATES_MADE_AHEAD = 4;

interface SeriesNightsDeps {
  journal: Journal;
  listings: Listings;
  league_records: LeagueRecords;
  till_money: TillMoney;
  calendar: Calendar;
  tournaments: Tournaments;
  settings: Settings;
  system: SystemServices;
}

/**
 * Makes a series' tournaments match the series. It works only from what is stored and from today's date, so doing it
 * twice, on another box or after months changes nothing more, and a day that has gone by never gets a tournament.
 */
export class SeriesNights {
  constructor(private readonly deps: SeriesNightsDeps) {}

  /** Gives a series' dates from today on, as its repeat alone has them. */
  datesOf({ repeat, is_ended }: Series): IteratorObject<RepeatDate> {
    const { calendar, settings } = this.deps;
    return is_ended ? [].values() : datesOf(repeat, calendar.today(), settings.current.time_zone);
  }

  usualStartOf({ repeat }: Series, day: Day): number {
    return instantOf({ day, time: repeat.time }, this.deps.settings.current.time_zone);
  }

  /** Gives a series' rules in the latest season of their league, and by default in the venue's present currency. */
  setupOf(series: Series, currency: string = this.deps.settings.current.currency): Setup {
    const season_id = this.deps.league_records.latestSeasonBeside(series.config.season_id);
    return { ...setupInCurrency(series.config, series.currency, currency), season_id };
  }

  /** Gives a series' tournaments for today and later, with those that it has dropped. */
  comingOf({ id }: Series): Map<Day, Tournament> {
    const { listings, calendar, tournaments } = this.deps;
    const found = tournaments.findAll(listings.comingOfSeries(id, calendar.today()).map((listing) => listing.id));
    return new Map(found.map((tournament) => [present(tournament.series, 'its series').day, tournament]));
  }

  bringIntoLine(transaction: VenueTransaction, series: Series): void {
    const listed = this.deps.listings.comingOfSeries(series.id, this.deps.calendar.today());
    const skipped_days = new Set(listed.filter(({ status }) => status === 'cancelled').map((one) => one.series_day));
    const due_days = new Set(
      this.datesOf(series)
        .map(({ day }) => day)
        .filter((day) => !skipped_days.has(day))
        .take(DATES_MADE_AHEAD),
    );
    for (const [day, tournament] of this.comingOf(series)) {
      if (tournament.started_at_ms !== null) continue;
      if (due_days.has(day) || this.#isStillWanted(series, day, tournament)) {
        this.restore(transaction, tournament);
        this.#follow(transaction, series, tournament, this.#givenTo(tournament));
      } else if (!tournament.cancelled && !this.#isTonights(tournament) && this.#holdsNothing(tournament)) {
        transaction.record(tournament, SERIES_DROP, [{ type: 'tournament.cancelled', refunds: [], is_dropped: true }]);
      }
    }
    // The listings are asked, so that a tournament which fails to load is not made a second time.
    for (const { series_day } of listed) due_days.delete(series_day ?? '');
    for (const day of due_days) this.create(transaction, series, day);
  }

  /** Makes the tournament for one of a series' days, and gives its id. */
  create(transaction: VenueTransaction, series: Series, day: Day): string {
    const { system } = this.deps;
    const night = { name: series.name, setup: this.setupOf(series), starts_at_ms: this.usualStartOf(series, day) };
    const origin = { action_id: system.newId(), operator_id: null };
    const action = firstActionOf(this.deps, origin, { ...night, series: { id: series.id, day } });
    transaction.create([{ ...action, command: SERIES_CREATE }]);
    return eventOf(action, 'tournament.created').id;
  }

  restore(transaction: VenueTransaction, tournament: Tournament): void {
    if (tournament.is_dropped) transaction.record(tournament, SERIES_RESTORE, [{ type: 'tournament.reinstated' }]);
  }

  /** Has a date follow the series' time again, in place of one that the staff gave it. */
  takeBackMove(transaction: VenueTransaction, series: Series, tournament: Tournament): void {
    const given = { ...this.#givenTo(tournament), starts_at_ms: tournament.notices.planned_start_ms };
    this.#follow(transaction, series, tournament, given);
  }

  #givenTo({ id }: Tournament): SeriesNight {
    const [first, ...rest] = this.deps.journal.actionsOf(id);
    return lastGivenBySeries([present(first, 'its first action'), ...rest]);
  }

  #follow(transaction: VenueTransaction, series: Series, tournament: Tournament, given: SeriesNight): void {
    const { levels, tables, ...rules } = this.setupOf(series, tournament.currency);
    const starts_at_ms = this.usualStartOf(series, present(tournament.series, 'its series').day);
    const wanted = { settings: { ...rules, name: series.name }, levels, tables, starts_at_ms };
    // The only refusal says that the tournament is in line already.
    transaction.perform(tournament, { name: SERIES_FOLLOW, command: FOLLOW_SERIES, input: { given, wanted } });
  }

  /** Tonight's box may have taken money for accounts and for other nights before anyone has entered. */
  #holdsNothing(tournament: Tournament): boolean {
    const has_money = holdsMoney(planOf(tournament)) || this.deps.till_money.linesThrough(tournament.id).length > 0;
    return !has_money && !hasSignUps(tournament);
  }

  /** Tonight's game stays as it is when its series ends or changes its day, unless it was only made today, by mistake. */
  #isTonights({ created_at_ms, notices }: Tournament): boolean {
    const { start_ms, end_ms } = this.deps.calendar.today();
    return (notices.planned_start_ms ?? 0) < end_ms && created_at_ms < start_ms;
  }

  /** Says whether the series keeps a tournament that is not one of its next few dates. */
  #isStillWanted({ repeat, is_ended }: Series, day: Day, { created_at_ms }: Tournament): boolean {
    // One that seems to have been made in the future was made while the box's date was wrong.
    return !is_ended && isDayOf(repeat, day) && created_at_ms <= this.deps.calendar.today().now_ms;
  }
}
