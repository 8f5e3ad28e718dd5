// Gives tests a club whose players hold tickets. Amounts are in cents.
import { expect } from 'bun:test';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { aClub } from '../../kit/club.ts';
import { takingsOf } from '../../kit/reports.ts';

export const TODAY = '2026-03-06';

/** Four play a satellite for 120 in cash, and Ann and Bob each win a ticket of 240. Declare it with `await using`. */
export async function aTicketClub(termsFor = () => ({})) {
  const club = await aClub();
  const { ann, bob, cy, di } = club.ids;
  const { admin } = club;

  async function playSatellite(terms, { price = 12_000, name = 'Satellite' } = {}) {
    const config = { payouts: { ticket_value: 2 * price, ...terms } };
    const night = await club.aNight({ name, price, config, entries: [[ann], [bob], [cy], [di]] });
    return Object.assign(night, { last_bust: await night.finish(di, cy) });
  }
  const ticketsOf = async (player_id) => (await admin.get(`/players/${player_id}/tickets`)).items;

  return Object.assign(club, {
    satellite: await playSatellite(await termsFor(club)),
    playSatellite,
    ticketsOf,
    aMain: (price = 24_000, config = {}) => club.aNight({ name: 'Main Event', price, config }),
    stateOf: async (player_id) => (await ticketsOf(player_id)).map(({ state }) => state).join(),
    /** Gives the path of the player's latest ticket. */
    pathOf: async (player_id) => `/tickets/${(await ticketsOf(player_id))[0].id}`,
    async refusalOf(path, body = {}, client = admin) {
      const { code, detail } = (await client.send('POST', path, body)).body;
      return [code, detail];
    },
    async receiptOf({ receipt_numbers: [number] }) {
      const { lines } = await admin.get(`/receipts/${number}`);
      return lines.map(({ code, method, amount }) => `${code} ${method} ${amount}`);
    },
    /** Gives the day's cash and card in less out, and the debt in tickets, once the books have been checked. */
    async books(day = TODAY) {
      expect(verifyStore(club.box.store).faults).toEqual([]);
      const { methods, figures } = await takingsOf(admin, day);
      const [cash, card] = methods.map((flow) => flow.in - flow.out);
      return { cash, card, tickets: figures.tickets_at_end.amount };
    },
  });
}
