// Works out what an event should show from each day's own payments, busts and counts. It never reads what the final day
// has been told of the flights, and it uses none of the code that tells it.
import { assertEqual } from '../../kit/audit.ts';

const total = (items, figureOf) => items.reduce((sum, item) => sum + figureOf(item), 0);
const paymentsIn = (days) => days.flatMap(({ ledger }) => [...ledger.values()]);
const rakeOf = ({ rake }) => total(rake, ({ amount }) => amount);
const isEntry = ({ kind }) => kind === 'buy_in' || kind === 're_entry';
const byId = (rows) => rows.toSorted(([a], [b]) => (a < b ? -1 : 1));

/** Gives bounds on the share of a flight's entries that a player outlasted. They are equal if nobody came back in. */
function shareOutlasted(flight, player_id) {
  const is_plain = paymentsIn([flight]).every(({ kind }) => kind === 'buy_in' || kind === 'add_on');
  const entries = flight.field.player_ids.size;
  if (is_plain) {
    const { place } = flight.results.standings.find((one) => one.player_id === player_id);
    const below = flight.results.standings.filter((one) => one.place > place).length;
    return { least: below / entries, most: below / entries };
  }
  // Otherwise the count is known but for the losers of the player's own last hand.
  const { busts, out } = flight.field;
  const last = out.get(player_id);
  const isSameHand = (bust) => (bust.hand_id ?? bust.action_id) === (last.hand_id ?? last.action_id);
  const endsEntry = (bust, id) => {
    const lives = paymentsIn([flight]).filter((one) => one.player_id === id && one.opens_life);
    const lost = busts
      .slice(0, busts.indexOf(bust) + 1)
      .filter(({ players }) => players.some((one) => one.player_id === id));
    return lives[lost.length]?.kind !== 'rebuy';
  };
  const endedIn = (some) => total(some, (bust) => bust.players.filter((one) => endsEntry(bust, one.player_id)).length);
  const before = endedIn(busts.slice(0, busts.findIndex(isSameHand)));
  const all = paymentsIn([flight]).filter(isEntry).length;
  return { least: before / all, most: (before + endedIn(busts.filter(isSameHand)) - 1) / all };
}

export class EventModel {
  /** `days` are the checked tournaments, with the final day last. */
  constructor(box, event_id, days) {
    Object.assign(this, { box, event_id, days, final: days.at(-1) });
  }

  get #standing() {
    return this.days.map(({ state }) => state).filter(({ cancelled }) => !cancelled);
  }

  get #flights() {
    return this.#standing.filter(({ id }) => id !== this.final.id);
  }

  #presentId(id) {
    return this.box.venue.players.find(id).id;
  }

  check() {
    if (this.final.state.cancelled) return;
    this.#checkPool();
    if (this.final.view.status === 'registering') this.#checkBags();
    const is_finished = this.final.view.status === 'completed';
    if (is_finished) this.#checkRanking();
    if (is_finished) this.#checkLedger();
    this.#checkCountedOnce(is_finished);
  }

  #checkPool() {
    const payments = paymentsIn(this.#standing);
    const { money, payouts, config } = this.final.view;
    const [collected, rake, bounties] = [({ price }) => price, rakeOf, ({ bounty }) => bounty].map((figureOf) =>
      total(payments, figureOf),
    );
    const figuresIn = (view) => [view.money.collected, view.money.rake, view.money.overlay, view.money.prize_pool];
    for (const { view } of this.days.filter(({ state }) => !state.cancelled))
      assertEqual(
        [figuresIn(view), view.payouts],
        [figuresIn(this.final.view), payouts],
        "every day shows the event's pool",
      );
    assertEqual([money.collected, money.rake], [collected, rake], 'the pool counts each payment of each day once');
    assertEqual(
      collected + money.overlay + money.added_money,
      rake + money.bounty_pool + money.deductions + money.prize_pool,
      "the event's money adds up",
    );
    // The house makes up a pool of mystery bounties that a correction has left short of the opened envelopes.
    if (config.bounty?.mode === 'mystery') return;
    assertEqual(money.bounty_pool, bounties, 'the bounty pool is that of all the days');
    if (config.guarantee_covers !== 'prizes') return;
    const shortfall = Math.max(0, config.guarantee - (collected - rake - bounties - money.deductions));
    const { fixed_prize_overlay } = this.final.state.results?.pool ?? { fixed_prize_overlay: null };
    if (fixed_prize_overlay === 0) assertEqual(money.overlay, shortfall, 'the guarantee is made up once');
    assertEqual(money.overlay >= shortfall, true, 'the guarantee is made up');
  }

  #checkBags() {
    const bags = this.#flights
      .filter(({ bagging }) => bagging !== null)
      .flatMap((flight) =>
        [...flight.field.player_ids]
          .filter((id) => !flight.field.out.has(id))
          .map((id) => ({ id: this.#presentId(id), chips: flight.stacks.counts.get(id) })),
      );
    const { players, config } = this.final.view;
    const carried = new Map(players.map(({ player_id, chips }) => [this.#presentId(player_id), chips]));
    const own_ids = paymentsIn([this.final.state]).map(({ player_id }) => this.#presentId(player_id));
    const by_player = Map.groupBy(bags, ({ id }) => id);
    assertEqual([...carried.keys()].sort(), [...new Set([...by_player.keys(), ...own_ids])].sort(), 'who bags goes on');
    // The final day can correct a count of its own.
    if (this.final.journal.some(({ command }) => command === 'count-chips' || command === 'clock/start')) return;
    for (const [id, own] of by_player) {
      const stacks = own.map(({ chips }) => chips);
      const allowed = config.flights.stack === 'best' ? [Math.max(...stacks)] : stacks;
      assertEqual(allowed.includes(carried.get(id)), true, 'a player carries one bag, and by default their biggest');
    }
  }

  /** Adds up one figure of each player over all the days. */
  #overAllDays(rowsOf, figure) {
    const rows = this.#standing.flatMap(rowsOf);
    const by_player = Map.groupBy(rows, ({ player_id }) => this.#presentId(player_id));
    return byId(Array.from(by_player, ([id, own]) => [id, total(own, (row) => row[figure])]));
  }

  #checkRanking() {
    const { players, money } = this.final.view;
    const shown = (figure) => byId(players.map((row) => [this.#presentId(row.player_id), row[figure]]));
    assertEqual(
      shown('paid'),
      this.#overAllDays((day) => paymentsIn([day]), 'price'),
      'all are ranked, with what they paid',
    );
    for (const figure of ['prize', 'bounty_won', 'knockouts'])
      assertEqual(
        shown(figure),
        this.#overAllDays(({ results }) => results.standings, figure),
        `${figure} is all the days'`,
      );
    assertEqual(
      total(players, ({ prize }) => prize),
      money.prize_pool,
      'the prizes are the pool',
    );
    const ranked = players.toSorted((a, b) => a.place - b.place);
    ranked.forEach(({ place }, at) =>
      assertEqual(place === at + 1 || place === ranked[at - 1].place, true, 'the places have no gaps'),
    );
    const finalists = this.final.state.field.player_ids;
    const [top, rest] = [ranked.slice(0, finalists.size), ranked.slice(finalists.size)];
    assertEqual(
      top.every(({ player_id }) => finalists.has(player_id)),
      true,
      "the final day's players come first",
    );
    const shares = rest.map(({ player_id }) => this.#bestShareOf(this.#presentId(player_id)));
    rest.slice(1).forEach(({ place }, at) => {
      const [above, own] = [shares[at], shares[at + 1]];
      const is_tie = place === rest[at].place;
      const fits = is_tie ? above.least <= own.most && own.least <= above.most : above.most > own.least;
      assertEqual(fits, true, 'the rest are ranked by the largest share that they outlasted');
    });
  }

  #bestShareOf(present_id) {
    const shares = this.#flights.flatMap((flight) =>
      [...flight.field.player_ids]
        .filter((id) => this.#presentId(id) === present_id)
        .map((id) => shareOutlasted(flight, id)),
    );
    return { least: Math.max(...shares.map(({ least }) => least)), most: Math.max(...shares.map(({ most }) => most)) };
  }

  #checkLedger() {
    const { db } = this.box.store.file;
    const ids = JSON.stringify(this.days.map(({ id }) => id));
    const left_pools = db.query(
      `SELECT 0 - total(amount) FROM ledger_totals
       WHERE account_kind = 'tournament' AND purpose = ? AND tournament_id IN (SELECT value FROM json_each(?))`,
    );
    const paidOut = (purpose) => left_pools.values(purpose, ids)[0][0];
    const { money, players } = this.final.view;
    assertEqual(
      ['prize', 'bounty', 'overlay'].map(paidOut),
      [money.prize_pool, total(players, ({ bounty_won }) => bounty_won), -money.overlay],
      "the venue's ledger has each prize and bounty, and the overlay, once",
    );
    const held = db.query('SELECT * FROM ledger_balances WHERE owner_id = ? AND amount != 0').all(this.event_id);
    assertEqual(held, [], "a finished event's account is empty");
  }

  #checkCountedOnce(is_finished) {
    const { store, venue } = this.box;
    const { players, config } = this.final.view;
    const isOwn = ({ tournament_id }) => this.days.some(({ id }) => id === tournament_id);
    const nights = store.finished_nights.all().filter(isOwn);
    const figuresOf = ({ player_id, place, points, prize }) => [this.#presentId(player_id), place, points, prize];
    assertEqual(
      nights.map(({ field_size, results }) => [field_size, byId(results.map(figuresOf))]),
      is_finished ? [[players.length, byId(players.map(figuresOf))]] : [],
      'leagues and statistics have the event once, with everybody',
    );
    if (!is_finished) return;
    for (const { player_id, place, paid } of players) {
      const history = venue.players.historyOf(player_id).filter(isOwn);
      const counted = history.filter(({ status }) => status !== 'cancelled');
      assertEqual(
        counted.map((one) => [one.place, one.paid]),
        [[place, paid]],
        "a player's history has the event once",
      );
    }
    const { points_bounty } = this.final.state;
    const has_extras = points_bounty || this.#standing.some((day) => day.adjustments.size > 0);
    const has_bought_points = paymentsIn(this.#standing).some(({ points }) => points !== 0);
    if (config.points_formula !== 'n - rank + 1' || config.counts_double || has_extras || has_bought_points) return;
    const size = players.length;
    assertEqual(Math.round(total(players, ({ points }) => points)), (size * (size + 1)) / 2, 'n is the whole field');
  }
}
