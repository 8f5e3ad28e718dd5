import { businessDayOf } from '../../rules/calendar/business-day.ts';
import type { Day } from '../../rules/calendar/days.ts';
import { present } from '../../rules/core/assert.ts';
import { EARLIEST_RESULTS_YEAR } from '../../rules/core/limits.ts';
import { accepted, notFound, Refusal, refuse } from '../../rules/core/refusal.ts';
import { withCorrection, type NightCorrection, type ResultCorrection } from '../../rules/past-results/correction.ts';
import { smallestFieldFor, type PastNight, type PastRecord } from '../../rules/past-results/past-night.ts';
import { eventsOf, type Event } from '../../rules/tournament/events.ts';
import { dateOf } from '../../rules/tournament/plan.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { CommitHooks } from '../../store/commit-hooks.ts';
import type { Journal, RecordEvent } from '../../store/journal/journal.ts';
import type { Listings } from '../../store/projections/listings.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import type { ListedPlayers } from '../../store/records/listed-players.ts';
import type { Removals } from '../../store/records/removals.ts';
import { inBatches } from '../core/in-batches.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { Time } from '../core/system-services.ts';
import type { Players } from '../players/players.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import type { VenueTransaction } from '../tournaments/venue-transaction.ts';
import { NightRegister, type NightRegisterDeps } from './night-register.ts';

interface PastNightsDeps extends NightRegisterDeps {
  time: Time;
  journal: Journal;
  listings: Listings;
  league_records: LeagueRecords;
  listed_players: ListedPlayers;
  removals: Removals;
  commit_hooks: CommitHooks;
  players: Players;
  tournaments: Tournaments;
}

function standingNightOf({ past_night }: Tournament): PastNight | Refusal {
  if (!past_night) return refuse('past_night.not_one');
  return past_night.is_withdrawn ? refuse('past_night.withdrawn') : past_night;
}

function recording(record: PastRecord, name: string): Event | Refusal {
  const at_least = smallestFieldFor(record.results);
  if ((record.field_size ?? at_least) < at_least)
    return refuse('past_night.field_too_small', { name, at_least }, 'invalid');
  return { type: 'past_night.recorded', record };
}

/** Corrects the nights that came from spreadsheets, and undoes their imports. */
export class PastNights {
  constructor(private readonly deps: PastNightsDeps) {}

  /** Changes, adds or removes one player's result. */
  correct(origin: WriteOrigin, id: string, correction: ResultCorrection): RecordEvent | Refusal {
    const { tournaments, players } = this.deps;
    return this.#change(origin, 'import/correct-result', [id, correction], (transaction) => {
      const tournament = accepted(tournaments.find(id));
      const past_night = accepted(standingNightOf(tournament));
      if (correction.result && !players.find(correction.result.player_id)) return notFound('player');
      const record = withCorrection(past_night, correction, (player_id) => players.find(player_id)?.id ?? player_id);
      if (record instanceof Refusal) return record;
      transaction.record(tournament, 'import/results-corrected', [{ type: 'past_night.recorded', record }]);
      return { type: 'import.changed', id, fields: [] };
    });
  }

  /** Changes the days of nights, or how many played in them. If one is refused, none changes. */
  async correctNights(origin: WriteOrigin, corrections: readonly NightCorrection[]): Promise<RecordEvent | Refusal> {
    const { tournaments } = this.deps;
    await inBatches(corrections, (batch) => {
      for (const { id } of batch) tournaments.find(id);
    });
    return this.#change(origin, 'import/correct-nights', corrections, (transaction) => {
      const [first_id] = corrections.flatMap(({ id, day, field_size }) => {
        const tournament = accepted(tournaments.find(id));
        const { import_id, results, field_size: known_size } = accepted(standingNightOf(tournament));
        const record = { import_id, results, field_size: field_size === undefined ? known_size : field_size };
        const moving = day === undefined ? [] : accepted(this.#moving(tournament, day));
        if (moving.length === 0 && record.field_size === known_size) return [];
        transaction.record(tournament, 'import/night-corrected', [
          ...moving,
          accepted(recording(record, tournament.name)),
        ]);
        return id;
      });
      return first_id ? { type: 'import.changed', id: first_id, fields: [] } : refuse('nothing_changed.past_night');
    });
  }

  /** A name that only gives the night's date moves with it. */
  #moving(tournament: Tournament, day: Day): Event[] | Refusal {
    const { settings, time } = this.deps;
    const dayOf = (at_ms: number): Day => businessDayOf(at_ms, settings.business_day);
    const old_day = dayOf(dateOf(tournament));
    if (day === old_day) return [];
    if (day > dayOf(time.now().at_ms) || day < String(EARLIEST_RESULTS_YEAR))
      return refuse('past_night.day', { year: String(EARLIEST_RESULTS_YEAR) }, 'invalid');
    const register = new NightRegister(this.deps);
    const moved: Event = { type: 'tournament.redated', date_ms: register.timeFor(day) };
    register.add(day, tournament.id);
    const { name } = tournament;
    if (name !== register.defaultName(old_day)) return [moved];
    return [moved, { type: 'tournament.configured', from: { name }, to: { name: register.defaultName(day) } }];
  }

  /**
   * Takes back all that an import did. Its nights go, or get back the results that it replaced. The players and the
   * season that it added go too, unless they have been used since.
   */
  async undoImport(origin: WriteOrigin, import_id: string, may_replace: boolean): Promise<RecordEvent | Refusal> {
    const { journal, tournaments, listed_players, commit_hooks, players } = this.deps;
    const { type, tournament_ids, player_ids = [], season_id, count } = journal.findRecordEvent(import_id) ?? {};
    if (type !== 'import.added' || !tournament_ids) return refuse('import_not_found', {}, 'unknown');
    if (count !== tournament_ids.length && !may_replace) return refuse('admin_only.replace_results', {}, 'forbidden');
    // Replaying the nights ahead of the transaction keeps it short.
    await inBatches(tournament_ids, (batch) => void tournaments.findAll([...batch]));
    return this.#change(origin, 'import/undo-results', import_id, (transaction) => {
      const steps = tournament_ids.map((id) => {
        const tournament = accepted(tournaments.find(id));
        return { tournament, event: accepted(this.#undoIn(tournament, import_id)) };
      });
      const deleted_ids = listed_players.deleteUnused(player_ids, import_id);
      for (const { tournament, event } of steps) transaction.record(tournament, 'import/results-undone', [event]);
      if (season_id) this.#removeIfUnused(season_id);
      commit_hooks.afterCommit(() => players.clearCaches());
      return { type: 'import.removed', id: import_id, fields: [], player_ids: deleted_ids, count: steps.length };
    });
  }

  #undoIn({ id, name, past_night }: Tournament, import_id: string): Event | Refusal {
    const records = this.deps.journal
      .actionsOf(id)
      .flatMap((action) => eventsOf(action, 'past_night.recorded').map(({ record }): PastRecord => record));
    const before = records[records.findIndex((record) => record.import_id === import_id) - 1];
    if (past_night?.import_id === import_id && !past_night.is_withdrawn)
      return before ? this.#restoring(before, name) : { type: 'past_night.withdrawn' };
    const order = [...new Set(records.map((record) => record.import_id))];
    const is_undone = past_night?.is_withdrawn || order.indexOf(past_night?.import_id ?? '') < order.indexOf(import_id);
    return is_undone ? refuse('already_undone') : refuse('replaced_since', { name });
  }

  /** Two of the earlier results may be of records that have been merged since, and one player can't have both. */
  #restoring(record: PastRecord, name: string): Event | Refusal {
    const ids = record.results.map(({ player_id }) => player_id);
    if (this.deps.players.presentIds(ids).length < ids.length) return refuse('merged_players.in_past_night', { name });
    return { type: 'past_night.recorded', record };
  }

  #removeIfUnused(season_id: string): void {
    const { listings, league_records, removals } = this.deps;
    const is_present = league_records.seasons().some(({ id }) => id === season_id);
    const is_used = listings.ofSeason(season_id).length + league_records.adjustmentsOf(season_id).length > 0;
    if (is_present && !is_used) removals.add(season_id);
  }

  #change(
    origin: WriteOrigin,
    command: string,
    input: unknown,
    change: (transaction: VenueTransaction) => RecordEvent | Refusal,
  ): RecordEvent | Refusal {
    const { journal, tournaments } = this.deps;
    const onRepeat = (): RecordEvent => present(journal.findRecordEvent(origin.action_id), 'the repeated action');
    return tournaments.transact({ ...origin, command, input, onRepeat }, (transaction) =>
      transaction.journalRecordChange(command, accepted(change(transaction))),
    );
  }
}
