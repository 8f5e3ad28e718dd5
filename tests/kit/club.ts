// Runs a small club over HTTP, for tests of money that outlives a night. Amounts are in cents.
import { aServer, PIN } from './box.ts';
import { MINUTE } from './fake-time.ts';

const DAY = 24 * 60 * MINUTE;

class Night {
  constructor(client, id) {
    Object.assign(this, { client, id, path: `/tournaments/${id}` });
  }

  do(command, body) {
    return this.client.post(`${this.path}/${command}`, body);
  }

  view() {
    return this.client.get(this.path);
  }

  cashUp() {
    return this.client.get(`${this.path}/cash-up`);
  }

  /** Starts the clock, busts these players in order, and returns the last bust. */
  async finish(...player_ids) {
    let last = await this.do('clock/start');
    for (const player_id of player_ids) last = await this.do('bust', { players: [{ player_id }] });
    return last;
  }
}

class Club {
  /** Each player's id is here under their name in lower case. */
  ids = {};

  constructor(box) {
    this.box = box;
    this.admin = box.admin;
  }

  nightWith(id) {
    return new Night(this.admin, id);
  }

  /** Creates a tournament. Each of `entries` is a player's id and, unless it is cash, how they pay. */
  async aNight({ name = 'Friday', price = 5000, config = {}, entries = [] } = {}) {
    const { id } = await this.admin.tournamentWith([], { buy_in: { price, chips: 1000 }, ...config }, name);
    const night = this.nightWith(id);
    for (const [player_id, method] of entries) await night.do('buy-in', { player_id, method });
    return night;
  }

  /** A session ends after a day without use, so the admin signs in again. */
  async nextWeek() {
    this.box.time.stall(7 * DAY);
    this.admin.token = (await this.box.client().post('/auth/login', { name: 'Ada', pin: PIN })).token;
  }

  async balanceOf(player_id) {
    return (await this.admin.get(`/players/${player_id}/account`)).balance;
  }

  payIn(player_id, amount, method = 'cash') {
    return this.admin.post(`/players/${player_id}/account/payments`, { amount, method });
  }

  accountOf(player_id) {
    return this.admin.get(`/players/${player_id}/account`);
  }

  withdraw(player_id, amount, more = {}) {
    return this.admin.post(`/players/${player_id}/account/withdrawals`, { amount, ...more });
  }

  writeOff(player_id, amount, reason = 'Moved away') {
    return this.admin.post(`/players/${player_id}/account/write-offs`, { amount, reason });
  }

  /** Marks all that is older than the present business day as settled. */
  async settleOld() {
    return this.admin.post('/accounts/settle-old', { before: (await this.admin.get('/venue/business-day')).today });
  }

  /** Undoes an action of the venue's own. */
  undo({ action_id }) {
    return this.admin.post('/venue/undo', { action_id });
  }

  [Symbol.asyncDispose]() {
    return this.box[Symbol.asyncDispose]();
  }
}

/** Starts a server with these players. Declare it with `await using`. */
export async function aClub(names = ['Ann', 'Bob', 'Cy', 'Di']) {
  const club = new Club(await aServer());
  for (const name of names) club.ids[name.toLowerCase()] = (await club.admin.post('/players', { name })).id;
  return club;
}
