import { expect, test } from 'bun:test';
import { join } from 'node:path';
import { SETTINGS } from '../kit/box.ts';
import { Client } from '../kit/client.ts';
import { runFelt, scratchFolder, serveFelt } from '../kit/felt-process.ts';
import { sampleSaveFile } from '../kit/import-save-file.ts';
import { aSaveFile } from '../kit/save-file.ts';

test('a spreadsheet is imported once its question is answered by a flag, and can be taken back', async () => {
  using data = scratchFolder();
  await using felt = await serveFelt(data.path);
  await new Client(felt.address).post('/setup', {
    key: felt.setup_key,
    venue: SETTINGS,
    admin: { name: 'Ada', pin: '2468' },
  });
  await felt.stop();
  using files = scratchFolder();
  const path = join(files.path, 'results.csv');
  await Bun.write(path, 'Date;Player;Points\n05/01/2024;Ann;10\n05/01/2024;Bob;7\n');
  const run = (...words) => runFelt(['import', ...words, '--data', data.path]);
  expect(run(path)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Give --date-order dmy (5 Jan 2024) or'),
  });
  const { stdout } = run(path, '--date-order', 'dmy', '--league', 'Friday', '--season', '2024');
  expect(stdout).toContain('1 night imported, 2 new players.');
  expect(run('--undo', /--undo (\S+)/.exec(stdout)[1]).stdout).toBe('Took back 1 night, and deleted 2 players.\n');
});

test('a folder of save files is imported with a line for each, once the venue has a currency and Felt is stopped', async () => {
  using data = scratchFolder();
  using files = scratchFolder();
  await Bun.write(join(files.path, '2024', 'a.TDT'), aSaveFile({ order: ['Ann', 'Bob'] }));
  await Bun.write(
    join(files.path, 'b.tdt'),
    aSaveFile({ day: 2, order: ['Ann', 'Bob'], tournament: { StartTime: 0 } }),
  );
  const run = () => runFelt(['import', files.path, '--data', data.path]);
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining('Set the venue up first') });

  await using felt = await serveFelt(data.path);
  await new Client(felt.address).post('/setup', {
    key: felt.setup_key,
    venue: SETTINGS,
    admin: { name: 'Ada', pin: '2468' },
  });
  expect(run()).toMatchObject({ status: 1, stdout: '' });
  await felt.stop();

  expect(run()).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/\[1\/2\].*League night 1, 2 players\.\n\[2\/2\].*not imported.*never started/),
    stderr: '1 of 2 files could not be imported.\n',
  });
  expect(run().stdout).toContain('a.TDT: already imported.');
});

test('a night that was saved twice is compared, and replaced only when that is asked for', async () => {
  using data = scratchFolder();
  await using felt = await serveFelt(data.path);
  const admin = { name: 'Ada', pin: '2468' };
  await new Client(felt.address).post('/setup', { key: felt.setup_key, venue: SETTINGS, admin });
  const client = await new Client(felt.address).signedInAs(admin.name, admin.pin);
  const { tournament_id } = await client.post('/imports/tdt', await sampleSaveFile('tdt-saved-twice-1.tdt').bytes());
  await client.post(`/tournaments/${tournament_id}/configure`, { name: 'Opening night' });
  await felt.stop();
  const run = (save, ...flags) =>
    runFelt(['import', sampleSaveFile(`tdt-saved-twice-${save}.tdt`).name, '--data', data.path, ...flags]).stdout;

  expect(run(2, '--replace', 'uncorrected')).toMatch(
    /"n - r" → "n - r \+ 1"[^]*Since then, in Felt:\n.*name[^]*--replace all/,
  );
  expect(run(2, '--replace', 'all')).toContain('It replaces an earlier save.');
  expect(run(2, '--replace', 'all')).toContain('already imported.');
  expect(run(1)).toContain('--replace uncorrected');
  expect(run(1, '--replace', 'uncorrected')).toContain('It replaces an earlier save.');
  expect(runFelt(['verify', '--data', data.path]).status).toBe(0);
});
