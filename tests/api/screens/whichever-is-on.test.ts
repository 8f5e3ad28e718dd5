import { expect, test } from 'bun:test';
import { aServer } from '../../kit/box.ts';
import { DAY, HOUR, MINUTE } from '../../kit/fake-time.ts';
import { pairScreen } from '../../kit/screen.ts';

const LEVELS = [{ level_type: 'round', small_blind: 100, big_blind: 200, duration_seconds: 7200 }];

async function aRoom(box, settings) {
  const { checkIn } = await pairScreen(box.admin, { views: ['clock', 'lobby', 'standings'], ...settings });
  return {
    checkIn,
    async shown() {
      const { public_key } = await checkIn();
      return public_key && (await box.client().get(`/public/${public_key}`)).name;
    },
    lobby: async () => (await checkIn()).lobby.map(({ name }) => name),
    async setUp(name, config) {
      const names = ['Ann', 'Bob', 'Cy'].map((player) => `${player} ${name}`);
      const { id, path, player_ids } = await box.admin.tournamentWith(names, { levels: LEVELS, ...config }, name);
      const send = (command, body) => box.admin.post(`${path}/${command}`, body);
      const bust = (index) => send('bust', { players: [{ player_id: player_ids[index] }] });
      return { id, send, bust, finish: () => bust(0).then(() => bust(1)) };
    },
    async start(name, config) {
      const tournament = await this.setUp(name, config);
      await tournament.send('clock/start');
      return tournament;
    },
  };
}

test.each(['paused', 'left running'])(
  'last week’s night, %s, is not shown even while it is finished off',
  async (how) => {
    await using box = await aServer();
    const room = await aRoom(box);
    const old = await room.start('Old');
    if (how === 'paused') await old.send('clock/pause');
    box.time.stall(7 * DAY);
    box.admin = await box.signInNewOperator('Sam', 'admin');
    expect([await room.shown(), await room.lobby()]).toEqual([null, []]);
    await old.bust(0);
    await old.bust(1);
    expect(await room.shown()).toBeNull();
  },
);

test('the main event keeps the screens through dinner and a restart, and its winner has them before the side event', async () => {
  await using box = await aServer();
  const room = await aRoom(box);
  await room.setUp('Next week');
  const main = await room.start('Main');
  await main.send('clock/pause');
  box.time.stall(90 * MINUTE);
  await room.start('Side');
  await box.restart();
  expect([await room.shown(), await room.lobby()]).toEqual(['Main', ['Main', 'Side', 'Next week']]);
  await main.send('clock/resume');
  await main.finish();
  box.time.stall(14 * MINUTE);
  expect(await room.shown()).toBe('Main');
  box.time.stall(2 * MINUTE);
  expect(await room.shown()).toBe('Side');
});

test('a night that is reopened, and even played on, does not take the screens from a later one', async () => {
  await using box = await aServer();
  const room = await aRoom(box);
  const afternoon = await room.start('Afternoon');
  const { action_id } = await afternoon.finish();
  box.time.stall(HOUR);
  await room.start('Evening');
  box.time.stall(MINUTE);
  await afternoon.send('undo', { action_id });
  expect([await room.shown(), await room.lobby()]).toEqual(['Evening', ['Evening']]);
  await afternoon.send('clock/resume');
  expect([await room.shown(), await room.lobby()]).toEqual(['Evening', ['Evening', 'Afternoon']]);
});

test('an afternoon whose clock was left running does not take the screens back when it is tidied up', async () => {
  await using box = await aServer();
  const room = await aRoom(box);
  const afternoon = await room.start('Afternoon');
  box.time.stall(3 * HOUR);
  await room.start('Evening');
  box.time.stall(MINUTE);
  await afternoon.finish();
  expect(await room.shown()).toBe('Evening');
});

test('a running night stays on when the box’s date is corrected', async () => {
  await using box = await aServer();
  const room = await aRoom(box);
  await room.start('Tonight');
  box.time.stepSystemClock(30 * DAY);
  expect(await room.shown()).toBe('Tonight');
});

test('the standings are those of tonight’s season, and not of one that is only set up', async () => {
  await using box = await aServer();
  const room = await aRoom(box);
  const { id } = await box.admin.post('/leagues', { name: 'Thursday', season: { name: 'Spring' } });
  const spring = await box.admin.get(`/seasons/${id}`);
  await (await room.start('Last of spring', { season_id: id })).finish();
  const { id: summer_id } = await box.admin.post(`/leagues/${spring.league_id}/seasons`, { name: 'Summer' });
  const first = await room.setUp('First of summer', { season_id: summer_id });
  box.time.stall(7 * HOUR);
  expect([await room.shown(), (await room.checkIn()).standings_key]).toEqual(['First of summer', spring.public_key]);
  await first.send('clock/start');
  expect((await room.checkIn()).standings_key).toBe((await box.admin.get(`/seasons/${summer_id}`)).public_key);
});

test('a screen hears every tournament’s notices unless it is given one, and none that was left up', async () => {
  await using box = await aServer();
  const room = await aRoom(box);
  const old = await room.start('Old');
  await old.send('announce', { text: 'Back next week', minutes: null });
  box.time.stall(9 * HOUR);
  const [main, side] = [await room.start('Main'), await room.start('Side')];
  await main.send('announce', { text: 'Pizza', minutes: null });
  await side.send('call-clock');
  const heardBy = async ({ checkIn }) => (await checkIn()).notices.map(({ name }) => name);
  expect(await heardBy(room)).toEqual(['Main', 'Side']);
  expect(await heardBy(await pairScreen(box.admin, { tournament_id: side.id }))).toEqual(['Side']);
  box.time.stall(MINUTE);
  expect((await room.checkIn()).notices).toMatchObject([{ announcements: [{ text: 'Pizza' }], called_clocks: [] }]);
});
