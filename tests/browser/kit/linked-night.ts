import { tablesOf } from '../../kit/config.ts';
import { NAMES } from './test-venue.ts';

/** Starts a tournament whose tables are full, in the order of `NAMES`, and gives each table a link. */
export async function startLinkedNight(api, seats, config, name = 'Friday') {
  const { id, path } = await api.tournamentWith(
    [],
    { tables: tablesOf(...seats), late_registration: null, ...config },
    name,
  );
  const { tables } = await api.get(path);
  const names = NAMES.values();
  const keys = [];
  for (const table of tables) {
    for (let seat = 1; seat <= table.seats; seat++) {
      const player = await api.post('/players', { name: names.next().value });
      await api.post(`${path}/buy-in`, { player_id: player.id, table_id: table.id, seat });
    }
    keys.push((await api.post(`${path}/table-links`, { table_id: table.id })).key);
  }
  await api.post(`${path}/clock/start`);
  return { id, path, keys, table_ids: tables.map((table) => table.id) };
}

export function trayOf(page) {
  return page.getByRole('region', { name: 'From the tables' });
}
