// Drives an event of several days over HTTP.

/** Adds a player for each name, and returns their ids under those names. */
export async function playersNamed(admin, ...names) {
  const ids = {};
  for (const name of names) ids[name] = (await admin.post('/players', { name })).id;
  return ids;
}

/** Wraps one day of an event. Players are given by id. */
export function aDay(admin, id) {
  const path = `/tournaments/${id}`;
  const day = {
    id,
    path,
    view: () => admin.get(path),
    do: (command, body) => admin.post(`${path}/${command}`, body),
    undo: ({ action_id }) => day.do('undo', { action_id }),
    /** Returns the problem that a command is refused with. */
    refusalOf: async (command, body) => (await admin.send('POST', `${path}/${command}`, body)).body,
    rowOf: async (player_id) => (await day.view()).players.find((row) => row.player_id === player_id),
    bust: (player_id, ...hitman_ids) => day.do('bust', { players: [{ player_id, hitman_ids }] }),
    /** Bags the stacks of `[player_id, chips]` pairs. */
    bag: (...stacks) => day.do('bag', { counts: stacks.map(([player_id, chips]) => ({ player_id, chips })) }),
    async startWith(...player_ids) {
      await day.do('buy-in-many', { player_ids });
      await day.do('clock/start');
    },
  };
  return day;
}

/** Creates an event, with flights 1A and 1B unless others are given. */
export async function anEvent(admin, config = {}, flights = ['1A', '1B']) {
  const created = await admin.post('/multi-day-events', {
    name: 'Main Event',
    template_id: 'standard',
    config,
    flights,
  });
  const path = `/multi-day-events/${created.id}`;
  const days = created.flight_ids.map((id) => aDay(admin, id));
  const [a, b] = days;
  return { ...created, path, flights: days, a, b, final: aDay(admin, created.final_id), page: () => admin.get(path) };
}
