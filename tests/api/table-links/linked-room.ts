// Starts a night of two tables, each with a link. Tables are known by their numbers, from 1.
import { aServer } from '../../kit/box.ts';
import { tablesOf } from '../../kit/config.ts';
import { aDay } from '../../kit/multi-day.ts';

export const SURNAME = 'Zabrowski';
const SEATED = [
  ['Ann', 'Bob', 'Cy'],
  ['Di', 'Ed', 'Flo'],
];

/** Wraps a table's link, as the phone that has scanned it. */
export function aTable(client, key) {
  const path = `/table/${key}`;
  return {
    key,
    path,
    view: () => client.get(path),
    report: (body) => client.post(`${path}/reports`, body),
    /** Returns `{status, body, headers}`, whatever the status. */
    send: (body, headers) => client.send('POST', `${path}/reports`, body, headers),
  };
}

/** Gives each open table that has none a link, and returns them all. */
export async function linkTables(box, night) {
  await night.do('table-links/make');
  const { items } = await box.admin.get(`${night.path}/table-links`);
  return items.map(({ key, table_id }) => ({ ...aTable(box.client(), key), table_id }));
}

/** Declare it with `await using`. Ann, Bob and Cy have the first three seats of `one`, and Di, Ed and Flo those of `two`. */
export async function aLinkedRoom(config = {}) {
  const box = await aServer();
  const { id } = await box.admin.tournamentWith([], { tables: tablesOf(6, 6), ...config });
  const night = aDay(box.admin, id);
  const [one, two] = await linkTables(box, night);
  const ids = {};
  for (const [index, { table_id }] of [one, two].entries())
    for (const [at, name] of SEATED[index].entries()) {
      ids[name] = (await box.admin.post('/players', { name: `${name} ${SURNAME}` })).id;
      await night.do('buy-in', { player_id: ids[name], table_id, seat: at + 1 });
    }
  await night.do('clock/start');
  const { public_key } = await night.view();
  return {
    box,
    night,
    one,
    two,
    ids,
    public_key,
    accept: ({ id: report_id }) => night.do('report/accept', { report_id }),
    journalLength: () => box.store.journal.lastPosition(),
    [Symbol.asyncDispose]: () => box[Symbol.asyncDispose](),
  };
}

export function verdictOf({ status, body }) {
  return [status, body.code];
}
