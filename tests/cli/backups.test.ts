import { expect, test } from 'bun:test';
import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sqlIn } from '../kit/box.ts';
import { Client } from '../kit/client.ts';
import { runFelt, serveFelt } from '../kit/felt-process.ts';
import { aBoxInPlay, refusedWith } from './box-in-play.ts';

function damageJournalIn(folder, file) {
  const [{ rootpage }] = sqlIn(folder, "SELECT rootpage FROM sqlite_schema WHERE name = 'journal'");
  const spoiled = readFileSync(join(folder, 'felt.db')).fill(0xa5, (rootpage - 1) * 4096, rootpage * 4096);
  writeFileSync(file, spoiled);
  return spoiled;
}

test('a backup made during play fills an empty folder, where the night is played to its end', async () => {
  await using box = await aBoxInPlay();
  const { players, money } = await box.admin.get(box.path);
  expect(box.run('backup', box.file).status).toBe(0);
  expect(box.run('verify')).toMatchObject({ status: 0, stdout: expect.stringContaining('1 tournament') });
  expect(statSync(box.file).mode & 0o077).toBe(0);

  const elsewhere = join(box.scratch.path, 'elsewhere');
  expect(runFelt(['restore', box.file, '--data', elsewhere]).status).toBe(0);
  await using felt = await serveFelt(elsewhere);
  const admin = await new Client(felt.address).signedInAs('Ada', '2468');
  expect(await admin.get(box.path)).toMatchObject({ players, money, clock: { state: 'paused' } });
  for (const player_id of box.player_ids.slice(1)) await admin.post(`${box.path}/bust`, { players: [{ player_id }] });
  expect((await admin.get(box.path)).status).toBe('completed');
});

test('a restore waits for the server to stop, and keeps what it replaces, down to the last action before a crash', async () => {
  await using box = await aBoxInPlay();
  box.run('backup', box.file);
  await box.admin.post('/players', { name: 'Latecomer' });
  expect(box.run('restore', box.file)).toMatchObject(refusedWith('already running'));
  await box.felt.stop('SIGKILL');
  const [, kept_in] = /kept in (.*)\.\n/.exec(box.run('restore', box.file).stdout);
  const players = 'SELECT count(*) AS count FROM players';
  expect([sqlIn(box.data, players), sqlIn(kept_in, players)]).toEqual([[{ count: 3 }], [{ count: 4 }]]);
});

test('a damaged, cut-off, newer or foreign file is not restored, and the folder stays as it was', async () => {
  await using box = await aBoxInPlay();
  await box.felt.stop();
  const sound = readFileSync(join(box.data, 'felt.db'));
  const newer = Buffer.from(sound);
  newer.writeInt32BE(99, 60);
  for (const [bytes, words] of [
    [damageJournalIn(box.data, box.file), 'is damaged'],
    [sound.subarray(0, sound.length / 2), 'is damaged'],
    [newer, 'newer Felt'],
    ['name,email\nAnn,\n', 'not a database'],
    ['', 'is empty'],
  ]) {
    writeFileSync(box.file, bytes);
    expect(box.run('restore', box.file)).toMatchObject(refusedWith(words));
  }
  expect(readFileSync(join(box.data, 'felt.db')).equals(sound)).toBe(true);
  expect(readdirSync(box.data).filter((name) => !name.startsWith('felt.'))).toEqual([]);
});

test('a data file that is damaged in the middle is refused by serve, verify and backup, and left untouched', async () => {
  await using box = await aBoxInPlay();
  await box.felt.stop();
  const file = join(box.data, 'felt.db');
  const spoiled = damageJournalIn(box.data, file);
  for (const command of [['serve', '--host', '127.0.0.1', '--port', '0'], ['verify'], ['backup', box.file]])
    expect(box.run(...command)).toMatchObject(refusedWith('is damaged'));
  expect(readFileSync(file).equals(spoiled)).toBe(true);
});

test('verify and a start find a changed price that SQLite itself sees nothing wrong with', async () => {
  await using box = await aBoxInPlay();
  await box.felt.stop();
  const file = join(box.data, 'felt.db');
  writeFileSync(file, readFileSync(file, 'latin1').replaceAll('"price":5000', '"price":6000'), 'latin1');
  for (const command of [['verify'], ['serve', '--host', '127.0.0.1', '--port', '0']])
    expect(box.run(...command)).toMatchObject(refusedWith('journal has changed'));
});

test('verify replays each tournament, and finds one whose line in the list is wrong', async () => {
  await using box = await aBoxInPlay();
  await box.felt.stop();
  sqlIn(box.data, 'UPDATE listings SET prize_pool = 1');
  expect(box.run('verify')).toMatchObject(refusedWith(`Tournament ${box.id}`));
});

test('verify finds a change to any row or column of a table that is derived from the journal', async () => {
  await using box = await aBoxInPlay();
  for (const player_id of box.player_ids.slice(1))
    await box.admin.post(`${box.path}/bust`, { players: [{ player_id }] });
  await box.felt.stop();
  const sound = readFileSync(join(box.data, 'felt.db'));
  for (const [change, words] of [
    ['UPDATE appearances SET prize = prize + 1 WHERE place = 1', "players' results differ"],
    ['UPDATE appearances SET at_ms = 0', "players' results differ"],
    ['DELETE FROM appearances WHERE place = 3', "players' results differ"],
    [`INSERT INTO appearances (tournament_id, player_id, at_ms) VALUES ('${box.id}', 'x', 1)`, 'results differ'],
    ["UPDATE listings SET name = 'Saturday'", 'line in the list differs'],
    ['UPDATE listings SET season_reserve = 500', 'line in the list differs'],
    ['DELETE FROM receipts WHERE number = 3', 'receipt numbers differ'],
    [
      'INSERT INTO receipts SELECT 99, action_id FROM journal WHERE position = 1',
      'The venue: its receipt numbers differ',
    ],
    ["INSERT INTO player_search (player_search, rowid, words) VALUES ('delete', 1, 'ann')", "index of players' names"],
  ]) {
    for (const part of ['-wal', '-shm']) rmSync(join(box.data, `felt.db${part}`), { force: true });
    writeFileSync(join(box.data, 'felt.db'), sound);
    sqlIn(box.data, change);
    expect(box.run('verify'), change).toMatchObject(refusedWith(words));
  }
});

test('a backup writes over an earlier backup, and over nothing else', async () => {
  await using box = await aBoxInPlay();
  expect([box.run('backup', box.file).status, box.run('backup', box.file).status]).toEqual([0, 0]);
  writeFileSync(box.file, 'The accounts');
  expect(box.run('backup', box.file)).toMatchObject(refusedWith('not an earlier backup'));
  for (const name of ['felt.db', 'felt.lock'])
    expect(box.run('backup', join(box.data, name))).toMatchObject(refusedWith('own file'));
});

test('verify says in one line that it has nowhere to put its copy', async () => {
  await using box = await aBoxInPlay();
  const { stderr } = runFelt(['verify', '--data', box.data], { env: { TMPDIR: box.file } });
  expect(stderr).toMatch(/^Cannot write to .*\n$/);
});

test('a backup is not written over a data file that was put aside, nor beside the log of one', async () => {
  await using box = await aBoxInPlay();
  copyFileSync(join(box.data, 'felt.db'), box.file);
  expect(box.run('backup', box.file)).toMatchObject(refusedWith('not an earlier backup'));
  rmSync(box.file);
  copyFileSync(join(box.data, 'felt.db-wal'), `${box.file}-wal`);
  expect(box.run('backup', box.file)).toMatchObject(refusedWith('belongs to a data file'));
});

test('a backup with one changed digit is refused, even where everything still adds up', async () => {
  await using box = await aBoxInPlay();
  box.run('backup', box.file);
  const downloaded = Buffer.from((await box.admin.send('GET', '/backup')).body);
  await box.felt.stop();
  for (const sound of [readFileSync(box.file, 'latin1'), downloaded.toString('latin1')]) {
    writeFileSync(box.file, sound, 'latin1');
    expect(box.run('verify', box.file).status).toBe(0);
    writeFileSync(box.file, sound.replaceAll(/"chips":[1-8]/g, '"chips":9'), 'latin1');
    for (const command of ['verify', 'restore'])
      expect(box.run(command, box.file)).toMatchObject(refusedWith('journal has changed'));
  }
});
