import pLimit from 'p-limit';
import { pastNightJournal } from '../../rules/commands/imports/past-nights.ts';
import { present } from '../../rules/core/assert.ts';
import { message, sentences, type Message } from '../../rules/core/message.ts';
import { unguessableKey, type Random } from '../../rules/core/random.ts';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import { defaultConfig } from '../../rules/library/template-config.ts';
import type { ResultsOptions } from '../../rules/past-results/options.ts';
import type { ReadingContext, ResultsReading } from '../../rules/past-results/reading/read-results.ts';
import type { ResultsPreview, ResultsReport } from '../../rules/past-results/reports.ts';
import { requireImportable, type SpellOption } from '../../rules/past-results/require-importable.ts';
import { eventOf } from '../../rules/tournament/events.ts';
import type { Journal, RecordEvent } from '../../store/journal/journal.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { Time } from '../core/system-services.ts';
import type { VenueTransaction } from '../tournaments/venue-transaction.ts';
import { notesOn, planImport, previewOf, type ImportPlan, type ImportPlanDeps } from './import-plan.ts';
import { ListedNames, type ListedNamesDeps } from './listed-names.ts';
import { addSeason } from './season-choice.ts';

const IMPORT_COMMAND = 'import/results';

interface ResultsImporterDeps extends ImportPlanDeps, ListedNamesDeps {
  journal: Journal;
  time: Time;
  random: Random;
}

export interface ResultsFile {
  reading: ResultsReading;
  options: ResultsOptions;
  /** A repeated request is known by this hash of the file's bytes. */
  hash: string;
}

interface Sender {
  origin: WriteOrigin;
  may_replace: boolean;
  spell: SpellOption;
  /** Refuses if the sender's session has ended while the file was being read. */
  requireSignedIn?: () => Refusal | null;
}

/** The plan is made again this often if players, seasons or nights change while it is being made. */
const MAX_ATTEMPTS = 3;
const MAX_NOTED = 20;

function requireSettled({ names, nights }: ImportPlan, { may_replace, spell }: Sender): Refusal | null {
  const unreadable = nights.find(({ fate }) => fate === 'unreadable');
  if (unreadable) {
    const { source: day, detail, row, can_force } = unreadable;
    const [option, force] = [spell('skip_nights', String(row)), spell('force_nights', String(row))];
    return refuse(
      can_force ? 'unreadable_night.doubted' : 'unreadable_night.faulty',
      { day, detail, option, force },
      'invalid',
    );
  }
  const open = names.find(({ is_open }) => is_open);
  if (open) {
    const { name, alternatives } = open;
    const ids = alternatives.map(({ player_id }) => player_id);
    return refuse('ambiguous_results.namesakes', { name, ids, option: spell('players', `"${name}=ID"`) }, 'invalid');
  }
  const replaces = nights.some(({ fate, earlier }) => fate === 'taken' && earlier);
  return replaces && !may_replace ? refuse('admin_only.replace_results', {}, 'forbidden') : null;
}

/** Lists what the sender should know of the rows and nights that were left out, with the option that brings each in. */
function notesOnLeftOut({ reading, nights }: ImportPlan, spell: SpellOption): Message[] {
  const rows = reading.rows.filter(({ fate }) => fate === 'left_out').slice(0, MAX_NOTED);
  return [
    ...rows.map(({ where, detail }) => message('past_results.left_out', { where, detail })),
    ...nights
      .filter(({ can_force }) => can_force)
      .map(({ source, detail, warnings, row, earlier }) =>
        sentences(
          message('past_results.left_out', { where: source, detail }),
          ...warnings,
          message('past_results.to_use_it', {
            option: earlier ? spell('replace', 'all') : spell('force_nights', String(row)),
          }),
        ),
      ),
  ];
}

/** Names the new players who may be someone else, since the API and the command line show no preview unasked. */
function notesOnNames({ names, reading }: ImportPlan): Message[] {
  return names
    .flatMap(({ name, match, same_as, is_chosen, alternatives }, at) => {
      const other = alternatives[0]?.name ?? names[reading.alike_names[at]?.[0] ?? -1]?.name;
      return other && !match && !same_as && !is_chosen ? message('past_results.may_be_another', { name, other }) : [];
    })
    .slice(0, MAX_NOTED);
}

/** Imports spreadsheets of past results. Each import is one transaction, so none is ever left half done. */
export class ResultsImporter {
  readonly #listed_names: ListedNames;
  readonly #queue = pLimit(1);

  constructor(private readonly deps: ResultsImporterDeps) {
    this.#listed_names = new ListedNames(deps);
  }

  /** A file is read on another thread, which needs to know this much of the venue. */
  get reading_context(): Omit<ReadingContext, 'is_1904'> {
    const { currency, locale, time_zone } = this.deps.settings.current;
    const now = Temporal.Instant.fromEpochMilliseconds(this.deps.time.now().at_ms);
    return { currency, locale, time_zone, today: now.toZonedDateTimeISO(time_zone).toPlainDate().toString() };
  }

  async preview({ reading, options }: ResultsFile): Promise<ResultsPreview | Refusal> {
    const plan = await planImport(this.deps, this.#listed_names, reading, options);
    return plan instanceof Refusal ? plan : previewOf(plan, this.deps.settings.translate);
  }

  /** Runs one import at a time, so that two devices with the same file add its nights once. */
  import(file: ResultsFile, sender: Sender): Promise<ResultsReport | Refusal> {
    return this.#queue(async () => requireImportable(file.reading, sender.spell) ?? this.#planAndStore(file, sender));
  }

  async #planAndStore(file: ResultsFile, sender: Sender): Promise<ResultsReport | Refusal> {
    const { journal } = this.deps;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt += 1) {
      const position = journal.lastPosition();
      const plan = await planImport(this.deps, this.#listed_names, file.reading, file.options);
      if (plan instanceof Refusal) return plan;
      if (!journal.hasRecordChangeAfter(position)) return sender.requireSignedIn?.() ?? this.#store(file, plan, sender);
    }
    return refuse('busy.files', {}, 'too_often', 2000);
  }

  #store({ hash, options }: ResultsFile, plan: ImportPlan, sender: Sender): ResultsReport | Refusal {
    const { tournaments, journal, settings } = this.deps;
    const { origin, spell } = sender;
    const onRepeat = (): RecordEvent => present(journal.findRecordEvent(origin.action_id), 'the repeated action');
    const request = { ...origin, command: IMPORT_COMMAND, input: [hash, options], onRepeat };
    const event = tournaments.transact<RecordEvent | null>(request, (transaction) => {
      const refusal = requireSettled(plan, sender);
      if (refusal || plan.nights.every(({ fate }) => fate !== 'taken')) return refusal;
      return transaction.journalRecordChange(IMPORT_COMMAND, this.#write(transaction, plan, options, origin));
    });
    if (event instanceof Refusal) return event;
    const { tournament_ids = [], player_ids = [], count = 0, season_id } = event ?? {};
    return {
      import_id: event?.id ?? null,
      created: count,
      replaced: tournament_ids.length - count,
      passed_over: plan.nights.length - tournament_ids.length,
      new_players: player_ids.length,
      season_id: season_id ?? plan.season?.id ?? null,
      notes: [...notesOn(plan), ...notesOnNames(plan), ...notesOnLeftOut(plan, spell)].map(settings.translate),
    };
  }

  #write(transaction: VenueTransaction, plan: ImportPlan, options: ResultsOptions, origin: WriteOrigin): RecordEvent {
    const { settings, leagues, random, newId } = this.deps;
    const { planner, season } = plan;
    const { action_id: import_id, operator_id } = origin;
    const taken = plan.nights.filter(({ fate }) => fate === 'taken');
    const fresh = taken.filter(({ earlier }) => !earlier);
    const listed = new Set(taken.flatMap(({ listed }) => listed.results.map(({ player }) => player)));
    const player_ids = this.#listed_names.enrol(plan.names.filter((_name, at) => listed.has(at)));
    const new_season_id =
      season?.id === null && fresh[0]
        ? addSeason(leagues, season, planner.register.timeFor(fresh[0].listed.day), newId())
        : undefined;
    const { currency, rounding_unit: venue_rounding_unit } = settings.current;
    const shared = {
      currency,
      venue_rounding_unit,
      defaults: defaultConfig(settings.translate),
      season_id: new_season_id ?? season?.id ?? null,
    };
    const tournament_ids = taken.map(({ earlier, name, field_size, results, formula_points, listed: { day } }) => {
      const record = { import_id, field_size, results };
      if (earlier) {
        transaction.record(earlier, 'import/results-replaced', [{ type: 'past_night.recorded', record }]);
        return earlier.id;
      }
      const points_formula = formula_points ? (options.formula ?? '') : '';
      const actions = pastNightJournal(
        { ...shared, name, record, points_formula, public_key: unguessableKey(random) },
        { action_id: newId(), operator_id, at_ms: planner.register.timeFor(day), newId },
      );
      const { id } = eventOf(actions[0], 'tournament.created');
      transaction.create(actions);
      planner.register.add(day, id);
      return id;
    });
    const added = {
      player_ids,
      tournament_ids,
      count: fresh.length,
      ...(new_season_id && { season_id: new_season_id }),
    };
    return { type: 'import.added', id: import_id, fields: [], ...added };
  }
}
