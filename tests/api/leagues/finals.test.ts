import { expect, test } from 'bun:test';
import { tapBasisOf } from '../../../src/rules/views/stale-writes/tap-bases.ts';
import { aServer } from '../../kit/box.ts';
import { DAY, SECOND } from '../../kit/fake-time.ts';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];
const BUY_IN = { price: 5000, chips: 1000, rake: [{ category: 'season_reserve', amount: 500 }] };
const FINAL = { name: 'The final', template_id: 'standard', finalists: 2, price: 0, stack_formula: 'points * 1000' };

/** Makes a season of one night, which Ann, Bob, Cy and Di finish in that order, for 4, 3, 2 and 1 points. */
async function aSeason({ admin, time }, rules = {}) {
  const { id } = await admin.post('/leagues', { name: 'Thursday', season: { name: 'Spring', rules } });
  const path = `/seasons/${id}`;
  const ids = {};
  for (const name of NAMES) ids[name] = (await admin.post('/players', { name })).id;
  /** Plays a tournament out. The winner knocks everyone out. */
  async function finish(night, names) {
    await admin.post(`${night}/clock/start`);
    for (const name of names.slice(1).reverse())
      await admin.post(`${night}/bust`, { players: [{ player_id: ids[name], hitman_ids: [ids[names[0]]] }] });
    time.pass(SECOND);
  }
  async function open(names, more) {
    const config = { season_id: id, points_formula: 'n - r + 1', buy_in: BUY_IN, ...more };
    const night = `/tournaments/${(await admin.post('/tournaments', { name: 'Night', template_id: 'standard', config })).id}`;
    await admin.post(`${night}/buy-in-many`, { player_ids: names.map((name) => ids[name]) });
    return night;
  }
  await finish(await open(NAMES), NAMES);
  const scores = async () => (await admin.get(path)).table.rows.map(({ name, score }) => `${name} ${score}`);
  const found = async (more) => `/tournaments/${(await admin.post(`${path}/final`, { ...FINAL, ...more })).id}`;
  const invited = async (final) =>
    (await admin.get(final)).final.invitations.flatMap(({ name, status, chips }) =>
      status === 'invited' ? `${name} ${chips}` : [],
    );
  return { path, ids, open, finish, scores, found, invited };
}

test('a free final plays for the reserve, and is no night of its season unless it is given points', async () => {
  await using box = await aServer();
  const { admin } = box;
  const { path, ids, open, finish, scores, found, invited } = await aSeason(box, { drop_worst: 1 });
  await finish(await open(NAMES), NAMES);
  const final = await found({ stacks: [{ player_id: ids.Bob, chips: 3500 }] });
  expect(await invited(final)).toEqual(['Ann 4000', 'Bob 3500']);
  const door = (await admin.get(`${final}/sign-ups`)).items;
  expect(door.map(({ name, status }) => `${name} ${status}`)).toEqual(['Ann in', 'Bob in', 'Cy waiting', 'Di waiting']);
  for (const { id, player_id } of door.slice(0, 2)) await admin.post(`${final}/buy-in`, { player_id, sign_up_id: id });
  expect(await admin.get(final)).toMatchObject({ chips_in_play: 7500, money: { collected: 0, prize_pool: 4000 } });
  await finish(final, ['Bob', 'Ann']);
  await box.restart();
  expect(await scores()).toEqual(['Ann 4', 'Bob 3', 'Cy 2', 'Di 1']);
  expect(await box.admin.get(path)).toMatchObject({ rules: { finalists: 2 }, reserve: [{ held: 4000, paid: 4000 }] });
  expect((await box.admin.post(`${path}/rescore/preview`, { formula: '1' })).nights_changed).toBe(2);
  expect((await box.admin.get(path)).champions).toEqual(['Bob']);
  await box.admin.post(`${final}/configure`, { points_formula: '20 / r' });
  expect(await scores()).toEqual(['Bob 23', 'Ann 14', 'Cy 4', 'Di 2']);
});

test('two devices that set up the final at once make one, and a refused or cancelled one leaves nothing in the way', async () => {
  await using box = await aServer();
  const { admin } = box;
  const { path, found } = await aSeason(box);
  const position = box.store.journal.lastPosition();
  const refused = await admin.send('POST', `${path}/final`, { ...FINAL, stack_formula: '1000 * (points - 3)' });
  expect([refused.status, refused.body.detail]).toEqual([400, "Bob can't start with that stack. It comes to 0 chips."]);
  expect(box.store.journal.lastPosition()).toBe(position);

  const replies = await Promise.all([1, 2].map(() => admin.send('POST', `${path}/final`, FINAL)));
  expect(replies.map(({ body }) => body.code).sort()).toEqual(['final_exists', undefined]);
  await admin.post(`/tournaments/${(await admin.get(`${path}/final`)).final.tournament_id}/cancel`);
  expect((await admin.get(await found())).money.prize_pool).toBe(2000);
});

test("two devices that give a tie's last place to different players invite one", async () => {
  await using box = await aServer();
  const { path, ids, found, invited } = await aSeason(box);
  await box.admin.post(`${path}/adjustments`, { player_id: ids.Cy, points: 1, reason: 'Hosted' });
  const final = await found();
  const view = await box.admin.get(final);
  const pick = (player_id) =>
    box.admin.send('POST', `${final}/final/invite`, {
      player_id,
      seen: tapBasisOf('final/invite')(view, { player_id }).values,
    });
  expect([(await pick(ids.Cy)).status, (await pick(ids.Bob)).body.code]).toEqual([200, 'stale_write']);
  expect(await invited(final)).toEqual(['Ann 4000', 'Cy 3000']);
});

test('the invitations follow the last night by themselves, without losing an edit or an answer', async () => {
  await using box = await aServer();
  const { admin } = box;
  const { path, ids, open, finish, found, invited } = await aSeason(box);
  const last_night = await open(NAMES, { counts_double: true });
  const final = await found({ stacks: [{ player_id: ids.Cy, chips: 7700 }] });
  await admin.post(`${final}/final/answer`, { player_id: ids.Ann, answer: 'declined' });
  expect(await admin.get(`${path}/final`)).toMatchObject({ nights_to_play: 1, final: { changes: null } });
  expect(await invited(final)).toEqual(['Bob 3000', 'Cy 7700']);

  await finish(last_night, ['Di', 'Cy', 'Ann', 'Bob']);
  expect(await invited(final)).toEqual(['Di 9000', 'Cy 7700']);
  expect(await admin.get(`${path}/final`)).toMatchObject({ nights_to_play: 0, final: { changes: null } });
  expect(box.faults).toEqual([]);
});

test('the TD decides what becomes of a finalist who has checked in and then drops out', async () => {
  await using box = await aServer();
  const { path, ids, open, finish, found } = await aSeason(box);
  const final = await found();
  await box.admin.post(`${final}/buy-in`, { player_id: ids.Bob });
  await finish(await open(NAMES), ['Cy', 'Ann', 'Di', 'Bob']);
  expect((await box.admin.get(`${path}/final`)).final.changes).toEqual({ coming_in: ['Cy'], going_out: ['Bob'] });
});

test('the stacks wait for the TD if a leader who paid ahead would be left with less than the runner-up', async () => {
  await using box = await aServer();
  const { path, ids, open, finish, found, invited } = await aSeason(box);
  const final = await found();
  await box.admin.post(`${final}/buy-in`, { player_id: ids.Ann });
  await finish(await open(NAMES), NAMES);
  expect(await invited(final)).toEqual(['Ann 4000', 'Bob 3000']);
  expect((await box.admin.get(`${path}/final`)).final.changes).toEqual({ coming_in: [], going_out: [] });

  const { action_id, text } = await box.admin.post(`${final}/final/refresh`);
  expect(text).toContain('Ann, who has checked in, now starts with 8,000 in place of 4,000.');
  expect(await invited(final)).toEqual(['Ann 8000', 'Bob 6000']);
  expect(await box.admin.get(final)).toMatchObject({ chips_in_play: 8000 });
  await box.admin.post(`${final}/undo`, { action_id });
  expect(await invited(final)).toEqual(['Ann 4000', 'Bob 3000']);
});

test('after a bonus, nobody checks in on an outdated invitation, and one action follows the standings', async () => {
  await using box = await aServer();
  const { admin } = box;
  const { path, ids, found, invited } = await aSeason(box);
  const final = await found();
  await admin.post(`${path}/adjustments`, { player_id: ids.Di, points: 8, reason: 'Hosted' });
  expect((await admin.get(`${path}/final`)).final.changes).toEqual({ coming_in: ['Di'], going_out: ['Bob'] });
  expect((await admin.send('POST', `${final}/buy-in`, { player_id: ids.Bob })).body.code).toBe('invitation_outdated');
  const { action_id } = await admin.post(`${final}/final/refresh`);
  expect(await invited(final)).toEqual(['Di 9000', 'Ann 4000']);
  await admin.post(`${final}/undo`, { action_id });
  expect(await invited(final)).toEqual(['Ann 4000', 'Bob 3000']);
});

test('a night that is planned for after the final is not one that is still to play before it', async () => {
  await using box = await aServer();
  const { path, found } = await aSeason(box);
  const inDays = (days) => box.time.now().at_ms + days * DAY;
  await found({ starts_at_ms: inDays(10) });
  const night = { name: 'Night', template_id: 'standard', config: { season_id: path.split('/').at(-1) } };
  for (const days of [7, 14]) await box.admin.post('/tournaments', { ...night, starts_at_ms: inDays(days) });
  expect((await box.admin.get(`${path}/final`)).nights_to_play).toBe(1);
});

test("a player answers by their own link, and is told of nobody else's invitation, and a stranger can't sign up", async () => {
  await using box = await aServer();
  const { admin } = box;
  const { ids, found, invited } = await aSeason(box);
  const final = await found();
  const { public_key } = await admin.get(final);
  const linkOf = async (id) => `/me/${(await admin.post(`/players/${id}/link`)).key}/invitations`;
  const [ann, cy] = [await linkOf(ids.Ann), await linkOf(ids.Cy)];
  const phone = box.client();
  const answer = (link, given) => phone.send('PUT', `${link}/${public_key}`, { answer: given });
  expect((await phone.get(cy)).items).toMatchObject([{ status: 'reserve', rank: 3, public_key }]);
  await answer(ann, 'declined');
  expect((await answer(ann, 'declined')).body).toMatchObject({ status: 'declined' });
  const { items } = await phone.get(cy);
  expect(items).toMatchObject([{ status: 'invited', chips: 2000, price: 0 }]);
  expect(JSON.stringify([items, await phone.get(`/public/${public_key}`)])).not.toMatch(/Ann|Bob/);
  await answer(ann, 'accepted');
  expect(await invited(final)).toEqual(['Ann 4000', 'Bob 3000']);

  const stranger = await linkOf((await admin.post('/players', { name: 'Ed' })).id);
  expect([(await phone.get(stranger)).items, (await answer(stranger, 'accepted')).status]).toEqual([[], 404]);
  expect((await phone.send('POST', `/public/${public_key}/sign-ups`, { name: 'Ed' })).body.code).toBe(
    'sign_ups_not_taken',
  );
});

test('an invitation follows a merge, and an erased player makes way for the next in line', async () => {
  await using box = await aServer();
  const { admin } = box;
  const { ids, found, invited } = await aSeason(box);
  const final = await found({ stacks: [{ player_id: ids.Ann, chips: 5000 }] });
  const { id: into_id } = await admin.post('/players', { name: 'Annie' });
  await admin.post(`/players/${ids.Ann}/merge`, { into_id });
  await admin.post(`/players/${ids.Bob}/erase`);
  expect(await invited(final)).toEqual(['Annie 5000', 'Cy 2000']);
  await admin.post(`${final}/buy-in`, { player_id: into_id });
  expect((await admin.get(final)).chips_in_play).toBe(5000);
});

test('a bounty follows a carrier who is merged and comes late, and shows alike in a rescore, an export and in public', async () => {
  await using box = await aServer();
  const { admin } = box;
  const { path, ids, open, scores } = await aSeason(box, { drop_worst: 1, points_bounty: { on: 'leader', points: 5 } });
  const night = await open(['Bob', 'Cy'], { counts_double: true });
  await admin.post(`${night}/clock/start`);
  const { id: into_id } = await admin.post('/players', { name: 'Annie' });
  await admin.post(`/players/${ids.Ann}/merge`, { into_id });
  await admin.post(`${night}/buy-in`, { player_id: into_id });
  for (const player_id of [into_id, ids.Bob])
    await admin.post(`${night}/bust`, { players: [{ player_id, hitman_ids: [ids.Cy] }] });
  expect((await box.client().get(`/public/${(await admin.get(night)).public_key}`)).league).toMatchObject({
    counts_double: true,
    bounty: { points: 10, carriers: [{ name: 'Annie', state: 'knocked_out', hitmen: ['Cy'] }] },
  });
  expect(await scores()).toEqual(['Cy 16', 'Annie 4', 'Bob 4', 'Di 1']);

  const preview = await admin.post(`${path}/rescore/preview`, { formula: '12 / r' });
  await admin.post(`${path}/rescore`, { formula: '12 / r' });
  const { table, public_key } = await admin.get(path);
  expect(table).toEqual(preview.table);
  expect(table.rows[0]).toMatchObject({ name: 'Cy', score: 34, dropped: [{ night: 0, points: 4 }] });
  expect(await box.client().get(`/standings/${public_key}`)).toMatchObject({ rows: table.rows, carrier_ids: [ids.Cy] });
  const csv = new TextDecoder().decode(await admin.get(`${path}/export?format=csv`));
  expect(csv).toMatch(/Points dropped\s+1,Cy,34,38,.*,4\s/);
});
