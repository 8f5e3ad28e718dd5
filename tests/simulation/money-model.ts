// Works out the money and the places independently, from the rules of the game. It imports no rules and reads no events.
// It is told the commands that were carried out, and works everything out again from the start each time.
import { envelopeWinnings } from './mystery/envelope-model.ts';
import { satelliteEnding, ticketWon } from './satellites/satellite-model.ts';
import { SidePotModel } from './side-pot-model.ts';

const total = (items, of) => items.reduce((sum, item) => sum + of(item), 0);
const KINDS = {
  'buy-in': 'buy_in',
  'buy-in-many': 'buy_in',
  're-entry': 're_entry',
  rebuy: 'rebuy',
  'add-on': 'add_on',
};

export class MoneyModel {
  sales = [];
  hands = [];
  deals = [];
  paid_out = { staff: 0, charity: 0 };
  correction = 0;
  /** This has the amount in each opened mystery envelope, under the player whose bust it is for. */
  opened = new Map();
  drawers = new Map();
  heirs = [];
  /** The model makes no proposal, so it is told what the sealed envelopes hold. */
  sealed = [];
  earning_knockouts = 0;
  /** The model has no clock, so it is told when late registration has closed. */
  has_passed_cut_off = false;
  /** This map holds a function that takes back each action that is neither a sale nor a hand. */
  #reversals = new Map();

  constructor(config) {
    this.config = structuredClone(config);
    this.side_pots = new SidePotModel(this.config.side_pots);
  }

  /**
   * Applies a command. `seen` holds what only Felt knows: the action's id, each sale's id, and the players' rows
   * beforehand.
   */
  apply(name, input, seen) {
    const { id } = seen;
    const overwrite = (target, changes) => {
      const before = Object.fromEntries(Object.keys(changes).map((key) => [key, target[key]]));
      Object.assign(target, changes);
      this.#reversals.set(id, () => Object.assign(target, before));
    };
    const hand = this.hands.find((one) => one.id === input.action_id);

    if (name in KINDS)
      for (const who of input.player_ids ?? [input.player_id]) this.#sell(KINDS[name], who, seen, input);
    if (name === 'bust') {
      const out = input.players.map(({ player_id: who, hitman_ids: by, stack }) => {
        return { who, by, stack, table: seen.row(who).table_id };
      });
      this.#place({ id, out, removed: 0 }, input.before_action_id);
      for (const { player_id, rebuy } of input.players) if (rebuy) this.#sell('rebuy', player_id, seen, input);
    }
    if (name === 'forfeit') {
      const who = input.player_id;
      this.#place({
        id,
        out: [{ who, by: [] }],
        removed: input.chips ?? seen.row(who).chips,
        is_final: input.disqualified,
      });
    }
    if (name === 'take-ticket') {
      const { target_chips } = this.config.payouts.milestone;
      const out = input.players.map(({ player_id: who, chips }) => {
        return { who, by: [], stack: chips ?? Math.max(target_chips, seen.row(who).chips ?? 0) };
      });
      this.#place({ id, out, is_ticket: true });
    }
    if (name === 'reorder') {
      const followed = this.hands[this.hands.indexOf(hand) - 1];
      this.#place(hand, input.before_action_id);
      this.#reversals.set(id, () => {
        const others = this.hands.filter((one) => one !== hand);
        this.hands = others.toSpliced(others.indexOf(followed) + 1, 0, hand);
      });
    }
    if (name === 'hitmen') {
      const busted_player = hand.out.find(({ who }) => who === input.player_id);
      overwrite(busted_player, { by: input.hitman_ids });
    }
    if (name === 'edit-payment') {
      const sale = this.sales.find(({ payment_id }) => payment_id === input.payment_id);
      // How a stake was paid changes nothing that is won.
      if (sale) overwrite(sale, input);
    }
    if (name === 'configure') {
      const changes = Object.entries(input).filter(([key, to]) => !Bun.deepEquals(this.config[key], to));
      overwrite(this.config, Object.fromEntries(changes));
    }
    if (name === 'take-seat') {
      this.#takeSeat(input.player_id, input.from_player_id);
      this.#reversals.set(id, () => this.#takeSeat(input.from_player_id, input.player_id));
    }
    if (name === 'open-envelope' || name === 'record-envelope') {
      const { owner_id, amount, drawn_by_ids } = seen.envelope();
      this.drawers.set(owner_id, drawn_by_ids);
      this.opened.set(owner_id, input.amount ?? amount);
      this.#reversals.set(id, () => this.opened.delete(owner_id));
    }
    if (name === 'cancel') overwrite(this, { cancelled: true });
    if (name === 'clock/start' && !this.started) overwrite(this, { started: true });
    if (name === 'correct-chips') {
      this.correction += input.chips;
      this.#reversals.set(id, () => (this.correction -= input.chips));
    }
    if (name === 'pay-deduction') {
      const due = this.#dueTo(input.category);
      const amount = input.amount ? Math.sign(due) * input.amount : due;
      this.paid_out[input.category] += amount;
      this.#reversals.set(id, () => (this.paid_out[input.category] -= amount));
    }
    if (name === 'deal/propose') this.proposal = { ...input, unit: input.rounding_unit ?? seen.payout_unit };
    if (name === 'deal/cancel') overwrite(this, { proposal: null });
    if (name === 'deal/confirm') overwrite(this, { deals: [...this.deals, this.proposal] });
    if (name === 'undo') this.#undo(input, hand);
    if (name === 'undo') this.side_pots.undo(input, this.#entrants());
    else this.side_pots.apply(name, input, seen);
    if (this.started && this.sales.length === 0) this.cancelled = true;
  }

  /** Marks these players as seated, since an alternate's chips count only once they sit. */
  markSeated(player_ids) {
    for (const who of player_ids) this.#life(who, this.#timesOut(who))[0].is_waiting = false;
  }

  /** Whoever gives way to a player with chips in play should never have sat, and so has none. */
  #takeSeat(who, from) {
    const [taker, giver] = [who, from].map((id) => this.#life(id, this.#timesOut(id))[0]);
    giver.is_waiting = !taker.is_waiting;
  }

  /** A sale that was missed belongs to the last life that the player had. */
  #sell(kind, who, { id, paymentId }, { missed: is_missed, with_bounty = true }) {
    const { price, bounty } = this.config[kind];
    const life = this.#timesOut(who) - (is_missed && !this.#isIn(who) ? 1 : 0);
    const { early_players, early_chips, punctuality_chips } = this.config.bonuses;
    const bonus = (this.#entrants().length < early_players ? early_chips : 0) + (this.started ? 0 : punctuality_chips);
    this.sales.push({
      ...this.config[kind],
      ...(!with_bounty && { price: price - bounty, bounty: 0 }),
      ...{ id, payment_id: paymentId(who), who, life },
      bonus_chips: kind === 'buy_in' ? bonus : 0,
      is_waiting: kind === 'buy_in' || kind === 're_entry',
    });
  }

  #place(hand, before_id) {
    this.hands = this.hands.filter((one) => one !== hand);
    this.hands.splice(before_id ? this.hands.findIndex(({ id }) => id === before_id) : this.hands.length, 0, hand);
  }

  #undo({ action_id, player_id, payment_id }, hand) {
    this.#reversals.get(action_id)?.();
    const isMeant = (fact) => (payment_id ? fact.payment_id === payment_id : !player_id || fact.who === player_id);
    const refunded = this.sales.filter((sale) => sale.id === action_id && isMeant(sale));
    this.sales = this.sales.filter((sale) => !refunded.includes(sale));
    // When a bust is undone together with its rebuy, the player's two lives become one again.
    for (const { who, life } of hand && !payment_id ? refunded : [])
      for (const sale of this.sales) if (sale.who === who && sale.life >= life) sale.life -= 1;
    if (hand) hand.out = hand.out.filter((busted_player) => !isMeant(busted_player));
    this.hands = this.hands.filter(({ out }) => out.length > 0);
    // A stack that is refunded takes its knockouts with it.
    this.hands.forEach(({ out }, index) => {
      for (const one of out) one.by = one.by.filter((id) => this.#isIn(id, this.hands.slice(0, index)));
    });
  }

  /** A forfeited stack that nobody counted is all that was bought for it. */
  #removedBy(hand) {
    if (hand.is_ticket) return total(hand.out, ({ stack }) => stack);
    const { who } = hand.out[0];
    return (
      hand.removed ?? this.#chipsOf(this.#life(who, this.#timesOut(who, this.hands.slice(0, this.hands.indexOf(hand)))))
    );
  }

  #entrants = () => [...new Set(this.sales.map(({ who }) => who))];
  #takers = () => this.hands.flatMap(({ out, is_ticket }) => (is_ticket ? out.map(({ who }) => who) : []));
  #lastHand = (who) => this.hands.findLastIndex(({ out }) => out.some((one) => one.who === who));
  /** In a satellite, a disqualified player is ranked below everybody else, and can win nothing. */
  #contenders = () =>
    this.#entrants().filter(
      (who) => !this.config.payouts.ticket_value || this.#isIn(who) || !this.hands[this.#lastHand(who)].is_final,
    );
  #timesOut = (who, hands = this.hands) => hands.filter(({ out }) => out.some((one) => one.who === who)).length;
  #life = (who, life) => this.sales.filter((sale) => sale.who === who && sale.life === life);
  #isIn = (who, hands = this.hands) => this.#life(who, this.#timesOut(who, hands)).length > 0;
  #chipsOf = (sales) => total(sales, ({ chips, bonus_chips }) => chips + bonus_chips);

  /** Returns what each deduction comes to. The earlier ones are served first. */
  #deductions() {
    const { deductions, payouts } = this.config;
    const base = total(this.sales, ({ price, rake, bounty }) => price - bounty - total(rake, ({ amount }) => amount));
    let left = this.cancelled ? 0 : base;
    return deductions.map(({ category, amount, basis_points }) => {
      const units = Math.floor(Math.min(left, amount ?? (base * basis_points) / 10_000) / payouts.rounding_unit);
      left -= units * payouts.rounding_unit;
      return { category, amount: units * payouts.rounding_unit };
    });
  }

  #dueTo(payee) {
    return (
      total(this.#deductions(), ({ category, amount }) => (category === payee ? amount : 0)) - this.paid_out[payee]
    );
  }

  #money() {
    const { guarantee, guarantee_covers, added_money, payouts } = this.config;
    const collected = total(this.sales, ({ price }) => price);
    const rake = total(this.sales, (sale) => total(sale.rake, ({ amount }) => amount));
    const bounty_pool = total(this.sales, ({ bounty }) => bounty);
    const deductions = total(this.#deductions(), ({ amount }) => amount);
    const from_players = collected - rake - bounty_pool - deductions;
    const guaranteed = guarantee_covers === 'prizes' ? guarantee : guarantee - bounty_pool;
    const fixed = total(payouts.amounts?.slice(0, this.#entrants().length || 1) ?? [], (amount) => amount);
    const { ticket_value = 0, guaranteed_tickets = 0 } = payouts;
    const promised = ticket_value * Math.min(guaranteed_tickets, this.#contenders().length || 1);
    const taken = ticket_value * this.#takers().length;
    const prize_pool = Math.max(Math.max(from_players, guaranteed, promised) + added_money, fixed, taken);
    const shortfall = Math.max(0, total([...this.opened.values()], (amount) => amount) - bounty_pool);
    const overlay = prize_pool - from_players - added_money + shortfall;
    return { collected, rake, bounty_pool: bounty_pool + shortfall, deductions, overlay, prize_pool };
  }

  #ticketPool() {
    const value = this.config.payouts.ticket_value;
    return value && { value, pool: this.#money().prize_pool, entrants: this.#contenders().length };
  }

  #ending(left) {
    const pool = this.#ticketPool();
    if (!pool || !this.started) return { is_over: this.started && left === 1 };
    const is_entry_open = this.config.late_registration !== null && !this.has_passed_cut_off;
    const is_waiting_for_entries = is_entry_open && left === this.#entrants().length;
    return satelliteEnding({ ...pool, left, taken: this.#takers().length, is_waiting_for_entries });
  }

  /**
   * Returns each player's place, which is one more than the number who did better. A player who is still playing has
   * null.
   */
  #places() {
    const left = this.#entrants().filter((who) => this.#isIn(who));
    const stop = this.deals.find(({ ending }) => ending !== 'play_on');
    const ending = this.#ending(left.length);
    const is_over = stop !== undefined || ending.is_over;
    const contenders = this.#contenders();
    const merit = (who) => {
      if (this.#takers().includes(who)) return ending.ties_with_takers ? 1e6 : 2e6;
      if (left.includes(who)) {
        const by_stack = stop?.ending === 'rank_by_stack';
        return 1e6 + (by_stack ? stop.players.find(({ player_id }) => player_id === who).stack : 0);
      }
      const index = this.#lastHand(who);
      if (!contenders.includes(who)) return index - 1e6;
      const gone = this.hands[index].out.filter((one) => !left.includes(one.who) && this.#lastHand(one.who) === index);
      const own = gone.find((one) => one.who === who);
      const stacks = gone.filter(({ table }) => table === own.table).map(({ stack }) => stack);
      return 100 * index - (stacks.includes(undefined) ? 0 : new Set(stacks.filter((one) => one > own.stack)).size);
    };
    const merits = new Map(this.#entrants().map((who) => [who, merit(who)]));
    const place = (who) => 1 + [...merits.values()].filter((other) => other > merits.get(who)).length;
    return new Map(this.#entrants().map((who) => [who, left.includes(who) && !is_over ? null : place(who)]));
  }

  #envelopes(places) {
    const { from_players_left, rounding_unit: unit } = this.config.bounty;
    const places_paid = Math.min(this.config.payouts.brackets[0].basis_points.length, this.#entrants().length);
    const hands = this.hands.map(({ out }, index) =>
      out.map(({ who, by }) => ({
        who,
        by: by.filter((id) => this.#isIn(id, this.hands.slice(0, index))),
        is_final: !this.#isIn(who, this.hands.slice(0, index + 1)),
      })),
    );
    const { won, knockouts } = envelopeWinnings({
      hands,
      unit,
      left: this.#entrants().filter((who) => this.#isIn(who)),
      start: from_players_left ?? Math.max(2, places_paid),
      pool: this.#money().bounty_pool,
      opened: this.opened,
      drawers: this.drawers,
      heirs: this.heirs,
      sealed: this.sealed,
      deal: this.deals.find(({ ending }) => ending !== 'play_on'),
      winner: [...places.values()].includes(null) ? null : this.#entrants().find((who) => places.get(who) === 1),
    });
    this.earning_knockouts = knockouts;
    return (who) => ({ bounty: 0, bounty_won: won.get(who) ?? 0 });
  }

  #bounties(places) {
    if (this.config.bounty?.mode === 'mystery') return this.#envelopes(places);
    const { mode, restricted, rounding_unit: unit = 1 } = this.config.bounty ?? {};
    const bounty_accounts = new Map(this.#entrants().map((who) => [who, { gained: 0, won: 0 }]));
    const headOf = (who, hands) =>
      bounty_accounts.get(who).gained + total(this.#life(who, this.#timesOut(who, hands)), ({ bounty }) => bounty);
    const mayWin = (who, hands) =>
      !restricted || this.#life(who, this.#timesOut(who, hands)).some(({ bounty }) => bounty > 0);
    const unclaimed_heads = [];
    this.hands.forEach(({ out, is_ticket }, index) => {
      const earlier = this.hands.slice(0, index);
      for (const { who, by } of out) {
        const head = headOf(who, earlier);
        bounty_accounts.get(who).gained = 0;
        const named = by.filter((id) => this.#isIn(id, earlier));
        const hitmen = named.filter((id) => mayWin(id, earlier));
        if (is_ticket) bounty_accounts.get(who).won += head;
        else if (named.length === 0) unclaimed_heads.push({ who, head });
        else if (hitmen.length === 0) bounty_accounts.get(who).won += head;
        hitmen.forEach((id, turn) => {
          // The units are dealt round like cards, and what is less than a unit goes to the first.
          const units = Math.ceil((Math.floor(head / unit) - turn) / hitmen.length);
          const share = units * unit + (turn === 0 ? head % unit : 0);
          const cash = mode === 'progressive' ? (units >> 1) * unit : share;
          bounty_accounts.get(id).won += cash;
          bounty_accounts.get(id).gained += share - cash;
        });
      }
    });
    const named = this.deals.at(-1)?.players.map(({ player_id }) => player_id) ?? [
      ...new Set([...this.#takers(), ...this.#entrants()]),
    ];
    const firsts = [...places.values()].includes(null) ? [] : named.filter((who) => places.get(who) === 1);
    const heirs = firsts.filter((who) => mayWin(who, this.hands));
    const unclaimed = total(unclaimed_heads, ({ head }) => head);
    if (firsts.length > 0 && heirs.length === 0)
      for (const { who, head } of unclaimed_heads) bounty_accounts.get(who).won += head;
    return (who) => {
      const [head, { won }, turn] = [headOf(who, this.hands), bounty_accounts.get(who), heirs.indexOf(who)];
      if (firsts.length === 0) return { bounty: head, bounty_won: won };
      return { bounty: 0, bounty_won: won + head + (turn < 0 ? 0 : Math.ceil((unclaimed - turn) / heirs.length)) };
    };
  }

  /** The model has no clock, so the formats with side pots offer only re-entries, with no cut-off. */
  #sidePots(places) {
    const mayComeBack = (who) =>
      this.deals.length === 0 &&
      !this.#isIn(who) &&
      !this.hands.findLast(({ out }) => out.some((one) => one.who === who)).is_final &&
      this.#timesOut(who) <= (this.config.re_entry?.limit ?? 0);
    return this.side_pots.winningsWith({ places, is_over: ![...places.values()].includes(null), mayComeBack });
  }

  /** Returns the figures that the staff's screen should show. */
  get figures() {
    const owed_in_deductions = this.#dueTo('staff') + this.#dueTo('charity');
    if (this.cancelled) {
      const players = this.#entrants().map((who) => [
        who,
        { place: null, ticket: 0, bounty: 0, bounty_won: 0, side_pots_won: 0 },
      ]);
      const money = { collected: 0, rake: 0, bounty_pool: 0, deductions: 0, overlay: 0, prize_pool: 0 };
      return { money, owed_in_deductions, chips_in_play: 0, players: Object.fromEntries(players) };
    }
    const places = this.#places();
    const bountiesOf = this.#bounties(places);
    const sidePotsWonBy = this.#sidePots(places);
    const pool = this.#ticketPool();
    const ticketAt = (place) => (pool ? ticketWon(place, [...places.values()], pool) : 0);
    const issued = this.#chipsOf(this.sales.filter(({ who, life }) => !this.#life(who, life)[0].is_waiting));
    return {
      money: this.#money(),
      owed_in_deductions,
      chips_in_play: Math.max(0, issued - total(this.hands, (hand) => this.#removedBy(hand)) + this.correction),
      players: Object.fromEntries(
        [...places].map(([who, place]) => [
          who,
          { place, ticket: ticketAt(place), ...bountiesOf(who), side_pots_won: sidePotsWonBy(who) },
        ]),
      ),
    };
  }
}
