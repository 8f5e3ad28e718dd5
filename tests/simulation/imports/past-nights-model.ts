// Imports, corrects and takes back nights from spreadsheets, and checks the venue against a plain account of them.
import { businessDayOf } from '../../../src/rules/calendar/business-day.ts';
import { pick, shuffled } from '../../../src/rules/core/random.ts';
import { accepted, Refusal } from '../../../src/rules/core/refusal.ts';
import { addTo } from '../../../src/rules/core/sums.ts';
import { ResultsOptions } from '../../../src/rules/past-results/options.ts';
import { readResults } from '../../../src/rules/past-results/reading/read-results.ts';
import { dateOf } from '../../../src/rules/tournament/plan.ts';
import { assertEqual } from '../../kit/audit.ts';

/** The days are few, so that files often tell of a night that is here already. */
const DAYS = ['2020-01-03', '2020-01-10', '2020-01-17', '2020-01-24'];

export class PastNightsModel {
  /** Each night has its day, and the results that each import gave it, the latest last. */
  #nights = new Map();
  #import_ids = [];
  #strangers = 0;

  constructor(simulation) {
    this.simulation = simulation;
  }

  async step() {
    const { random, box, staff, tally } = this.simulation;
    const steps = {
      'import past nights': this.#import,
      'correct a past result': this.#correctResult,
      'move a past night': this.#move,
      'undo an import': this.#undo,
    };
    const name = this.#standing().length === 0 ? 'import past nights' : pick(Object.keys(steps), random);
    this.simulation.current_step = name;
    const [origin, position] = [box.origin(staff[0]), box.store.journal.lastPosition()];
    const is_done = await steps[name].call(this, origin);
    assertEqual(box.store.journal.lastPosition() > position, is_done, 'only what is carried out is journalled');
    addTo(tally, is_done ? name : 'refusal', 1);
    this.check();
  }

  /** Holds after any merge or erasure too. */
  check() {
    const { box } = this.simulation;
    const { players, settings } = box.venue;
    const rowsOf = box.store.file.db.query('SELECT player_id, points FROM appearances WHERE tournament_id = ?');
    const byPerson = (results) => results.map(([id, points]) => [players.find(id).id, points]).sort();
    for (const [id, { day, versions }] of this.#nights) {
      const expected = byPerson(versions.at(-1)?.results ?? []);
      assertEqual(byPerson(rowsOf.values(id)), expected, 'a past night has the results that it was last given');
      assertEqual(new Map(expected).size, expected.length, 'nobody has two results in a past night');
      assertEqual(businessDayOf(dateOf(box.find(id)), settings.business_day), day, 'a past night has its day');
    }
  }

  #standing() {
    return [...this.#nights].filter(([, { versions }]) => versions.length > 0);
  }

  async #import(origin) {
    const { random, box, season_id, player_pool } = this.simulation;
    const { players, club } = box.venue;
    const regulars = players.presentIds(player_pool).filter((id) => players.find(id).state === 'named');
    const chosen = new Map(
      shuffled(regulars, random)
        .slice(0, 3)
        .map((id, at) => [`Regular ${at}`, id]),
    );
    const names = [...chosen.keys(), `Stranger ${++this.#strangers}`];
    const day = pick(DAYS, random);
    const rows = [['Date', 'Player', 'Points'], ...names.map((name) => [day, name, String(1 + random(50))])];
    const options = ResultsOptions.parse({
      season_id,
      replace: 'all',
      players: [...chosen].map((pair) => pair.join('=')).join(';'),
    });
    const context = { ...club.results_importer.reading_context, is_1904: false };
    const reading = accepted(readResults([{ name: '', rows, isNumber: () => false }], context, options));
    const sender = { origin, may_replace: true, spell: String };
    const { import_id } = accepted(await club.results_importer.import({ reading, options, hash: rows.join() }, sender));
    const { tournament_ids, player_ids } = box.store.journal.findRecordEvent(import_id);
    const results = rows.slice(1).map(([, name, points]) => [chosen.get(name) ?? player_ids[0], Number(points)]);
    const [id] = tournament_ids;
    if (!this.#nights.has(id)) this.#nights.set(id, { day, versions: [] });
    this.#nights.get(id).versions.push({ import_id, results });
    this.#import_ids.push(import_id);
    // Once an adjustment has used the new player, they outlast the import, and can play, be merged and be erased.
    if (random(2)) {
      accepted(club.leagues.adjust(box.origin(), season_id, { player_id: player_ids[0], points: 1, reason: 'Hosted' }));
      player_pool.push(player_ids[0]);
    }
    return true;
  }

  #correctResult(origin) {
    const { random, box, player_pool } = this.simulation;
    const [id, { versions }] = pick(this.#standing(), random);
    const { results } = versions.at(-1);
    const at = random(results.length);
    const [player_id, points] = [random(2) ? results[at][0] : pick(player_pool, random), 51 + random(50)];
    const unknown = { place: null, prize: null, bounty_won: null, knockouts: null, paid: null };
    const result = random(4) === 0 ? null : { ...unknown, player_id, points };
    if (box.venue.club.past_nights.correct(origin, id, { player_id: results[at][0], result }) instanceof Refusal)
      return false;
    results.splice(at, 1, ...(result ? [[player_id, points]] : []));
    return true;
  }

  async #move(origin) {
    const { random, box } = this.simulation;
    const [[id, night], day] = [pick(this.#standing(), random), pick(DAYS, random)];
    const is_moved = !((await box.venue.club.past_nights.correctNights(origin, [{ id, day }])) instanceof Refusal);
    assertEqual(is_moved, day !== night.day, 'a past night moves to any other past day');
    night.day = day;
    return is_moved;
  }

  async #undo(origin) {
    const { random, box, player_pool } = this.simulation;
    const import_id = pick(this.#import_ids.slice(-4), random);
    const [, night] = this.#standing().find(([, { versions }]) => versions.at(-1).import_id === import_id) ?? [];
    const outcome = await box.venue.club.past_nights.undoImport(origin, import_id, true);
    const is_undone = !(outcome instanceof Refusal);
    assertEqual(
      is_undone || outcome.code === 'merged_players',
      night !== undefined,
      "only a night's latest import is undone",
    );
    if (is_undone) night.versions.pop();
    assertEqual(
      player_pool.filter((id) => !box.venue.players.find(id)),
      [],
      'no player who was used is deleted',
    );
    return is_undone;
  }
}
