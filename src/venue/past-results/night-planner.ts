import { businessDayOf } from '../../rules/calendar/business-day.ts';
import type { Day } from '../../rules/calendar/days.ts';
import { present } from '../../rules/core/assert.ts';
import { message, type Message } from '../../rules/core/message.ts';
import { nameKey } from '../../rules/core/name-matching.ts';
import { choiceFor, SKIPPED, type RowReport } from '../../rules/import-preview/rows.ts';
import { differencesBetween, hasSameFigures } from '../../rules/past-results/differences.ts';
import type { ResultsOptions } from '../../rules/past-results/options.ts';
import { fieldSizeIfFits, type PastRecord, type PastResult } from '../../rules/past-results/past-night.ts';
import type { ListedNight } from '../../rules/past-results/reading/listed-night.ts';
import { dayInWords } from '../../rules/past-results/cells/date-parts.ts';
import { dateOf } from '../../rules/tournament/plan.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { Appearances } from '../../store/projections/appearances.ts';
import type { Players } from '../players/players.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import type { MatchedName } from './listed-names.ts';
import { NightRegister, type NightRegisterDeps } from './night-register.ts';

type Verdict = Pick<RowReport, 'fate' | 'detail'> & Partial<Pick<RowReport, 'warnings' | 'can_force'>>;

export interface PlannedNight extends RowReport, Omit<PastRecord, 'import_id'> {
  listed: ListedNight;
  name: string;
  /** This night from an earlier spreadsheet is the same night. */
  earlier: Tournament | null;
}

export interface NightPlannerDeps extends NightRegisterDeps {
  appearances: Appearances;
  players: Players;
  tournaments: Tournaments;
}

const MAX_DIFFERENCES_NAMED = 6;

/** Works out what would become of each night of one spreadsheet. It writes nothing. */
export class NightPlanner {
  readonly register: NightRegister;
  readonly #claimed = new Set<Tournament>();
  readonly #new_names: Map<string, string>;
  readonly #present_ids = new Map<string, string | null>();

  constructor(
    private readonly deps: NightPlannerDeps,
    private readonly names: readonly MatchedName[],
    private readonly options: ResultsOptions,
  ) {
    this.register = new NightRegister(deps);
    this.#new_names = new Map(names.filter(({ match }) => !match).map(({ id, name }) => [id, name]));
  }

  /** It must be given each night in turn. `row` counts them from 1. */
  plan(listed: ListedNight, row: number): PlannedNight {
    const { settings } = this.deps;
    const { day } = listed;
    const results = listed.results.map(({ player, ...figures }) => ({
      player_id: present(this.names[player], 'the name').id,
      ...figures,
    }));
    const source = dayInWords(day, settings.current.locale);
    const default_name = this.register.defaultName(day);
    const earlier = this.#earlier(listed, results, default_name);
    if (earlier) this.#claimed.add(earlier);
    // The TD may have said only at the first import that the sheet lists everyone.
    const field_size = listed.field_size ?? fieldSizeIfFits(earlier?.past_night?.field_size ?? null, results);
    const night = { listed, row, source, name: listed.name || default_name, field_size, results, earlier };
    return { ...night, warnings: [], can_force: false, ...this.#verdictOn(night) };
  }

  /** Gives a player's id after any merges, or null if they have been erased. */
  #presentId(player_id: string): string | null {
    if (!this.#present_ids.has(player_id)) {
      const record = this.deps.players.find(player_id);
      this.#present_ids.set(player_id, record?.state === 'erased' ? null : (record?.id ?? player_id));
    }
    return this.#present_ids.get(player_id) ?? null;
  }

  /** An erased player is taken to be whichever new name has their result, so that the same sheet can't bring them back. */
  #resultsIn({ past_night }: Tournament, incoming: readonly PastResult[]): PastResult[] {
    const strangers = new Set(incoming.filter(({ player_id }) => this.#new_names.has(player_id)));
    return (past_night?.results ?? []).map((result) => {
      const present_id = this.#presentId(result.player_id);
      const stranger = present_id === null ? [...strangers].find((one) => hasSameFigures(one, result)) : undefined;
      if (stranger) strangers.delete(stranger);
      return { ...result, player_id: present_id ?? stranger?.player_id ?? result.player_id };
    });
  }

  #differences(earlier: Tournament, night: Pick<PastRecord, 'field_size' | 'results'>): Message[] {
    const from = {
      field_size: earlier.past_night?.field_size ?? null,
      results: this.#resultsIn(earlier, night.results),
    };
    const nameOf = (id: string): string => this.#new_names.get(id) ?? this.deps.players.nameOf(id) ?? '';
    return differencesBetween(from, night, { currency: earlier.currency, nameOf });
  }

  /** The same night has the same results, or the same name, or else players in common and no name that says otherwise. */
  #earlier({ day, name }: ListedNight, results: PastResult[], default_name: string): Tournament | null {
    const candidates = this.deps.tournaments
      .findAll(this.register.idsOn(day))
      .filter((one) => !one.past_night?.is_withdrawn && !this.#claimed.has(one));
    const ids = new Set(results.map(({ player_id }) => player_id));
    const sharesPlayers = (one: Tournament): boolean =>
      this.#resultsIn(one, results).some(({ player_id }) => ids.has(player_id));
    // A night that has been moved to another day is known on its old one only by its results.
    const of_the_day = candidates.filter((one) => businessDayOf(dateOf(one), this.deps.settings.business_day) === day);
    return (
      candidates.find((one) => this.#differences(one, { field_size: null, results }).length === 0) ??
      of_the_day.find((one) => nameKey(one.name) === nameKey(name)) ??
      of_the_day.find((one) => (name === '' || one.name === default_name) && sharesPlayers(one)) ??
      null
    );
  }

  #verdictOn(night: Omit<PlannedNight, keyof Verdict>): Verdict {
    const { skip_nights, force_nights, replace } = this.options;
    const { row, earlier, results, listed } = night;
    const choice = choiceFor({ skip_rows: skip_nights, force_rows: force_nights }, row);
    if (choice === 'skip') return { fate: 'left_out', detail: SKIPPED };
    const twice = [...Map.groupBy(listed.results, ({ player }) => this.names[player]?.id).values()].find(
      ({ length }) => length > 1,
    );
    if (twice) {
      const names = twice.map(({ player }) => this.names[player]?.name ?? '');
      return { fate: 'unreadable', detail: message('past_results.one_player_twice', { names }) };
    }
    const is_forced = choice === 'force';
    const verdict = earlier
      ? this.#verdictOnEarlier(this.#differences(earlier, night), is_forced || replace === 'all')
      : this.#verdictOnNew(is_forced ? undefined : this.#lookAlike(listed.day, results));
    if (!listed.doubt || (verdict.fate === 'duplicate' && !verdict.can_force)) return verdict;
    if (verdict.fate === 'taken' && !is_forced) return { fate: 'unreadable', detail: listed.doubt, can_force: true };
    return { ...verdict, warnings: [listed.doubt, ...(verdict.warnings ?? [])] };
  }

  /** `name` is that of a tournament that the night looks like. */
  #verdictOnNew(name: string | undefined): Verdict {
    if (name === undefined) return { fate: 'taken', detail: message('past_results.new_night') };
    return { fate: 'left_out', detail: message('past_results.looks_like', { name }), can_force: true };
  }

  #verdictOnEarlier(differences: Message[], is_forced: boolean): Verdict {
    if (differences.length === 0) return { fate: 'duplicate', detail: message('past_results.here_already') };
    const count = differences.length - MAX_DIFFERENCES_NAMED;
    const warnings = [
      ...differences.slice(0, MAX_DIFFERENCES_NAMED),
      ...(count > 0 ? [message('past_results.more_differences', { count })] : []),
    ];
    if (is_forced) return { fate: 'taken', detail: message('past_results.replaces'), warnings };
    return { fate: 'duplicate', detail: message('past_results.differs'), warnings, can_force: true };
  }

  /** Names a tournament of that day, with the same winner, that was played in Felt or came from another program. */
  #lookAlike(day: Day, [best]: readonly PastResult[]): string | undefined {
    const { appearances, players, settings } = this.deps;
    if (!best || this.#new_names.has(best.player_id)) return undefined;
    const from_sheets = this.register.idsOn(day);
    return appearances
      .winsNear(players.idsOf(best.player_id), this.register.timeFor(day))
      .find(
        ({ tournament_id, date_ms }) =>
          !from_sheets.includes(tournament_id) && businessDayOf(date_ms, settings.business_day) === day,
      )?.name;
  }
}
