// Drives a tournament on the pure rules, as the floor would. Players are p1, p2… in order of arrival.
import { DEFAULT_BUSINESS_DAY, todayAt } from '../../src/rules/calendar/business-day.ts';
import { instantOf } from '../../src/rules/calendar/local-time.ts';
import { requireFundsFor } from '../../src/rules/accounts/ledger-invariant.ts';
import { COMMANDS } from '../../src/rules/commands/commands.ts';
import { runCommand } from '../../src/rules/commands/run-command.ts';
import { PLAYER_SIGN_UP_COMMANDS } from '../../src/rules/commands/sign-ups/by-players.ts';
import {
  creationAction,
  dueClockAction,
  runClockAction,
  recoverAfterRestart,
} from '../../src/rules/commands/system-actions.ts';
import { TABLE_REPORT_COMMANDS } from '../../src/rules/commands/table-reports/by-tables.ts';
import { forgetDerived } from '../../src/rules/core/derived.ts';
import { Refusal } from '../../src/rules/core/refusal.ts';
import { splitEvenly, sum } from '../../src/rules/core/sums.ts';
import { icmEquities } from '../../src/rules/deals/icm.ts';
import { defaultConfig } from '../../src/rules/library/template-config.ts';
import { NO_MEMBERSHIP } from '../../src/rules/membership/membership.ts';
import { Setup } from '../../src/rules/settings/config.ts';
import { matchName } from '../../src/rules/sign-ups/name-fit.ts';
import { replay } from '../../src/rules/tournament/evolve.ts';
import { contributionsOf, transfersOf } from '../../src/rules/tournament/money/contributions.ts';
import { ticketTotals } from '../../src/rules/tournament/satellites/ticket-money.ts';
import { rolloverTotals } from '../../src/rules/tournament/side-pots/pot-money.ts';
import { activityLine } from '../../src/rules/views/activity/activity.ts';
import { cashUp } from '../../src/rules/views/money/cash-up.ts';
import { playerStatement } from '../../src/rules/views/money/player-statement.ts';
import { receiptView } from '../../src/rules/views/receipts/receipt-views.ts';
import { previewOf } from '../../src/rules/views/tournament/action-preview.ts';
import { clockOf } from '../../src/rules/views/tournament/headline.ts';
import { staffView } from '../../src/rules/views/tournament/staff-view.ts';
import { payoutsOf, tablesOf } from './config.ts';
import { english } from './english.ts';
import { FakeTime } from './fake-time.ts';
import { seededRandom } from './seeded-random.ts';

/** Typed names are matched against these players. */
const ROSTER = [1, 2, 3, 4, 5].map((number) => ({ id: `p${number}`, name: `Player ${number}`, nickname: null }));

const NO_PAPER = { taken: 0, is_waiting: false };

/** Writes an amount as its minor units after a dollar sign, so that a test's figures can be small and whole. */
function withPlainAmounts(value) {
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(withPlainAmounts);
  if (typeof value.amount === 'number' && 'currency' in value) return `$${value.amount}`;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withPlainAmounts(inner)]));
}

const translate = (message) => english(withPlainAmounts(message));

class TournamentDriver {
  time = new FakeTime();
  role = 'admin';
  has_printer = true;
  /** The season has held back this amount. */
  reserve = 1000;
  /** This amount has rolled over from an earlier night's high hand. */
  rollover = 57;
  rollover_ids = ['earlier:1'];
  /** Each item is a pair of player ids. */
  kept_apart = [];
  erased_ids = [];
  /** The season would put this points bounty on a night that started now. */
  next_bounty = null;
  /** A final that is brought up to date takes these from its season. */
  qualifying = { places: null, qualifiers: [] };
  journal = [];
  lookups = {
    idsOf: (id) => [id],
    playerName: (id) => (/^p\d+$/.test(id) ? `Player ${id.slice(1)}` : undefined),
    recordedName: (id) => this.lookups.playerName(id),
    matchName: (typed_name) => matchName(typed_name, ROSTER),
    isErased: (id) => this.erased_ids.includes(id),
    findAction: (id) => this.journal.find(({ action_id }) => action_id === id),
    keptApartFrom: (id) =>
      this.kept_apart.flatMap((pair) => (pair.includes(id) ? pair.filter((other) => other !== id) : [])),
    seasonName: (id) => (id.startsWith('season') ? id : undefined),
    businessDay: () => todayAt(this.time.now().at_ms, { ...DEFAULT_BUSINESS_DAY, time_zone: 'UTC' }),
    nextBountyOf: (season_id) => this.next_bounty && { season_id, ...this.next_bounty },
    writeTime: (at_ms) => new Date(at_ms).toISOString(),
    instantOf: (local) => instantOf(local, 'UTC'),
    otherLinesInBox: () => [],
    findTicket: () => undefined,
    tillNamed: (id) => ({ kind: 'box', id, name: this.state.name }),
    translate,
  };
  #random;
  #ids = 0;
  #arrivals = 0;

  constructor(config, seed, final) {
    this.#random = seededRandom(seed);
    const setup = Setup.parse({ ...defaultConfig(english), tables: tablesOf(9, 9, 9), ...config });
    const creation = { name: 'Friday', setup, public_key: 'key', currency: 'USD', venue_rounding_unit: 1 };
    this.journal.push(creationAction(creation, this.#context()));
    if (final) this.qualifying = { places: final.places, qualifiers: final.qualifiers };
    if (final) this.journal[0].events.push({ type: 'final.founded', terms: final });
    this.state = replay(structuredClone(this.journal), this.time.now().instant_ms);
  }

  get #reserve_left() {
    return this.reserve - sum(this.state.prizes.from_reserve.values());
  }

  /** Returns a lookup of the venue's ledger as it stands now, which an action in progress does not change. */
  #ledger() {
    if (!this.state) return () => 0;
    const [reserve_left, held] = [this.#reserve_left, [...rolloverTotals(this.state), ...ticketTotals(this.state)]];
    return ({ kind, owner_id }) => {
      if (kind !== 'rollover' && kind !== 'ticket') return reserve_left;
      const own = held.filter(({ account }) => account.owner_id === owner_id);
      return sum(own.map(({ amount }) => amount)) + (this.rollover_ids.includes(owner_id) ? this.rollover : 0);
    };
  }

  #context() {
    const newId = () => `id${++this.#ids}`;
    const receiptBook = () => ({
      next_number: this.state.receipts.size + 1,
      has_printer: this.has_printer,
      prints_itself: false,
      paperOf: () => NO_PAPER,
    });
    return {
      ...this.time.now(),
      ...this.lookups,
      action_id: newId(),
      operator_id: 'td',
      role: this.role,
      receiptBook,
      qualifyingIn: () => this.qualifying,
      actionsAfter: (at_ms) => this.journal.filter((action) => action.at_ms > at_ms),
      hasLaterTournament: () => false,
      balanceOf: this.#ledger(),
      accountOf: () => ({ credit: 0, debts: [], winnings: [] }),
      membershipOf: () => NO_MEMBERSHIP,
      creditLimit: () => null,
      isPostingStanding: () => false,
      ticketsOf: () => [],
      findTicketEvent: (name) => ({ name, is_cancelled: false }),
      tillInUse: () => this.state.id,
      tableNamesElsewhere: () => [],
      random: this.#random,
      newId,
    };
  }

  /** Journals an action through JSON, like the real journal, so that nothing in it is shared with the live state. */
  #record(action) {
    this.journal.push(JSON.parse(JSON.stringify(action)));
    return action;
  }

  /** Runs a command, and returns its action or its refusal. */
  attempt(name, input = {}) {
    const command = COMMANDS[name] ?? PLAYER_SIGN_UP_COMMANDS[name] ?? TABLE_REPORT_COMMANDS[name];
    const parsed = command.input.parse(input);
    const question = command.icm?.(this.state, parsed, this.lookups);
    const icm = question ? { question, equities: icmEquities(question) } : undefined;
    const [contributions, balanceOf, { clock }] = [contributionsOf(this.state), this.#ledger(), this.state];
    const outcome = runCommand(this.state, { name, command, input: parsed, icm }, this.#context());
    if (outcome instanceof Refusal) return outcome;
    // As on the write path, an action that would overdraw the reserve is refused and rolled back.
    const overdraft = requireFundsFor(transfersOf(outcome, this.state, contributions), balanceOf);
    if (!overdraft) return this.#record(outcome);
    Object.assign(this.state, replay(structuredClone(this.journal), 0), { clock });
    forgetDerived(this.state);
    return overdraft;
  }

  preview(name, input = {}) {
    const command = COMMANDS[name];
    return previewOf(this.state, { name, command, input: command.input.parse(input) }, this.#context());
  }

  /** Returns what the feed says of the latest action. */
  get last_feed_text() {
    return activityLine(this.state, this.journal.at(-1), this.lookups, null).text;
  }

  do(name, input) {
    const outcome = this.attempt(name, input);
    if (outcome instanceof Refusal) throw new Error(`${name} was refused: ${translate(outcome.message)}`);
    return outcome;
  }

  refusal(name, input) {
    const outcome = this.attempt(name, input);
    if (!(outcome instanceof Refusal)) throw new Error(`${name} was not refused`);
    return { ...outcome, detail: translate(outcome.message) };
  }

  undo({ action_id }, part) {
    return this.do('undo', { action_id, ...part });
  }

  refusalToUndo({ action_id }, part) {
    return this.refusal('undo', { action_id, ...part });
  }

  wait(ms) {
    this.time.pass(ms);
    const context = this.#context();
    const due = dueClockAction(this.state, context.instant_ms);
    if (due) this.#record(runClockAction(this.state, due, context));
    return this;
  }

  /** Restarts the box with no checkpoint, as after a crash while the clock was running. */
  restart() {
    return this.#record(recoverAfterRestart(this.state, undefined, this.#context()));
  }

  get view() {
    return staffView(this.state, this.time.now(), this.lookups);
  }

  get cash_up() {
    return cashUp(this.state, this.lookups);
  }

  get clock() {
    return clockOf(this.state, this.time.now());
  }

  /** Returns the feed's lines, oldest first. */
  get feed() {
    return this.journal.map((action) => activityLine(this.state, action, this.lookups, null));
  }

  player(player_id) {
    return this.view.players.find((row) => row.player_id === player_id);
  }

  /** Returns one column of the players' rows, in order of entry. */
  column(key) {
    return this.view.players.map((row) => row[key]);
  }

  /** Returns the amounts of the payout table, first place first. */
  get prizes() {
    return this.view.payouts.map(({ amount }) => amount);
  }

  /** Returns the receipts, oldest first. */
  get receipts() {
    const { state: tournament, lookups } = this;
    const facts = { tournament, currency: tournament.currency, ...NO_PAPER };
    return [...tournament.receipts.values()].map((receipt) => receiptView({ ...facts, receipt }, lookups));
  }

  statementOf(player_id) {
    return playerStatement(this.state, player_id, this.lookups);
  }

  seatOf(player_id) {
    const { table_id, seat } = this.player(player_id);
    return { table_id, seat };
  }

  table(name) {
    return this.view.tables.find((table) => table.name === name).id;
  }

  playersAt(table_name) {
    const id = this.table(table_name);
    return this.view.players.filter(({ table_id }) => table_id === id).map(({ player_id }) => player_id);
  }

  playerAt(table_name) {
    return this.playersAt(table_name)[0];
  }

  /** Returns the rows of the players who went out last, best place first. */
  lastOut(count) {
    const out = this.view.players.filter(({ status }) => status === 'busted');
    return out.sort((a, b) => a.place - b.place).slice(0, count);
  }

  buyInOf(player_id) {
    return this.lookups.findAction(this.player(player_id).buy_in_action_id);
  }

  /** Buys in the next player to arrive. */
  buyIn(seat = {}) {
    return this.do('buy-in', { player_id: `p${++this.#arrivals}`, ...seat });
  }

  bust(player_id, ...hitman_ids) {
    return this.bustTogether({ player_id, hitman_ids });
  }

  /** Busts players on one hand. Each is given as an id, or as a whole entry with a stack or hitmen. */
  bustTogether(...players) {
    return this.do('bust', { players: players.map((one) => (typeof one === 'string' ? { player_id: one } : one)) });
  }

  rebuy(player_id, terms) {
    return this.do('rebuy', { player_id, ...terms });
  }

  /** Corrects a player's first payment. */
  editFirstPayment(player_id, changes) {
    return this.do('edit-payment', { payment_id: this.statementOf(player_id).payments[0].payment_id, ...changes });
  }

  /** Settles all that is due with each of these players. */
  settle(...player_ids) {
    return this.do('settle', { players: player_ids.map((player_id) => ({ player_id })) });
  }

  /**
   * Lists everyone still in, in order of entry, as a deal names them. `entries` gives each a stack or a whole entry.
   */
  dealEntries(entries = []) {
    const still_in = this.view.players.filter(({ status }) => status === 'active');
    return still_in.map(({ player_id }, index) => {
      const entry = entries[index];
      return { player_id, ...(typeof entry === 'number' ? { stack: entry } : entry) };
    });
  }

  propose(kind, entries, terms) {
    return this.do('deal/propose', { kind, players: this.dealEntries(entries), ...terms });
  }

  /** Proposes a deal and confirms it. Returns the confirmation. */
  deal(kind, entries, terms) {
    this.propose(kind, entries, terms);
    return this.do('deal/confirm');
  }

  started() {
    if (this.view.status === 'registering') this.do('clock/start');
    return this;
  }

  /** Busts players until `players_left` remain. The latest arrival goes out first, so p1 wins. */
  playedDownTo(players_left) {
    this.started();
    while (this.view.players_left > players_left) {
      this.bust(this.view.players.findLast(({ status }) => status === 'active').player_id);
    }
    return this;
  }
}

/**
 * Creates a tournament from the Standard template, on three tables of nine, with `players` bought in. Any other key replaces that part of the
 * config. With `prizes`, the prices and shares are chosen so that this field plays for exactly those amounts.
 * With the terms of a `final`, it is one.
 */
export function aTournament({ players = 0, prizes, seed = 1, final, ...config } = {}) {
  const pool = prizes && sum(prizes);
  const payouts = prizes && { payouts: payoutsOf(prizes.map((prize) => (prize * 10_000) / pool)) };
  const tournament = new TournamentDriver({ ...payouts, ...config }, seed, final);
  for (let index = 0; index < players; index++) {
    const { buy_in } = tournament.state.config;
    const price = prizes ? splitEvenly(pool, players)[index] : buy_in.price;
    if (price !== buy_in.price) tournament.do('configure', { buy_in: { ...buy_in, price } });
    tournament.buyIn();
  }
  return tournament;
}
