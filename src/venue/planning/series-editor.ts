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
    const event: RecordEvent = { type: 'series.changed', id, fields: ['dates'] };
    return this.#write(
      origin,
      'series/change-date',
      [id, day, change],
      () => event,
      (transaction, series) => this.#changeTournament(transaction, series, day, change),
    );
  }

  #changeTournament(transaction: VenueTransaction, series: Series, day: Day, change: DateChange): void {
    const { nights, settings } = this.deps;
    const { is_skipped, moved_to } = change;
    const tournament = accepted(this.#tournamentFor(transaction, series, day));
    const at_ms = moved_to ? instantOf(moved_to, settings.current.time_zone) : nights.usualStartOf(series, day);
    accepted(this.#requireChangeable(tournament, change, at_ms));
    const perform = (name: CommandName, input: object): unknown =>
      accepted(transaction.perform(tournament, { name, command: COMMANDS[name], input }));

    if (!moved_to) nights.takeBackMove(transaction, series, tournament);
    if (at_ms !== tournament.notices.planned_start_ms) perform('plan-start', { at_ms });
    if (is_skipped && !tournament.cancelled) perform('cancel', {});
    if (!is_skipped && tournament.cancelled) perform('undo', { action_id: this.#cancellationOf(tournament) });
  }

  #requireChangeable(tournament: Tournament, { is_skipped, moved_to }: DateChange, at_ms: number): Refusal | null {
    const { started_at_ms, cancelled, field, notices } = tournament;
    if (started_at_ms !== null) return refuse('already_started');
    // Calling such a night off hands money back, and putting it on again takes that money, so neither is done unseen.
    if ((is_skipped || cancelled) && field.player_ids.size > 0) return refuse('date_has_entries');
    const is_moved = moved_to !== null && at_ms !== notices.planned_start_ms;
    return is_moved && at_ms < this.deps.calendar.today().start_ms
      ? invalid('moved_to', message('invalid.day_has_passed'))
      : null;
  }

  #tournamentFor(transaction: VenueTransaction, series: Series, day: Day): Tournament | Refusal {
    const { nights, calendar, tournaments } = this.deps;
    const tournament = nights.comingOf(series).get(day);
    if (tournament && !tournament.is_dropped) return tournament;
    const today = calendar.today();
    const is_coming = isDayOf(series.repeat, day) && nights.usualStartOf(series, day) >= today.start_ms;
    if (series.is_ended || !is_coming) return refuse('no_such_date', {}, 'unknown');
    if (day > addDays(today.day, MAX_DAYS_AHEAD)) return refuse('date_too_far_ahead');
    if (tournament) nights.restore(transaction, tournament);
    return tournament ?? tournaments.find(nights.create(transaction, series, day));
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
