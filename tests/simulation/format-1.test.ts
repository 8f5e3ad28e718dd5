import { Database } from 'bun:sqlite';
import { expect, test } from 'bun:test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { accepted } from '../../src/rules/core/refusal.ts';
import { backUp, backupDirOf } from '../../src/store/backups/backups.ts';
import { restoreDataFile } from '../../src/store/backups/restore.ts';
import { backupsIn } from '../../src/store/files/backup-files.ts';
import { inspectDataFile } from '../../src/store/files/data-file.ts';
import { openBox, unpackFixture } from '../fixtures/data-folders.ts';
import { EXTRAS, unpackBox } from '../fixtures/extras.ts';
import { auditFolder } from '../kit/audit.ts';
import { sqlIn } from '../kit/box.ts';
import { scratchFolder } from '../kit/felt-process.ts';

const idOf = (folder, table, name) => sqlIn(folder, `SELECT id FROM ${table} WHERE name LIKE '${name}%'`)[0].id;

function bytesIn(folder, pattern) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => pattern.test(path));
  return paths.map((path) => readFileSync(join(folder, path), 'latin1')).join();
}

function expectReceiptsOfFormat1(folder) {
  using box = openBox(folder);
  const tournaments = sqlIn(folder, 'SELECT id FROM listings ORDER BY rowid').map(({ id }) => box.find(id));
  const receipts = tournaments.flatMap((tournament) => box.venue.books.receipts.ofTournament(tournament).reverse());
  const lines = readFileSync(join(EXTRAS, 'receipts.jsonl'), 'utf8').trim().split('\n');
  expect(JSON.parse(JSON.stringify(receipts))).toMatchObject(lines.map((line) => JSON.parse(line)));
  expect(sqlIn(folder, `SELECT position FROM journal WHERE events LIKE '%"item"%'`)).toEqual([]);
}

test('a folder of format 1 opens with the receipts that it issued', () => {
  using folder = scratchFolder();
  unpackFixture(1, folder.path);
  expectReceiptsOfFormat1(folder.path);
});

test('a backup of format 1 is restored with the receipts that it issued', () => {
  using folder = scratchFolder();
  unpackFixture(1, folder.path);
  openBox(folder.path)[Symbol.dispose]();
  const [before_upgrade] = backupsIn(backupDirOf(folder.path));
  expect(inspectDataFile(before_upgrade.path, 'integrity_check')).toBe(1);
  using other = scratchFolder();
  restoreDataFile(before_upgrade.path, other.path, () => {});
  expectReceiptsOfFormat1(other.path);
});

test('the upgrade moves text out of the journal, and erases the reasons of players who were erased before it', () => {
  using folder = scratchFolder();
  unpackBox('main', folder.path);
  using box = openBox(folder.path);
  expect(JSON.stringify(sqlIn(folder.path, 'SELECT * FROM journal'))).not.toMatch(/Zeb|Annual|Last week|Table 1/);
  expect(box.find(idOf(folder.path, 'listings', 'Zebedee'))).toMatchObject({
    name: 'Zebedee Quill’s Annual Rebuy',
    notices: { announcements: [{ text: 'Happy birthday, Zebedee Quill!' }] },
  });
  expect(bytesIn(folder.path, /^felt\.db/)).not.toContain('Yorick');
  expect(inspectDataFile(join(folder.path, 'felt.db'), 'integrity_check')).toBe(2);
  auditFolder(folder.path);
});

test('an erasure reaches the backup from before the upgrade, which stays in format 1 and can be restored', () => {
  using folder = scratchFolder();
  unpackBox('main', folder.path);
  using box = openBox(folder.path);
  const [before_upgrade] = backupsIn(backupDirOf(folder.path));
  accepted(box.venue.eraser.erase(box.origin(), idOf(folder.path, 'players', 'Zebedee')));
  backUp(folder.path, 'play', Date.now());
  expect(bytesIn(folder.path, /\.db/)).not.toMatch(/zebedee|quill|Zeb brought|yorick/i);
  expect(inspectDataFile(before_upgrade.path, 'integrity_check')).toBe(1);
  using old = new Database(before_upgrade.path);
  expect(() => old.run("UPDATE journal SET events = '[]'")).toThrow('append-only');

  using other = scratchFolder();
  restoreDataFile(before_upgrade.path, other.path, () => {});
  using restored = openBox(other.path);
  expect(restored.find(idOf(other.path, 'listings', '%Rebuy')).name).toBe('[erased]’s Annual Rebuy');
  auditFolder(other.path);
});

test('a file is not upgraded under an older Felt that is still serving from it', () => {
  using folder = scratchFolder();
  unpackBox('main', folder.path);
  using older = new Database(join(folder.path, 'felt.db'));
  older.query('SELECT * FROM box').all();
  expect(() => openBox(folder.path)).toThrow('Stop the older Felt first.');
  expect(older.query('PRAGMA user_version').values()).toEqual([[1]]);
});

test('the upgrade gives nobody credit, though it finds debts and winnings that nobody marked as paid', () => {
  using folder = scratchFolder();
  unpackFixture(1, folder.path);
  using box = openBox(folder.path);
  const rows = box.store.player_accounts.rows();
  expect([rows.some(({ owed }) => owed > 0), rows.some(({ unpaid_winnings }) => unpaid_winnings > 0)]).toEqual([
    true,
    true,
  ]);
  expect(sqlIn(folder.path, "SELECT * FROM ledger_entries WHERE account_kind = 'credit'")).toEqual([]);
});
