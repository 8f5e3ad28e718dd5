import { expect, test } from 'bun:test';
import { aFee } from '../../kit/config.ts';
import { aMembersClub } from './members-club.ts';

const OPEN = { late_registration: {}, re_entry: aFee(5000), rebuy: aFee(5000) };

test('only an admin lets a barred player in, by any way, and the feed says so', async () => {
  await using club = await aMembersClub();
  const { ann, bob, cy, di } = club.ids;
  const floor = await club.box.signInNewOperator('Flo', 'floor');
  const night = await club.aNight({ config: OPEN, entries: [[ann], [bob], [cy]] });
  await night.finish(bob);
  for (const id of [bob, cy, di]) await club.set(id, 'barred');
  for (const [command, body, player] of [
    ['buy-in', { player_id: di }, 'Di'],
    ['buy-in-many', { player_ids: [di] }, 'Di'],
    ['re-entry', { player_id: bob }, 'Bob'],
    ['rebuy', { player_id: bob }, 'Bob'],
    ['bust', { players: [{ player_id: cy, rebuy: true }] }, 'Cy'],
  ]) {
    const codeOf = async (client, override) =>
      (await client.send('POST', `${night.path}/${command}`, { ...body, override })).body.code;
    const codes = [await codeOf(floor, false), await codeOf(floor, true), await codeOf(club.admin, false)];
    expect([command, codes]).toEqual([command, ['barred', 'admin_only', 'barred']]);
    const { text, action_id } = await night.do(command, { ...body, override: true });
    expect(text).toContain(`${player} is barred, and an admin let them in.`);
    await night.do('undo', { action_id });
  }
});

test('a barred player who was let in may rebuy, but not re-enter or be put back after a refund', async () => {
  await using club = await aMembersClub();
  const { ann, bob, cy, di } = club.ids;
  const floor = await club.box.signInNewOperator('Flo', 'floor');
  const night = await club.aNight({ config: OPEN, entries: [[ann], [bob]] });
  const codeOf = async (command, body) => (await floor.send('POST', `${night.path}/${command}`, body)).body.code;
  const refund = await night.do('undo', { action_id: (await night.do('buy-in', { player_id: cy })).action_id });
  for (const id of [cy, di]) await club.set(id, 'barred');
  expect(await codeOf('undo', { action_id: refund.action_id })).toBe('admin_only');
  await night.do('buy-in', { player_id: di, override: true });
  await night.finish(di);
  expect([await codeOf('re-entry', { player_id: di }), await codeOf('rebuy', { player_id: di })]).toEqual([
    'barred',
    undefined,
  ]);
});

test('a bar comes before a membership, and a membership before being a guest', async () => {
  await using club = await aMembersClub();
  const { ann } = club.ids;
  const seen = [];
  for (const step of [
    () => club.set(ann, 'guest'),
    () => club.sellDues(ann),
    () => club.set(ann, 'barred'),
    () => club.set(ann, 'barred', false),
    () => club.set(ann, 'membership/end'),
    () => club.set(ann, 'guest', false),
  ]) {
    await step();
    seen.push(await club.statusOf(ann));
  }
  expect(seen).toEqual(['guest', 'member', 'barred', 'member', 'guest', 'none']);
});

test('a merge joins terms and marks, its undo parts them, and an erasure drops the marks', async () => {
  await using club = await aMembersClub();
  const { ann, bob } = club.ids;
  await club.sellDues(ann);
  await club.set(ann, 'guest');
  await club.set(bob, 'barred');
  await club.admin.post(`/players/${bob}/merge`, { into_id: ann });
  expect(await club.membershipOf(bob)).toMatchObject({ status: 'barred', is_paid_up: true });
  await club.admin.post(`/players/${bob}/unmerge`);
  expect([await club.statusOf(ann), await club.membershipOf(bob)]).toMatchObject([
    'member',
    { status: 'barred', terms: [] },
  ]);
  await club.admin.post(`/players/${bob}/merge`, { into_id: ann });
  await club.admin.post(`/players/${ann}/erase`);
  expect(club.box.sql('SELECT * FROM player_marks')).toEqual([]);
  expect(JSON.stringify(club.box.sql('SELECT * FROM journal'))).not.toMatch(/barred|guest"/);
  expect((await club.admin.send('POST', `/players/${ann}/membership/dues`, {})).body.code).toBe('player_erased');
});

test('the list of players is filtered by status, and an export with members imports back', async () => {
  await using club = await aMembersClub();
  const { admin, ids } = club;
  const exported = async (format) => (await admin.send('GET', `/players/export?format=${format}`)).body;
  const csv = async () => new TextDecoder().decode(await exported('csv'));
  expect(await csv()).not.toContain('Paid until');
  await club.enter([ids.ann, ids.di], '2026-12-31');
  await club.enter([ids.bob], '2025-12-31');
  await club.set(ids.cy, 'barred');
  const namesOf = async (query) => (await admin.get(`/players?membership=${query}`)).items.map(({ name }) => name);
  const queries = ['member', 'member&q=d', 'member&offset=1', 'dues_owed', 'barred', 'guest'];
  expect(await Promise.all(queries.map(namesOf))).toEqual([['Ann', 'Di'], ['Di'], ['Di'], ['Bob'], ['Cy'], []]);
  expect(await csv()).toContain(`${ids.bob},,,,,,Dues owed,Full,2025-12-31`);
  for (const format of ['csv', 'xlsx'])
    expect(await admin.post('/players/import/preview', await exported(format))).toMatchObject({
      columns:
        'name nickname email phone notes id member_number first_name last_name country declines_rankings skip skip skip'.split(
          ' ',
        ),
      ...{ created: 0, duplicates: 4, updated: 0, problems: [] },
    });
});
