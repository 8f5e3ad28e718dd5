import { Database } from 'bun:sqlite';
import { expect, test } from 'bun:test';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unpackFixture } from '../../../tests/fixtures/data-folders.ts';
import { sqlIn } from '../../../tests/kit/box.ts';
import { scratchFolder } from '../../../tests/kit/felt-process.ts';
import { withCopyOf } from '../backups/restore.ts';
import { READER_DIGEST } from '../journal/readability.ts';
import { Store } from '../store.ts';
import { verifyStore } from '../verify-store.ts';
import { presentVersionOf, STORED_KINDS, upgraded } from './versions.ts';

function anUpgradedFolder() {
  const folder = scratchFolder();
  unpackFixture(1, folder.path);
  new Store(folder.path).close();
  return folder;
}

/** Adds a row to the last tournament's journal, as a later release might. */
function append(folder, { command = 'announce', type = 'notices.posted', version }) {
  const events = JSON.stringify([{ type }]);
  sqlIn(
    folder,
    `INSERT INTO journal (action_id, tournament_id, seq, at_ms, command, events, checksum${version ? ', version' : ''})
     SELECT 'new', tournament_id, seq + 1, at_ms, '${command}', '${events}', ${Bun.hash.crc32(events)}${version ? `, ${version}` : ''}
     FROM journal WHERE tournament_id NOT NULL ORDER BY position DESC LIMIT 1`,
  );
}

function expectRefusal({ path }, cause) {
  const bytes = readFileSync(join(path, 'felt.db'));
  const message = `felt.db was written by a newer Felt: it holds ${cause}. Upgrade Felt to open it.`;
  expect(() => new Store(path)).toThrow(message);
  // This is how felt verify and felt restore begin.
  expect(() => withCopyOf(join(path, 'felt.db'), path, () => {})).toThrow(message);
  expect(readFileSync(join(path, 'felt.db')).equals(bytes)).toBe(true);
}

test.each([
  [{ type: 'ledger.doubled' }, 'the unknown event "ledger.doubled"'],
  [{ type: 'mystery' }, 'the unknown event "mystery"'],
  [{ command: 'mystery-bounty' }, 'the unknown command "mystery-bounty"'],
  [{ version: 3 }, 'version 3 of a journal row'],
])('a journal with a row of %j refuses the file', (row, cause) => {
  using folder = anUpgradedFolder();
  append(folder.path, row);
  expectRefusal(folder, cause);
});

test('a file of format 1 with an unknown event is refused before it is upgraded', () => {
  using folder = scratchFolder();
  unpackFixture(1, folder.path);
  append(folder.path, { type: 'ledger.doubled' });
  expectRefusal(folder, 'the unknown event "ledger.doubled"');
});

test.each(STORED_KINDS.filter((kind) => kind !== 'action'))('a newer value in %s refuses the file', (table) => {
  using folder = anUpgradedFolder();
  const newer = presentVersionOf(table) + 1;
  // Format 1 had no series.
  sqlIn(folder.path, "INSERT INTO series VALUES ('one', '{}', 1)");
  sqlIn(folder.path, `UPDATE ${table} SET json_version = ${newer}`);
  expectRefusal(folder, `version ${newer} of a row of ${table}`);
});

test("a newer release's clean stop does not spare its journal the check", () => {
  using folder = anUpgradedFolder();
  append(folder.path, { type: 'ledger.doubled' });
  function startAfterStopOf(reader_digest) {
    const { ino, size, ctimeNs } = statSync(join(folder.path, 'felt.db'), { bigint: true });
    writeFileSync(join(folder.path, 'felt.seal'), `${ino} ${size} ${ctimeNs} 0 ${reader_digest}`);
    new Store(folder.path).close();
  }
  expect(() => startAfterStopOf('a newer release')).toThrow('the unknown event "ledger.doubled"');
  // This release's own seal vouches for the journal, so that a start need not read it.
  expect(() => startAfterStopOf(READER_DIGEST)).not.toThrow();
});

test('every table with a json_version is a kind that can be upgraded', () => {
  using folder = anUpgradedFolder();
  const tables = sqlIn(
    folder.path,
    "SELECT one.name FROM sqlite_schema AS one, pragma_table_info(one.name) AS column WHERE column.name = 'json_version'",
  );
  expect(['action', ...tables.map(({ name }) => name)].sort()).toEqual(STORED_KINDS.toSorted());
});

test('a row of version 1 is upgraded by taking its text out, and one of the present version is left alone', () => {
  const first = { events: '[{"type":"points.adjusted","reason":"Dealt"}]', texts: [] };
  const second = { events: '[{"type":"points.adjusted","reason":"text:0"}]', texts: ['Dealt'] };
  expect([upgraded('action', 1, first), upgraded('action', 2, second)]).toEqual([second, second]);
});

test('the journal is append-only again after the upgrade', () => {
  using folder = anUpgradedFolder();
  using db = new Database(join(folder.path, 'felt.db'));
  expect(() => db.run("UPDATE journal SET events = '[]'")).toThrow('append-only');
});

test('verifying finds an action whose text is missing', () => {
  using folder = anUpgradedFolder();
  sqlIn(folder.path, 'DELETE FROM texts WHERE rowid = 1');
  const store = new Store(folder.path);
  const { faults } = verifyStore(store);
  store.close();
  expect(faults).toEqual([expect.stringContaining('the text that was typed into an action is missing')]);
});
