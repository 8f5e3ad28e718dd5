import { aServer } from '../../kit/box.ts';
import { tablesOf } from '../../kit/config.ts';
import { eventually } from '../../kit/eventually.ts';
import { DAY } from '../../kit/fake-time.ts';
import { aPushService } from '../../kit/push-service.ts';

export const PUBLIC_URL = 'https://poker.example.org';

/** Starts a venue with a public address, which may send to two push services of the test's own. */
export async function aPushingClub() {
  const [box, service, other_service] = [await aServer(), await aPushService(), await aPushService()];
  const options = { public_url: PUBLIC_URL, push_origins: [service.origin, other_service.origin] };
  const guest = await box.restartWithGuestPort(options);
  const { admin } = box;
  const subscribe = (about, { endpoint, keys }) => guest.send('PUT', '/push/subscription', { about, endpoint, keys });
  return {
    ...{ box, admin, guest, service, other_service, options, subscribe },
    ask: async (what, about, { endpoint }) =>
      (await guest.post(`/push/subscription/${what}`, { about, endpoint })).is_on,
    rows: () => box.sql('SELECT * FROM push_subscriptions'),
    /** Waits until all that was queued has been answered or dropped. */
    sent: () => eventually(() => box.push.queue.size === 0),
    linkOf: async (player_id) => ({ personal_key: (await admin.post(`/players/${player_id}/link`)).key }),

    async aPhoneFor(about, at = service) {
      const phone = await at.aPhone();
      const { status, body } = await subscribe(about, phone);
      if (status !== 200) throw new Error(body.detail);
      return phone;
    },

    /** Seats these players at the first table, in order. */
    async aNight(names = ['Ann Archer', 'Bob Baker'], config = {}) {
      const { id, path } = await admin.tournamentWith([], { tables: tablesOf(6, 6), ...config });
      const { public_key, tables } = await admin.get(path);
      const ids = [];
      for (const [index, name] of names.entries()) {
        ids.push((await admin.post('/players', { name })).id);
        await admin.post(`${path}/buy-in`, { player_id: ids[index], table_id: tables[0].id, seat: index + 1 });
      }
      const move = (player_id, seat) => admin.post(`${path}/move`, { player_id, table_id: tables[1].id, seat });
      const undo = ({ action_id }) => admin.post(`${path}/undo`, { action_id });
      return { id, path, public_key, ids, move, undo, seatOf: (player_id) => ({ public_key, player_id }) };
    },

    /** Schedules a game with one place for a week from now. */
    async aGame() {
      const starts_at_ms = box.time.now().at_ms + 7 * DAY;
      const game = { name: 'League Night', template_id: 'standard', starts_at_ms, config: { sign_up: { cap: 1 } } };
      const path = `/tournaments/${(await admin.post('/tournaments', game)).id}`;
      const { public_key } = await admin.get(path);
      const signUp = async (name) => ({
        public_key,
        secret: (await guest.post(`/public/${public_key}/sign-ups`, { name })).secret,
      });
      const withdraw = ({ secret }) => guest.sendOrThrow('DELETE', `/public/${public_key}/sign-ups/${secret}`);
      return { path, public_key, starts_at_ms, signUp, withdraw };
    },

    async [Symbol.asyncDispose]() {
      try {
        await box[Symbol.asyncDispose]();
      } finally {
        service.stop();
        other_service.stop();
      }
    },
  };
}
