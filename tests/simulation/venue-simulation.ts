// Simulates one venue a step at a time, with several tournaments at once and all else that happens around them.
import { pick, shuffled } from '../../src/rules/core/random.ts';
import { Refusal } from '../../src/rules/core/refusal.ts';
import { addTo } from '../../src/rules/core/sums.ts';
import { SeasonDraft } from '../../src/rules/leagues/season.ts';
import { Config } from '../../src/rules/settings/config.ts';
import { isOver } from '../../src/rules/tournament/tournament.ts';
import { auditReserves, assertEqual } from '../kit/audit.ts';
import { MINUTE, SECOND } from '../kit/fake-time.ts';
import { seededRandom } from '../kit/seeded-random.ts';
import { checkAdvanceMoney } from './books/advance-money.ts';
import { BooksModel } from './books/books-model.ts';
import { randomAccountAction, usingAccounts } from './books/random-accounts.ts';
import { QUICK_SATELLITE, randomTicketAction, usingTickets } from './books/random-tickets.ts';
import { randomTillAction } from './books/random-tills.ts';
import { CheckedTournament } from './checked-tournament.ts';
import { chooseCommand } from './choose-command.ts';
import { aNewFinal, someSeasonRules } from './league-commands.ts';
import { aNewTournament, randomRecordChange } from './random-record-changes.ts';
import { checkSeries, randomSeriesChange } from './random-series.ts';
import { PIN_HASH } from './seeded-box.ts';
import { asShootout } from './shootouts/shootout-commands.ts';
import { ROLLING_SIDE_POTS } from './side-pot-commands.ts';

const AT_ONCE = 3;
const MOST_CLOSING_COMMANDS = 40;
const DAY = 24 * 60 * MINUTE;
const MEMBERSHIP = { name: 'Monthly', price: 700, period: { months: 1 }, is_archived: false };
const ROLLING_POTS = Config.shape.side_pots.parse(ROLLING_SIDE_POTS);
const SETTINGS = { name: 'The Club', currency: 'EUR', locale: 'en-IE', time_zone: 'Europe/Dublin', rounding_unit: 1 };

export class VenueSimulation {
  open_tournaments = [];
  opened = 0;
  /** This set holds the names of the commands and changes that this venue has carried out. */
  done = new Set();
  /** This text describes the current step, so that a failure can name it. */
  current_step = 'setting up';
  #confirmed = [];
  #retired = [];
  /** These dates of a series have been given commands. */
  #played_date_ids = new Set();

  /**
   * `tally` counts what was carried out, by name. With `seeks_rare`, what is rare on a real floor comes often, above
   * all any commands that are `sought`. A venue that `keeps_books` has accounts, dues, tills and series, runs over many
   * weeks, and goes back to its old nights.
   */
  constructor(box, { seed, seeks_rare, sought, keeps_books }, tally) {
    Object.assign(this, { box, tally, seeks_rare, sought, random: seededRandom(seed) });
    const { venue } = box;
    venue.settings.change(box.origin(), SETTINGS);
    this.staff = ['admin', 'floor'].map((role) => venue.access.staff.enrol({ name: `The ${role}`, role }, PIN_HASH).id);
    const season = SeasonDraft.parse({ name: 'Season 1', rules: someSeasonRules(this.random) });
    this.season_id = venue.club.leagues.add(box.origin(), 'League 1', season).id;
    const add = (_, index) => venue.players.add(box.origin(), { name: `Player ${index + 1}` }).id;
    this.player_pool = Array.from({ length: 20 }, add);
    if (!keeps_books) return;
    this.books = new BooksModel(box);
    this.staff.push(...this.staff, venue.access.staff.enrol({ name: 'The cashier', role: 'cashier' }, PIN_HASH).id);
    venue.membership_kinds.save(box.origin(), null, MEMBERSHIP);
  }

  step(may_open) {
    const { random, open_tournaments, box } = this;
    const ticket = random(this.seeks_rare && random(12) === 0 ? 7 : 200);
    if (may_open && open_tournaments.length < AT_ONCE) this.#open();
    else if (this.books && random(4) === 0) this.#keepBooks(may_open);
    else if (ticket < 1) this.#restart();
    else if (ticket < 7) this.#changeRecord();
    else if (ticket < 13) this.#repeat();
    else if (ticket < 29) this.#wait();
    else if (this.books && ticket > 195) this.#changeSeries();
    else this.#play(pick(open_tournaments, random), ticket < 32);
    for (const tournament of this.open_tournaments) if (tournament.has_unchecked_actions) tournament.check();
    this.#checkLedger();
    this.books?.check();
    if (box.faults.length > 0) throw box.faults[0];
  }

  #keepBooks(may_go_back) {
    const { random, box } = this;
    const ticket = random(40);
    if (ticket < 1) this.#passDays();
    else if (ticket < 3 && may_go_back && this.#retired.length > 0) this.#goBack();
    else if (ticket < 10) this.#request(...randomTillAction(box, random));
    else if (ticket < 18 && box.store.tickets.has_any) this.#request(...randomTicketAction(this, random));
    else this.#request(...randomAccountAction(this, random));
  }

  #passDays() {
    this.current_step = 'passing days';
    this.books.endDay(this.box.time.now().at_ms);
    this.box.time.stall(DAY * (1 + this.random(7)));
    addTo(this.tally, 'next day', 1);
    checkSeries(this.box, this.#played_date_ids);
    for (const tournament of this.open_tournaments) tournament.check();
  }

  /** Takes up an old night again, so that it gets corrections after its debts and winnings have been dealt with. */
  #goBack() {
    const [tournament] = this.#retired.splice(this.random(this.#retired.length), 1);
    this.current_step = `going back to ${tournament.id}`;
    tournament.commands_left = 1 + this.random(6);
    tournament.connect();
    tournament.check();
    this.open_tournaments.push(tournament);
    addTo(this.tally, 'back to an old night', 1);
  }

  #checkLedger() {
    const { ledger, file } = this.box.store;
    auditReserves(file.db);
    const overdrawn = ledger.reserveOf(this.season_id).filter(({ held, paid }) => paid > held);
    assertEqual(overdrawn, [], "a season's reserve is never below zero");
  }

  /** Sends a request. `send` is handed the current venue, so that it can be called again after a restart. */
  #request(name, send, current_step = name) {
    this.current_step = current_step;
    const origin = this.box.origin(pick(this.staff, this.random));
    const outcome = send(this.box.venue, origin);
    const is_refused = outcome instanceof Refusal;
    const is_journalled = this.box.store.journal.requestOf(origin.action_id) !== null;
    assertEqual(is_journalled, !is_refused, 'a request is journalled if and only if it is accepted');
    addTo(this.tally, is_refused ? 'refusal' : name, 1);
    if (is_refused) return null;
    this.done.add(name);
    this.#confirmed.push({ current_step, send, origin, outcome: structuredClone(outcome) });
    return outcome;
  }

  /** Asks for the season's final, which is refused while too few are ranked, or if it has one. Says whether it opened. */
  #openFinal() {
    const { random, box, season_id } = this;
    const input = aNewFinal(random);
    const id = this.#request('create a final', (venue, origin) => venue.club.finals.create(origin, season_id, input));
    if (id === null) return false;
    const invited_ids = box.find(id).final.terms.qualifiers.map(({ player_id }) => player_id);
    const tournament = new CheckedTournament(
      box,
      id,
      [...invited_ids.slice(0, 10), ...this.player_pool.slice(-2)],
      true,
    );
    tournament.commands_left = 60;
    this.opened += 1;
    this.open_tournaments.push(tournament);
    tournament.check(true);
    return true;
  }

  /** Gives the id of one of the next dates of a series, or changes a series if there is none. */
  #takeUpDate() {
    const coming = this.box.venue.calendar.coming();
    const dates = coming.filter(({ id, series_id }) => series_id && !this.#played_date_ids.has(id));
    if (dates.length === 0) {
      this.#changeSeries();
      return null;
    }
    const { id } = pick(dates.slice(0, 2), this.random);
    this.#played_date_ids.add(id);
    addTo(this.tally, 'play a date of a series', 1);
    return id;
  }

  #create() {
    const { random, box } = this;
    const input = aNewTournament(this.opened, this.season_id, random);
    // A rollover needs two nights that have the pot, one after the other, which seldom happens by chance.
    if (this.seeks_rare && !this.done.has('side-pot/take-rollover') && random(2)) input.config.side_pots = ROLLING_POTS;
    if (this.books && random(4) === 0) input.starts_at_ms = box.time.now().at_ms + random(7) * DAY;
    if (random(this.seeks_rare && !this.done.has('shootout/correct') ? 3 : 12) === 0)
      input.config = asShootout(input.config, random);
    // Nothing can be done with tickets until a satellite has ended, which seldom happens early by chance.
    if (this.books && box.store.tickets.totals().length === 0 && random(2)) input.config = QUICK_SATELLITE;
    const id = this.#request('create', (venue, origin) => venue.createTournament(origin, input));
    assertEqual(id !== null, true, 'a tournament is created');
    return id;
  }

  #open() {
    const { random, box } = this;
    if (random(this.seeks_rare ? 2 : 10) === 0 && this.#openFinal()) return;
    this.opened += 1;
    const id = (this.books && random(3) === 0 ? this.#takeUpDate() : null) ?? this.#create();
    const roster = shuffled(this.player_pool, random).slice(0, 16);
    const tournament = new CheckedTournament(box, id, roster, random(4) === 0);
    // Most tournaments are short, so that there are many. A few are long, so that faults can pile up.
    tournament.commands_left = random(25) === 0 ? 200 : 5 + random(45);
    this.open_tournaments.push(tournament);
    tournament.check(true);
    const player_ids = box.venue.players.presentIds(roster.slice(0, 2 + random(9)));
    this.#runCommand(tournament, 'buy-in-many', { player_ids });
    // A waiting list needs a cap and more sign-ups than that, which a short tournament seldom gets by chance.
    if (random(20) === 0) {
      this.#runCommand(tournament, 'configure', { sign_up: { cap: 1 } });
      for (const name of ['Zed', 'Yan']) this.#runCommand(tournament, 'sign-up/add', { name });
    }
    // Tables fill evenly, so they are seldom uneven before the start.
    if (this.seeks_rare && !this.done.has('even-tables') && random(2))
      this.#runCommand(tournament, 'add-table', { seats: 4 });
    // Few players come to the door with anything more to pay.
    if (this.seeks_rare && this.books && random(3) === 0)
      this.#runCommand(tournament, 'buy-in', { player_id: roster.at(-1), dues: {} });
    if (random(tournament.view.timing === 'scheduled' ? 6 : 2) === 0) this.#runCommand(tournament, 'clock/start', {});
  }

  /** Makes a command a late tap, from a device that has missed the last few actions. */
  #lateTapIn({ state }) {
    const { random, box } = this;
    const seq = Math.max(1, state.seq - random(8));
    return { at_ms: box.time.now().at_ms - random(10 * MINUTE), seq, sender: 'an offline phone' };
  }

  #runCommand(tournament, name, input, late) {
    const { box } = this;
    const send = (venue, origin) => {
      const requireFresh = () => late && venue.views.requireStillFits(box.find(tournament.id), { name, input }, late);
      return box.runCommand(tournament.id, name, input, { ...origin, late, requireFresh });
    };
    const action = this.#request(name, send, `${name} ${JSON.stringify({ ...input, late })} in ${tournament.id}`);
    if (late) addTo(this.tally, action ? 'late tap' : 'refused late tap', 1);
    tournament.check(action !== null);
    if (action && !late)
      for (const kind of checkAdvanceMoney(box, tournament.state, action)) addTo(this.tally, kind, 1);
    if (action?.events.some(({ type }) => type === 'accounts.posted')) addTo(this.tally, 'posting at the door', 1);
    if (action && input.method === 'ticket') addTo(this.tally, 'spend a ticket', 1);
    if (action?.undoes)
      addTo(this.tally, `undo ${tournament.journal.find((one) => one.action_id === action.undoes).command}`, 1);
  }

  #play(tournament, is_disk_failing) {
    const { random, box } = this;
    const [is_closing, is_over] = [--tournament.commands_left < 0, isOver(tournament.state)];
    // A finished tournament stays a while, so that it gets corrections.
    if (is_closing && ((is_over && random(3) === 0) || tournament.commands_left < -MOST_CLOSING_COMMANDS))
      return this.#retire(tournament);
    const chosen = chooseCommand(tournament, this, is_closing && !is_over);
    const [name, input] = this.books
      ? usingTickets(box, tournament, usingAccounts(box, chosen, random), random)
      : chosen;
    if (!is_disk_failing)
      return this.#runCommand(tournament, name, input, random(8) === 0 ? this.#lateTapIn(tournament) : undefined);

    const origin = box.origin(this.staff[0]);
    this.current_step = `${name} ${JSON.stringify(input)} in ${tournament.id}, on a failing disk`;
    box.withFailedCommit(() => box.runCommand(tournament.id, name, input, origin));
    assertEqual(box.store.journal.requestOf(origin.action_id), null, 'a failed commit leaves no row');
    addTo(this.tally, 'failing disk', 1);
    tournament.check();
  }

  #retire(tournament) {
    if (!isOver(tournament.state)) this.#runCommand(tournament, 'cancel', {});
    // A night seldom stays open long enough for its rollover to be released by chance.
    const { name } = tournament.view.side_pots.find(({ outcome }) => outcome?.rolled_over) ?? {};
    if (name && this.done.has('side-pot/take-rollover') && this.random(2))
      this.#runCommand(tournament, 'side-pot/release-rollover', { name });
    this.current_step = `leaving ${tournament.id}`;
    tournament.checkNames();
    tournament.disconnect();
    this.#retired.push(tournament);
    addTo(this.tally, `left ${tournament.view.status}`, 1);
    this.open_tournaments = this.open_tournaments.filter((other) => other !== tournament);
  }

  #wait() {
    this.current_step = 'waiting';
    this.box.time.stall(this.random(pick([SECOND, MINUTE, 4 * MINUTE], this.random)));
    for (const tournament of this.open_tournaments) tournament.check();
  }

  #changeRecord() {
    const event = this.#request(...randomRecordChange(this, this.random));
    if (event?.type === 'player.added') this.player_pool.push(event.id);
    for (const tournament of this.open_tournaments) {
      tournament.check();
      tournament.checkNames();
    }
  }

  #changeSeries() {
    this.#request(...randomSeriesChange(this, this.random));
    // A date that was cancelled in play is made up for on the next tick.
    this.box.time.stall(SECOND);
    checkSeries(this.box, this.#played_date_ids);
    for (const tournament of this.open_tournaments) tournament.check();
  }

  #repeat() {
    const { venue, store } = this.box;
    const { current_step, send, origin, outcome } = pick(this.#confirmed.slice(this.random(2) ? -5 : 0), this.random);
    const position = store.journal.lastPosition();
    this.current_step = `repeating ${current_step}`;
    // An erasure forgets what was typed into earlier requests, and a repeat of one of those is then refused.
    const is_forgotten = store.journal.requestOf(origin.action_id).request_digest === null && this.done.has('erase');
    const again = send(venue, origin);
    if (is_forgotten) assertEqual(again.code, 'action_id_reused', 'a forgotten request is not carried out again');
    else assertEqual(again, outcome, 'a repeat gets the first outcome');
    assertEqual(venue.players.add(origin, { name: 'Nobody' }).code, 'action_id_reused', 'an id serves one request');
    assertEqual(store.journal.lastPosition(), position, 'a repeat changes nothing');
    addTo(this.tally, 'repeat', 1);
    for (const tournament of this.open_tournaments) tournament.check();
  }

  #restart() {
    const { random, box, open_tournaments } = this;
    const is_crash = random(3) > 0;
    this.current_step = is_crash ? 'crash' : 'restart';
    const before = open_tournaments.map(({ state }) => box.venue.views.staff(state));
    box.restart({ is_crash, down_ms: random(10 * MINUTE) });
    addTo(this.tally, this.current_step, 1);
    open_tournaments.forEach((tournament, index) => {
      tournament.connect();
      tournament.check(true);
      const [was, is] = [before[index], tournament.view];
      // Whether a count is current follows from whether the clock runs, and a restart pauses it.
      const kept = ({ players, money, tables }) => [
        players.map((row) => ({ ...row, is_count_current: null })),
        money,
        tables,
      ];
      assertEqual(kept(is), kept(was), 'a restart loses nothing');
      const lost_ms = was.clock.total_elapsed_ms - is.clock.total_elapsed_ms;
      assertEqual(lost_ms >= 0 && lost_ms <= (is_crash ? SECOND : 0), true, `a clock keeps its place (${lost_ms} ms)`);
    });
  }
}
