import { NAMES } from './test-venue.ts';

/**
 * Starts a tournament whose tables hold these many players. They sit from seat 1, and are named in order from NAMES.
 */
export async function aSeatedTournament(api, sizes, { seats = 9, name, ...config } = {}) {
  const tables = sizes.map((_size, index) => ({ name: `Table ${index + 1}`, seats }));
  const tournament = await api.tournamentWith([], { tables, ...config }, name);
  const send = (command, body) => api.post(`${tournament.path}/${command}`, body);
  const fetchView = () => api.get(tournament.path);
  const table_ids = (await fetchView()).tables.map(({ id }) => id);
  const player_ids = [];
  for (const [index, size] of sizes.entries()) {
    for (let seat = 1; seat <= size; seat++) {
      const { id } = await api.post('/players', { name: NAMES[player_ids.length] ?? `Guest ${player_ids.length}` });
      await send('buy-in', { player_id: id, table_id: table_ids[index], seat });
      player_ids.push(id);
    }
  }
  await send('clock/start');
  return { ...tournament, send, fetchView, player_ids, table_ids };
}
