import { z } from 'zod';
import { addDays, Day } from '../../rules/calendar/days.ts';
import { localTimeOf } from '../../rules/calendar/local-time.ts';
import { isDayOf } from '../../rules/calendar/repeat.ts';
import { MAX_DAYS_AHEAD } from '../../rules/core/limits.ts';
import { SeriesPlan, type Series } from '../../rules/library/series.ts';
import type { Setup } from '../../rules/settings/config.ts';
import type { Listing } from '../../rules/views/tournament/listing.ts';
import type { Listings } from '../../store/projections/listings.ts';
import type { SeriesRecords } from '../../store/records/series.ts';
import type { Settings } from '../settings/settings.ts';
import type { Calendar } from '../calendar/calendar.ts';
import { countSignedUp, type SignedUpDeps } from '../tournaments/signed-up.ts';
import { DateChange } from './series-editor.ts';
import type { SeriesNights } from './series-nights.ts';

const SeriesDate = z.object({
  day: Day.describe("The series' own day for it, which a move does not change"),
  starts_at_ms: z.int(),
  ...DateChange.shape,
  tournament_id: z.string().nullable().describe('Null until its tournament has been made'),
  has_started: z.boolean(),
  is_left_over: z.boolean().describe('The series no longer has this date, but its tournament was kept'),
  field_size: z.int(),
  signed_up: z.int(),
});
type SeriesDate = z.infer<typeof SeriesDate>;

export const SeriesView = z
  .object({
    id: z.string(),
    is_ended: z.boolean(),
    ...SeriesPlan.shape,
    dates: z.array(SeriesDate).describe('From today, for two years'),
  })
  .meta({ id: 'Series' });
export type SeriesView = z.infer<typeof SeriesView>;

/** A series will make a tournament for this date nearer the time. */
export interface LaterDate {
  series_id: string;
  day: Day;
  name: string;
  starts_at_ms: number;
  config: Setup;
}

interface SeriesViewsDeps extends SignedUpDeps {
  series_records: SeriesRecords;
  listings: Listings;
  nights: SeriesNights;
  calendar: Calendar;
  settings: Settings;
}

/** Shows the series and their dates. It replays only those dates that have sign-ups. */
export class SeriesViews {
  constructor(private readonly deps: SeriesViewsDeps) {}

  /** Gives the series that have a date to come, oldest first. */
  running(): Series[] {
    const { series_records, nights } = this.deps;
    return series_records.running().filter((series) => !nights.datesOf(series).next().done);
  }

  /** Gives the plan as it would be saved today, which is what a form is filled from. */
  planOf(series: Series): SeriesPlan {
    const { nights, settings } = this.deps;
    const { name, repeat } = series;
    return { name, repeat, config: nights.setupOf(series), currency: settings.current.currency };
  }

  view(series: Series): SeriesView {
    const made = this.#madeFor(series);
    const days = new Set([...made.keys(), ...this.#daysOf(series)]);
    const dates = [...days].sort().map((day) => this.#dateOf(series, day, made.get(day)));
    // A date that was called off before the series gave it up is of no more interest.
    const shown = dates.filter(({ is_left_over, is_skipped }) => !(is_left_over && is_skipped));
    return { id: series.id, is_ended: series.is_ended, ...this.planOf(series), dates: shown };
  }

  changeOf(series: Series, day: Day): DateChange {
    const { is_skipped, moved_to } = this.#dateOf(series, day, this.#madeFor(series).get(day));
    return { is_skipped, moved_to };
  }

  /** Gives every series' dates up to that time that have no tournament yet. A moved or skipped date always has one. */
  laterDates(until_ms: number): LaterDate[] {
    const { series_records, nights } = this.deps;
    return series_records.running().flatMap((series) => {
      const [made, config] = [this.#madeFor(series), nights.setupOf(series)];
      return this.#daysOf(series)
        .filter((day) => !made.has(day))
        .map((day) => ({ day, starts_at_ms: nights.usualStartOf(series, day) }))
        .filter(({ starts_at_ms }) => starts_at_ms <= until_ms)
        .map((date) => ({ ...date, series_id: series.id, name: series.name, config }));
    });
  }

  #daysOf(series: Series): Day[] {
    const { nights, calendar } = this.deps;
    const last_day = addDays(calendar.today().day, MAX_DAYS_AHEAD);
    const days = [];
    for (const { day } of nights.datesOf(series)) {
      if (day > last_day) break;
      days.push(day);
    }
    return days;
  }

  #madeFor({ id }: Series): Map<Day, Listing> {
    const { listings, calendar } = this.deps;
    const listed = listings.comingOfSeries(id, calendar.today()).filter(({ status }) => status !== 'replaced');
    return new Map(listed.map((listing) => [listing.series_day ?? '', listing]));
  }

  #dateOf(series: Series, day: Day, listing: Listing | undefined): SeriesDate {
    const usual_ms = this.deps.nights.usualStartOf(series, day);
    const starts_at_ms = listing?.starts_at_ms ?? usual_ms;
    const has_started = ['running', 'bagged', 'completed'].includes(listing?.status ?? '');
    return {
      day,
      starts_at_ms,
      is_skipped: listing?.status === 'cancelled',
      moved_to: starts_at_ms === usual_ms ? null : localTimeOf(starts_at_ms, this.deps.settings.current.time_zone),
      tournament_id: listing?.id ?? null,
      has_started,
      is_left_over: !has_started && (series.is_ended || !isDayOf(series.repeat, day)),
      field_size: listing?.field_size ?? 0,
      signed_up: listing ? countSignedUp(this.deps, listing) : 0,
    };
  }
}
