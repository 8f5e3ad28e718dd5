import { z } from 'zod';
import { addDays, type Day } from '../../rules/calendar/days.ts';
import { instantOf } from '../../rules/calendar/local-time.ts';
import { isDayOf, Repeat } from '../../rules/calendar/repeat.ts';
import { LocalTime } from '../../rules/calendar/schedule.ts';
import { COMMANDS, type CommandName } from '../../rules/commands/commands.ts';
import { present } from '../../rules/core/assert.ts';
import { MAX_DAYS_AHEAD, MAX_SERIES } from '../../rules/core/limits.ts';
import { message } from '../../rules/core/message.ts';
import { accepted, invalid, notFound, Refusal, refuse } from '../../rules/core/refusal.ts';
import type { Series, SeriesPlan } from '../../rules/library/series.ts';
import { requireSameCurrency } from '../../rules/money/currency.ts';
import { findEvent } from '../../rules/tournament/events.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { Journal, RecordEvent } from '../../store/journal/journal.ts';
import type { Removals } from '../../store/records/removals.ts';
import type { SeriesRecords } from '../../store/records/series.ts';
import type { WriteOrigin } from '../core/requests.ts';
import { NewTournament, requireUsable, setupFor, type CreateTournamentDeps } from '../tournaments/create-tournament.ts';
import type { VenueTransaction } from '../tournaments/venue-transaction.ts';
import type { SeriesNights } from './series-nights.ts';

export const NewSeries = NewTournament.omit({ starts_at_ms: true, starts_at_local: true }).extend({ repeat: Repeat });
export type NewSeries = z.infer<typeof NewSeries>;

export const DateChange = z.strictObject({
  is_skipped: z.boolean().default(false),
  moved_to: LocalTime.nullable().default(null).describe("Null for the series' own day and time"),
});
export type DateChange = z.infer<typeof DateChange>;

interface SeriesEditorDeps extends CreateTournamentDeps {
  series_records: SeriesRecords;
  removals: Removals;
  journal: Journal;
  nights: SeriesNights;
}

/** Changes a series and its coming tournaments together, in one transaction. */
export class SeriesEditor {
  constructor(private readonly deps: SeriesEditorDeps) {}

  find(id: string): Series | Refusal {
    return this.deps.series_records.find(id) ?? notFound('series');
  }

  add(origin: WriteOrigin, input: NewSeries): RecordEvent | Refusal {
    const { series_records, nights, settings, system } = this.deps;
    return this.#write(origin, 'series/add', input, () => {
      const { name, repeat } = input;
      const config = this.#requireRoom() ?? setupFor(this.deps, input, []);
      if (config instanceof Refusal) return config;
      const [id, plan] = [system.newId(), { name, repeat, config, currency: settings.current.currency }];
      if (nights.datesOf({ ...plan, id, is_ended: false }).next().done)
        return invalid('repeat.last_day', message('invalid.series_has_no_dates'));
      series_records.save(id, plan);
      return { type: 'series.added', id, fields: Object.keys(plan) };
    });
  }

  change(origin: WriteOrigin, id: string, plan: SeriesPlan): RecordEvent | Refusal {
    const { series_records, settings } = this.deps;
    return this.#write(origin, 'series/change', [id, plan], () => {
      const refusal =
        this.#requireRunning(id) ??
        requireSameCurrency(plan.currency, settings.current.currency) ??
        requireUsable(this.deps, plan.config);
      if (refusal) return refusal;
      series_records.save(id, plan);
      return { type: 'series.changed', id, fields: Object.keys(plan) };
    });
  }

  end(origin: WriteOrigin, id: string): RecordEvent | Refusal {
    return this.#write(origin, 'series/end', id, () => {
      const refusal = this.#requireRunning(id);
      if (refusal) return refusal;
      this.deps.removals.add(id);
      return { type: 'series.removed', id, fields: [] };
    });
  }

  resume(origin: WriteOrigin, id: string): RecordEvent | Refusal {
    return this.#write(origin, 'series/resume', id, () => {
      const refusal = accepted(this.find(id)).is_ended ? this.#requireRoom() : refuse('series_not_ended');
      if (refusal) return refusal;
      this.deps.removals.restore(id);
      return { type: 'series.added', id, fields: [] };
    });
  }

  /**
   * Moves or skips one date, or puts it back. A date that is far ahead gets its tournament now, so that a move or a skip is
   * always a fact of that tournament, whichever page it was made on.
   */
  changeDate(origin: WriteOrigin, id: string, day: Day, change: DateChange): RecordEvent | Refusal {
    const { nights, settings, calendar } = this.deps;
    const at_ms = change.moved_to && instantOf(change.moved_to, settings.current.time_zone);
    const changeTournament = (transaction: VenueTransaction, series: Series): void => {
      const tournament = this.#tournamentFor(transaction, series, day);
      const perform = (name: CommandName, input: object): unknown =>
        accepted(transaction.perform(tournament, { name, command: COMMANDS[name], input }));
      const { planned_start_ms } = tournament.notices;
      if (tournament.started_at_ms !== null) accepted(refuse('already_started'));
      // Calling such a night off hands money back, and putting it on again takes that money, so neither is done unseen.
      if ((change.is_skipped || tournament.cancelled) && tournament.field.player_ids.size > 0)
        accepted(refuse('date_has_entries'));
      if (at_ms !== null && at_ms !== planned_start_ms && at_ms < calendar.today().start_ms)
        accepted(invalid('moved_to', message('invalid.day_has_passed')));
      if (tournament.cancelled) perform('undo', { action_id: this.#cancellationOf(tournament) });
      if (at_ms === null) nights.follow(transaction, series, tournament, true);
      const wanted_ms = at_ms ?? nights.usualStartOf(series, day);
      if (wanted_ms !== tournament.notices.planned_start_ms) perform('plan-start', { at_ms: wanted_ms });
      if (change.is_skipped) perform('cancel', {});
    };
    const event: RecordEvent = { type: 'series.changed', id, fields: ['dates'] };
    return this.#write(origin, 'series/change-date', [id, day, change], () => event, changeTournament);
  }

  #tournamentFor(transaction: VenueTransaction, series: Series, day: Day): Tournament {
    const { nights, calendar, tournaments } = this.deps;
    const tournament = nights.comingOf(series).get(day);
    if (tournament && !tournament.is_dropped) return tournament;
    const today = calendar.today();
    const is_coming = isDayOf(series.repeat, day) && nights.usualStartOf(series, day) >= today.start_ms;
    if (series.is_ended || !is_coming) return accepted<Tournament>(refuse('no_such_date', {}, 'unknown'));
    if (day > addDays(today.day, MAX_DAYS_AHEAD)) return accepted<Tournament>(refuse('date_too_far_ahead'));
    if (tournament) nights.restore(transaction, tournament);
    return tournament ?? accepted(tournaments.find(nights.create(transaction, series, day)));
  }

  #cancellationOf({ id }: Tournament): string {
    const action = this.deps.journal.actionsOf(id).findLast((one) => findEvent(one, 'tournament.cancelled'));
    return present(action, 'the cancellation').action_id;
  }

  #requireRunning(id: string): Refusal | null {
    const series = this.find(id);
    if (series instanceof Refusal) return series;
    return series.is_ended ? refuse('series_ended') : null;
  }

  #requireRoom(): Refusal | null {
    const { series_records, nights } = this.deps;
    const with_dates = series_records.running().filter((series) => !nights.datesOf(series).next().done);
    return with_dates.length < MAX_SERIES ? null : refuse('too_many_series', { limit: MAX_SERIES });
  }

  #write(
    origin: WriteOrigin,
    command: string,
    input: unknown,
    changeRecord: () => RecordEvent | Refusal,
    changeTournaments?: (transaction: VenueTransaction, series: Series) => void,
  ): RecordEvent | Refusal {
    const { tournaments, journal, nights } = this.deps;
    const onRepeat = (): RecordEvent => present(journal.findRecordEvent(origin.action_id), 'the repeated action');
    return tournaments.transact({ ...origin, command, input, onRepeat }, (transaction) => {
      const event = transaction.journalRecordChange(command, accepted(changeRecord()));
      const series = accepted(this.find(event.id));
      changeTournaments?.(transaction, series);
      nights.bringIntoLine(transaction, series);
      return event;
    });
  }
}
