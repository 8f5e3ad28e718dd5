import type { Day } from '../../rules/calendar/days.ts';
import { isSame } from '../../rules/core/equality.ts';
import { accepted } from '../../rules/core/refusal.ts';
import type { Series } from '../../rules/library/series.ts';
import type { Journal } from '../../store/journal/journal.ts';
import type { Listings } from '../../store/projections/listings.ts';
import type { BoxRecord } from '../../store/records/box.ts';
import type { SeriesRecords } from '../../store/records/series.ts';
import type { BoxDate } from '../box/box-date.ts';
import type { Broadcaster } from '../core/broadcaster.ts';
import { attempt, type SystemServices } from '../core/system-services.ts';
import type { Settings } from '../settings/settings.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import type { Calendar } from '../calendar/calendar.ts';
import type { SeriesNights } from './series-nights.ts';

interface CalendarUpkeepDeps {
  series_records: SeriesRecords;
  journal: Journal;
  listings: Listings;
  box: BoxRecord;
  date: BoxDate;
  calendar: Calendar;
  nights: SeriesNights;
  tournaments: Tournaments;
  settings: Settings;
  broadcaster: Broadcaster;
  system: SystemServices;
}

/** Does what the passing days call for: it tells open pages of a new day, and keeps each series' next dates made. */
export class CalendarUpkeep {
  #told_day: Day | null = null;
  #checked: { day: Day; position: number } | null = null;
  /** This has each series' fingerprint from when its tournaments were last brought into line. */
  readonly #fingerprints = new Map<string, string>();

  constructor(private readonly deps: CalendarUpkeepDeps) {}

  /** The ticker calls this each second, so it does next to nothing unless the day or the journal has moved on. */
  run(): void {
    const { series_records, journal, box, date, calendar, broadcaster, system } = this.deps;
    const { day } = calendar.today();
    const is_new_day = this.#told_day !== null && this.#told_day !== day;
    this.#told_day = day;
    if (is_new_day && calendar.hasStartsAhead()) broadcaster.recordsChanged();

    const checked = { day, position: journal.lastPosition() };
    if (box.state.role !== 'main' || date.is_in_doubt || date.is_impossible || isSame(checked, this.#checked)) return;
    this.#checked = checked;
    for (const series of series_records.running())
      attempt(system, `Could not make the next dates of series ${series.id}`, () => this.#keepUp(series));
  }

  #keepUp(series: Series): void {
    const { tournaments, nights } = this.deps;
    if (this.#fingerprintOf(series) === this.#fingerprints.get(series.id)) return;
    accepted(tournaments.transact(null, (transaction) => nights.bringIntoLine(transaction, series)));
    this.#fingerprints.set(series.id, this.#fingerprintOf(series));
  }

  /** Sums up what a series' dates depend on, which saves replaying them after every action in the room. */
  #fingerprintOf(series: Series): string {
    const { listings, calendar, nights, settings } = this.deps;
    const today = calendar.today();
    const coming = listings
      .comingOfSeries(series.id, today)
      .map((one) => [one.id, one.status, one.starts_at_ms, one.field_size > 0, one.reserve_paid, one.rollovers_taken]);
    return JSON.stringify([today.start_ms, settings.current.time_zone, nights.setupOf(series).season_id, coming]);
  }
}
