import { aServer } from '../../kit/box.ts';
import { payoutsOf } from '../../kit/config.ts';
import { MINUTE } from '../../kit/fake-time.ts';

const NAMES = { ann: 'Ann Archer', bob: 'Bob Baker', cy: 'Cy Cole', di: 'Di Dunn' };
export const FEE = { price: 1000, chips: 1000 };

/** Starts a venue with four regulars, whose nights cost 10 and pay the winner everything. */
export async function aVenueOfRegulars() {
  const box = await aServer();
  const ids = {};
  for (const [key, name] of Object.entries(NAMES)) ids[key] = (await box.admin.post('/players', { name })).id;

  async function start(player_ids, config) {
    const terms = { buy_in: FEE, payouts: payoutsOf([10_000]), ...config };
    const { id, path } = await box.admin.tournamentWith([], terms);
    const send = (command, body) => box.admin.post(`${path}/${command}`, body);
    for (const player_id of player_ids) await send('buy-in', { player_id });
    await send('clock/start');
    const bust = (player_id, ...hitman_ids) => send('bust', { players: [{ player_id, hitman_ids }] });
    return { id, path, send, bust, public_path: `/public/${(await box.admin.get(path)).public_key}` };
  }

  /** Plays a night. The players finish in the order given, and the winner makes every knockout. */
  async function play(player_ids, config) {
    const night = await start(player_ids, config);
    const busts = [];
    for (const player_id of player_ids.slice(1).reverse()) busts.push(await night.bust(player_id, player_ids[0]));
    box.time.stall(MINUTE);
    return { ...night, busts };
  }

  return {
    box,
    ...ids,
    start,
    play,
    statisticsOf: (id, query = '') => box.admin.get(`/players/${id}/statistics${query}`),
    [Symbol.asyncDispose]: () => box[Symbol.asyncDispose](),
  };
}
