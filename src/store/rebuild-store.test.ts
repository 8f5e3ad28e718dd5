import { expect, test } from 'bun:test';
import { join } from 'node:path';
import { openBox, unpackFixture } from '../../tests/fixtures/data-folders.ts';
import { readingsOf } from '../../tests/fixtures/readings.ts';
import { auditFolder } from '../../tests/kit/audit.ts';
import { anOrigin, aServer, aVenue, sqlIn } from '../../tests/kit/box.ts';
import { aFee, rakeOf } from '../../tests/kit/config.ts';
import { scratchFolder } from '../../tests/kit/felt-process.ts';
import { importSaveFile, THREE_NAMES } from '../../tests/kit/import-save-file.ts';
import { replicate } from '../../tests/kit/replica.ts';
import { aSaveFile } from '../../tests/kit/save-file.ts';
import { nameTills, openTill } from '../../tests/kit/tills.ts';
import { prepareRestored } from '../cli/prepare-restored.ts';
import { restoreDataFile } from './backups/restore.ts';
import { copyDataFile } from './files/data-file.ts';
import { rebuildStore } from './rebuild-store.ts';
import { Store } from './store.ts';
import { verifyStore } from './verify-store.ts';

const first = (table, key) => `WHERE (${key}) IN (SELECT ${key} FROM ${table} LIMIT 1)`;
const [ENTRY, TOTAL] = ['at_ms, position, line', 'tournament_id, account_kind, owner_id, currency, purpose'];

/** For each derived table: a statement that leaves a row missing, one that adds a row, and one that changes a row. */
const DAMAGE = {
  listings: [
    `DELETE FROM listings ${first('listings', 'id')}`,
    "INSERT INTO listings (id, public_key, name, status, currency, created_at_ms, field_size, players_left, prize_pool, season_id, season_reserve, reserve_paid, winner_id, ended_at_ms, words) VALUES ('x', 'x', 'Ghost', 'completed', 'EUR', 0, 0, 0, 0, NULL, 0, 0, NULL, 0, ' ghost')",
    `UPDATE listings SET prize_pool = prize_pool + 1, currency = 'XXX' ${first('listings', 'id')}`,
  ],
  event_days: [
    `DELETE FROM event_days ${first('event_days', 'tournament_id')}`,
    "INSERT INTO event_days VALUES ('x', 'x', 0)",
    `UPDATE event_days SET event_id = 'y' ${first('event_days', 'tournament_id')}`,
  ],
  appearances: [
    `DELETE FROM appearances ${first('appearances', 'rowid')}`,
    "INSERT INTO appearances (tournament_id, player_id, at_ms) SELECT id, 'x', 1 FROM listings LIMIT 1",
    `UPDATE appearances SET points = points + 1 ${first('appearances', 'rowid')}`,
  ],
  night_results: [
    `DELETE FROM night_results ${first('night_results', 'tournament_id')}`,
    "INSERT INTO night_results VALUES ('x', '[]', '[]', '[]', '[]', '[]')",
    `UPDATE night_results SET points = '[1]' ${first('night_results', 'tournament_id')}`,
  ],
  knockouts: [
    `DELETE FROM knockouts ${first('knockouts', 'tournament_id, hitman_id, victim_id')}`,
    "INSERT INTO knockouts SELECT id, 'x', 'y', 1 FROM listings LIMIT 1",
    `UPDATE knockouts SET times = times + 1 ${first('knockouts', 'tournament_id, hitman_id, victim_id')}`,
  ],
  penalties: [
    `DELETE FROM penalties ${first('penalties', 'id')}`,
    "INSERT INTO penalties SELECT 'x', id, 'x', 1, 1, 'warning', 0, 0, NULL FROM listings LIMIT 1",
    `UPDATE penalties SET length = length + 1 ${first('penalties', 'id')}`,
  ],
  receipts: [
    'DELETE FROM receipts WHERE number = (SELECT max(number) FROM receipts)',
    'INSERT INTO receipts SELECT 9999999999, action_id FROM receipts LIMIT 1',
    'UPDATE receipts SET action_id = (SELECT action_id FROM journal WHERE position = 1) WHERE number = 1',
  ],
  receipt_prints: [
    `DELETE FROM receipt_prints ${first('receipt_prints', 'number')}`,
    'INSERT INTO receipt_prints VALUES (9999999999, 1)',
    `UPDATE receipt_prints SET prints = prints + 1 ${first('receipt_prints', 'number')}`,
  ],
  ledger_entries: [
    `DELETE FROM ledger_entries ${first('ledger_entries', ENTRY)}`,
    `INSERT INTO ledger_entries SELECT at_ms, position, 99, ${TOTAL}, 5 FROM ledger_entries LIMIT 1`,
    `UPDATE ledger_entries SET amount = amount + 1 ${first('ledger_entries', ENTRY)}`,
  ],
  ledger_totals: [
    `DELETE FROM ledger_totals ${first('ledger_totals', TOTAL)}`,
    "INSERT INTO ledger_totals SELECT id, 'season_reserve', 'x', 'EUR', 'held_back', 5 FROM listings LIMIT 1",
    `UPDATE ledger_totals SET amount = amount + 1 ${first('ledger_totals', TOTAL)}`,
  ],
  ledger_balances: [
    `DELETE FROM ledger_balances ${first('ledger_balances', 'account_kind, owner_id')}`,
    "INSERT INTO ledger_balances VALUES ('credit', 'x', 'EUR', 5)",
    "UPDATE ledger_balances SET amount = amount + 1 WHERE account_kind = 'outside'",
  ],
  ledger_kinds: [
    `DELETE FROM ledger_kinds ${first('ledger_kinds', 'currency, account_kind')}`,
    "INSERT INTO ledger_kinds VALUES ('XXX', 'credit', 5)",
    "UPDATE ledger_kinds SET amount = amount + 1 WHERE account_kind = 'outside'",
  ],
  money_lines: [
    `DELETE FROM money_lines ${first('money_lines', ENTRY)}`,
    `INSERT INTO money_lines SELECT at_ms, position, 99, '', NULL, NULL, 'x', 1, 'EUR', 'credit', 'deposit', 'cash', 5, NULL, 0, 0, NULL
     FROM money_lines LIMIT 1`,
    `UPDATE money_lines SET amount = amount + 1 ${first('money_lines', ENTRY)}`,
  ],
  money_totals: [
    "DELETE FROM money_totals WHERE method = 'cash'",
    "INSERT INTO money_totals VALUES ('XXX', 'cash', 5)",
    `UPDATE money_totals SET amount = amount + 1 ${first('money_totals', 'currency, method')}`,
  ],
  postings: [
    `DELETE FROM postings ${first('postings', 'posting_id')}`,
    "INSERT INTO postings VALUES ('x', 1)",
    `UPDATE postings SET standing = standing + 1 ${first('postings', 'posting_id')}`,
  ],
  shifts: [
    `DELETE FROM shifts ${first('shifts', 'id')}`,
    "INSERT INTO shifts VALUES ('x', 'x', 1, NULL, 'EUR', 0, 0, 0, NULL, '[]')",
    `UPDATE shifts SET float = float + 1 ${first('shifts', 'id')}`,
  ],
  shift_moves: [
    `DELETE FROM shift_moves ${first('shift_moves', 'shift_id, move_id')}`,
    "INSERT INTO shift_moves VALUES ('x', 'x', 1, 'EUR', 5)",
    `UPDATE shift_moves SET amount = amount + 1 ${first('shift_moves', 'shift_id, move_id')}`,
  ],
  shift_choices: [
    `DELETE FROM shift_choices ${first('shift_choices', 'operator_id, position')}`,
    "INSERT INTO shift_choices VALUES ('x', 1, 0, NULL)",
    `UPDATE shift_choices SET at_ms = at_ms + 1 ${first('shift_choices', 'operator_id, position')}`,
  ],
  // Both columns are the key, so a row can't be changed without becoming another.
  shift_actions: [
    `DELETE FROM shift_actions ${first('shift_actions', 'shift_id, position')}`,
    "INSERT INTO shift_actions VALUES ('x', 1)",
  ],
  count_changes: [
    `DELETE FROM count_changes ${first('count_changes', 'till_id, position')}`,
    "INSERT INTO count_changes VALUES ('x', 1, 'EUR', 1, NULL, 'count', 5, 1)",
    `UPDATE count_changes SET amount = amount + 1 ${first('count_changes', 'till_id, position')}`,
  ],
  sold_terms: [
    `DELETE FROM sold_terms ${first('sold_terms', 'player_id, posting_id')}`,
    "INSERT INTO sold_terms VALUES ('x', 'x', 'x', '2026-01-01', '2026-12-31', NULL)",
    `UPDATE sold_terms SET last_day = '2099-12-31' ${first('sold_terms', 'player_id, posting_id')}`,
  ],
  season_marks: [
    `DELETE FROM season_marks ${first('season_marks', 'tournament_id')}`,
    'INSERT INTO season_marks SELECT id, 1, 0, 0 FROM listings WHERE id NOT IN (SELECT tournament_id FROM season_marks) LIMIT 1',
    `UPDATE season_marks SET is_final = 1 ${first('season_marks', 'tournament_id')}`,
  ],
  tickets: [
    `DELETE FROM tickets ${first('tickets', 'ticket_id')}`,
    "INSERT INTO tickets SELECT 'x', id, 0, 'x', 'EUR', 5, NULL, NULL FROM listings LIMIT 1",
    `UPDATE tickets SET value = value + 1 ${first('tickets', 'ticket_id')}`,
  ],
  ticket_steps: [
    `DELETE FROM ticket_steps ${first('ticket_steps', 'ticket_id, step_id')}`,
    "INSERT INTO ticket_steps (ticket_id, step_id, position, kind, player_id) VALUES ('x', 'x', 1, 'cashed', 'x')",
    `UPDATE ticket_steps SET player_id = 'y' ${first('ticket_steps', 'ticket_id, step_id')}`,
  ],
};
const WAYS = ['missing', 'extra', 'changed'];
const DAMAGE_BY_CASE = Object.entries(DAMAGE).flatMap(([table, statements]) =>
  statements.map((sql, index) => [table, WAYS[index], sql]),
);

/** Every row of every table, derived or not. */
function contentsOf(folder) {
  const tables = sqlIn(folder, "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table'");
  const rowsOf = (name) => sqlIn(folder, `SELECT * FROM ${name}`).map((row) => JSON.stringify(row));
  return Object.fromEntries(tables.map(({ name }) => [name, rowsOf(name).sort()]));
}

/** Damages every derived table at once, and expects a rebuild to bring back every row of the file. */
function expectRebuildMends(store) {
  const before = contentsOf(store.folder);
  expect(verifyStore(store).faults).toEqual([]);
  for (const [, , sql] of DAMAGE_BY_CASE) sqlIn(store.folder, sql);
  const { faults, mendable } = verifyStore(store);
  for (const table of Object.keys(DAMAGE)) expect(faults.join()).toContain(`rows of ${table}:`);
  expect(mendable).toBe(faults.length);
  rebuildStore(store);
  expect(verifyStore(store).faults).toEqual([]);
  expect(contentsOf(store.folder)).toEqual(before);
}

/** A venue with a reserve paid into a final, a merge, an erasure, a replaced import, tickets, an event, a skipped block and a queued receipt. */
async function aBusyVenue() {
  const box = await aServer();
  const { admin } = box;
  const { season_id } = await importSaveFile(box, { order: THREE_NAMES });
  const second = aSaveFile({ order: ['Bob', 'Ann', 'Di'] });
  const { earlier } = await admin.post('/imports/tdt/preview', second);
  await admin.post(`/imports/tdt/replace?tournament_id=${earlier.tournament_id}&seen_seq=${earlier.seq}`, second);

  const config = { season_id, counts_double: true, buy_in: aFee(1000, { rake: rakeOf({ season_reserve: 100 }) }) };
  const played = await admin.tournamentWith(['Zebedee Quill', 'Flo', 'Gus'], config, 'Zebedee Quill Memorial');
  await admin.post(`${played.path}/clock/start`);
  for (const player_id of played.player_ids)
    await admin.post(`${played.path}/penalty/give`, { player_id, unit: 'rounds', reason: 'Shouted at Zebedee Quill' });
  for (const player_id of played.player_ids.slice(1))
    await admin.post(`${played.path}/bust`, { players: [{ player_id }] });
  const final = await admin.tournamentWith(['Florence', 'Hal'], config, 'Final');
  await admin.post(`${final.path}/pay-reserve`, { amount: 350 });
  for (const { path } of [played, final]) await admin.post(`${path}/count-cash`, { counted: 2500 });
  await admin.post(`/players/${played.player_ids[1]}/merge`, { into_id: final.player_ids[0] });
  await admin.post(`/players/${played.player_ids[0]}/erase`);
  await admin.post('/membership-kinds', { name: 'Full', price: 2000, period: { months: 12 } });
  for (const id of final.player_ids) {
    const [number] = (await admin.post(`/players/${id}/membership/dues`)).receipt_numbers;
    await admin.post(`/receipts/${number}/print`, { on: 'browser' });
  }
  const satellite = await admin.tournamentWith(['Ida', 'Jo', 'Kit'], {
    buy_in: aFee(1000),
    payouts: { ticket_value: 1500 },
  });
  await admin.post(`${satellite.path}/clock/start`);
  await admin.post(`${satellite.path}/bust`, { players: [{ player_id: satellite.player_ids[0] }] });
  const [given, cashed] = (await admin.get('/tickets')).items;
  await admin.post(`/tickets/${given.id}/transfer`, { player_id: satellite.player_ids[0] });
  await admin.post(`${final.path}/buy-in`, { player_id: satellite.player_ids[0], method: 'ticket' });
  await admin.post(`/tickets/${cashed.id}/cash`, { method: 'card' });
  await admin.post('/multi-day-events', { name: 'Main', template_id: 'standard', flights: ['1A'] });
  for (const id of await nameTills(admin, 'Front', 'Bar'))
    await (await openTill(admin, id)).do('top-up', { amount: 500 });
  box.store.receipt_numbers.skipTo(20_000);
  box.sql("INSERT INTO papers VALUES (1, 2, 'unconfirmed')");

  const players = final.player_ids.map((id) => `/players/${id}`);
  const paths = [
    '/tournaments',
    '/tournaments?q=fin',
    '/multi-day-events',
    '/reserve',
    `/seasons/${season_id}`,
    '/players?q=f',
    '/tickets?list=used',
    ...players,
  ];
  return Object.assign(box, { final, readApi: () => Promise.all(paths.map((path) => admin.get(path))) });
}

test('every derived table has its cases of damage here', () => {
  using box = aVenue();
  expect(box.store.projections.flatMap(({ tables }) => tables.map(({ name }) => name))).toEqual(Object.keys(DAMAGE));
});

test.each(WAYS)(
  'verify names a row of each table that is %s and changes nothing, and a rebuild mends it',
  async (way) => {
    await using box = await aBusyVenue();
    const [api, contents] = [await box.readApi(), contentsOf(box.folder)];
    for (const [table, , sql] of DAMAGE_BY_CASE.filter(([, own_way]) => own_way === way)) {
      box.sql(sql);
      const damaged = contentsOf(box.folder);
      expect(verifyStore(box.store), sql).toMatchObject({
        faults: [expect.stringContaining(`rows of ${table}: 1 ${way}`)],
        mendable: 1,
      });
      expect(contentsOf(box.folder), sql).toEqual(damaged);
      rebuildStore(box.store);
      expect([verifyStore(box.store).faults, contentsOf(box.folder)], sql).toEqual([[], contents]);
      expect(await box.readApi(), sql).toEqual(api);
    }
    expect(JSON.stringify(contentsOf(box.folder))).not.toMatch(/zebedee|quill/i);
    expect(box.store.receipt_numbers.next()).toBe(20_001);
  },
);

test("a replica's folder has the same derived tables as the main box's, and can be rebuilt", async () => {
  await using main = await aBusyVenue();
  using replica = aVenue();
  replicate(main, replica);
  for (const table of Object.keys(DAMAGE))
    expect(contentsOf(replica.folder)[table]).toEqual(contentsOf(main.folder)[table]);
  expectRebuildMends(replica.store);
});

test('a restored backup can be rebuilt, and keeps its new block of receipt numbers', async () => {
  await using box = await aBusyVenue();
  using scratch = scratchFolder();
  const [file, folder] = [join(box.folder, 'backup.db'), scratch.path];
  copyDataFile(join(box.folder, 'felt.db'), file);
  restoreDataFile(file, folder, (trial) => prepareRestored({ file, trial, folder }, box.venue.system));
  const store = new Store(folder);
  expectRebuildMends(store);
  expect(store.receipt_numbers.next()).toBeGreaterThan(30_000);
  store.close();
});

test.each([1, 2])('a folder of format %d can be rebuilt, and reads as it did', (format) => {
  using folder = scratchFolder();
  unpackFixture(format, folder.path);
  using box = openBox(folder.path);
  const before = readingsOf(box);
  expectRebuildMends(box.store);
  expect(readingsOf(box)).toEqual(before);
});

test("the upgrade from format 1 doesn't hide damage that the file had", () => {
  using folder = scratchFolder();
  unpackFixture(1, folder.path);
  sqlIn(folder.path, DAMAGE.appearances[0]);
  const store = new Store(folder.path);
  expect(verifyStore(store).faults).toEqual([
    expect.stringContaining('rows of appearances: 1 missing'),
    // The upgrade packs each night's results from the appearances that the file has.
    expect.stringContaining('rows of night_results: 1 changed'),
  ]);
  store.close();
});

test('a journal that cannot be replayed is not rebuilt from, and nothing changes', async () => {
  await using box = await aBusyVenue();
  box.sql(`DELETE FROM texts WHERE tournament_id = '${box.final.id}'`);
  const before = contentsOf(box.folder);
  expect(verifyStore(box.store)).toMatchObject({ faults: [expect.stringContaining(box.final.id)], mendable: 0 });
  expect(() => rebuildStore(box.store)).toThrow('Nothing has been changed.');
  expect(contentsOf(box.folder)).toEqual(before);
});

test('a receipt number that was issued again after its row was lost is reported, and does not stop a rebuild', () => {
  using box = aVenue();
  const tournament = box.aRunningClock({});
  box.sql(DAMAGE.receipts[0]);
  tournament.do('buy-in', { player_id: box.venue.players.add(anOrigin(), { name: 'Cy' }).id });
  rebuildStore(box.store);
  expect(verifyStore(box.store)).toMatchObject({ faults: [expect.stringContaining('2 is used twice')], mendable: 0 });
  expect(box.store.receipt_numbers.next()).toBe(3);
});

test('a reserve that format 1 let go below zero opens as it was, verifies, and can fall no further', () => {
  using folder = scratchFolder();
  unpackFixture(1, folder.path);
  const [{ id, season_id, currency }] = sqlIn(
    folder.path,
    "SELECT * FROM listings WHERE season_id NOT NULL AND season_reserve > 0 AND status = 'completed'",
  );
  const events = JSON.stringify([{ type: 'prizes.reserve_paid', action_id: 'overdraft', amount: 1_000_000 }]);
  const [{ final_id }] = sqlIn(folder.path, "SELECT id AS final_id FROM listings WHERE status = 'running'");
  sqlIn(
    folder.path,
    `INSERT INTO journal (action_id, tournament_id, seq, at_ms, command, events, checksum)
     SELECT 'overdraft', tournament_id, max(seq) + 1, max(at_ms), 'pay-reserve', '${events}', ${Bun.hash.crc32(events)}
     FROM journal WHERE tournament_id = '${final_id}'`,
  );
  sqlIn(
    folder.path,
    `UPDATE listings SET reserve_paid = reserve_paid + 1000000, prize_pool = prize_pool + 1000000 WHERE id = '${final_id}'`,
  );
  const sums = `SELECT sum(season_reserve) AS held, sum(reserve_paid) AS paid FROM listings WHERE season_id = '${season_id}'`;
  const [{ held, paid }] = sqlIn(folder.path, sums);
  expect(paid).toBeGreaterThan(held);

  const store = new Store(folder.path);
  expect([store.ledger.reserveOf(season_id), verifyStore(store).faults]).toEqual([[{ currency, held, paid }], []]);
  store.close();
  using box = openBox(folder.path);
  const [admin] = box.venue.access.staff.all().filter(({ role }) => role === 'admin');
  const perform = (name, input) => box.runCommand(id, name, input, box.origin(admin.id));
  const [payment_id] = box.find(id).ledger.keys();
  expect(perform('edit-payment', { payment_id, rake: [] }).code).toBe('reserve_short');
  expect(perform('announce', { text: 'Hello' }).command).toBe('announce');
  auditFolder(folder.path);
});

/** Takes a row out of a format 1 journal, as salvaging a damaged file can. */
function loseRow(folder, condition) {
  const triggers = sqlIn(folder, "SELECT name, sql FROM sqlite_schema WHERE type = 'trigger' AND tbl_name = 'journal'");
  for (const { name } of triggers) sqlIn(folder, `DROP TRIGGER ${name}`);
  sqlIn(folder, `DELETE FROM journal WHERE position = (SELECT max(position) FROM journal WHERE ${condition})`);
  for (const { sql } of triggers) sqlIn(folder, sql);
}

test('a format 1 final that cannot be replayed keeps what it took from the reserve, which is not paid out twice', () => {
  using folder = scratchFolder();
  unpackFixture(1, folder.path);
  const [{ id, season_id }] = sqlIn(folder.path, 'SELECT * FROM listings WHERE reserve_paid > 0');
  const reserve = sqlIn(
    folder.path,
    `SELECT currency, sum(season_reserve) AS held, sum(reserve_paid) AS paid FROM listings WHERE season_id = '${season_id}'`,
  );
  loseRow(folder.path, `tournament_id = '${id}' AND seq = 1`);
  const store = new Store(folder.path);
  expect(store.ledger.reserveOf(season_id)).toEqual(reserve);
  expect(verifyStore(store)).toMatchObject({
    faults: expect.arrayContaining([expect.stringContaining(id)]),
    mendable: 0,
  });
  store.close();
});

test('a format 1 tournament that has lost a row and can still be replayed plays on after the upgrade', () => {
  using folder = scratchFolder();
  unpackFixture(1, folder.path);
  const [{ id }] = sqlIn(folder.path, "SELECT id FROM listings WHERE status = 'running' AND season_reserve > 0");
  const last_seq = `(SELECT max(seq) FROM journal WHERE tournament_id = '${id}')`;
  loseRow(folder.path, `tournament_id = '${id}' AND command LIKE 'clock/%' AND seq < ${last_seq}`);
  using box = openBox(folder.path);
  const [admin] = box.venue.access.staff.all().filter(({ role }) => role === 'admin');
  expect(box.runCommand(id, 'announce', { text: 'Hello' }, box.origin(admin.id)).command).toBe('announce');
  expect(verifyStore(box.store).faults).toContain(`Tournament ${id}: an action is missing.`);
});
