import { expect, test } from 'bun:test';
import { aServer } from '../../kit/box.ts';

const NAMES = ['Ann Archer', 'Bob Baker', 'Cy Cole', 'Di Dunn', 'Ed Ellis'];

async function aBracket(box) {
  const { path } = await box.admin.tournamentWith(NAMES, { shootout: { seats: 2 } });
  const bracket = () => box.admin.get(`${path}/bracket`);
  async function playRound() {
    for (const { players, is_in_play } of (await bracket()).rounds.flatMap(({ matches }) => matches))
      if (is_in_play) await box.admin.post(`${path}/bust`, { players: [{ player_id: players[1].player_id }] });
  }
  return { path, bracket, playRound };
}

test('a heads-up bracket needs only the start, busts and draws, and is the same after a restart', async () => {
  await using box = await aServer();
  const { path, bracket, playRound } = await aBracket(box);
  await box.admin.post(`${path}/clock/start`);
  await playRound();
  expect(await box.admin.post(`${path}/shootout/draw`)).toMatchObject({ round: 2 });
  const before = await bracket();
  await box.restart();
  expect(await bracket()).toEqual(before);
  await playRound();
  await box.admin.post(`${path}/shootout/draw`);
  await playRound();
  const { status, players } = await box.admin.get(path);
  expect([status, players.map(({ place }) => place).sort()]).toEqual(['completed', [1, 2, 3, 3, 5]]);
});

test('two devices that draw the same round draw it once', async () => {
  await using box = await aServer();
  const { path, playRound } = await aBracket(box);
  const drawTwice = async () => {
    const outcomes = await Promise.allSettled([1, 2].map(() => box.admin.post(`${path}/shootout/draw`)));
    return outcomes.map(({ status }) => status).sort();
  };
  expect(await drawTwice()).toEqual(['fulfilled', 'rejected']);
  await box.admin.post(`${path}/clock/start`);
  await playRound();
  expect(await drawTwice()).toEqual(['fulfilled', 'rejected']);
});

test("the public bracket has names in the venue's style, and nobody is in line before the draw", async () => {
  await using box = await aServer();
  const { path } = await aBracket(box);
  const room = `/public/${(await box.admin.get(path)).public_key}`;
  expect((await box.client().get(`${room}/players`)).items[0]).toMatchObject({ table: null, queue_position: null });
  expect((await box.client().get(`${room}/bracket`)).rounds).toEqual([]);
  await box.admin.post(`${path}/shootout/draw`);
  await box.admin.sendOrThrow('PUT', '/venue/look', { names: 'initials' });
  const [{ matches }] = (await box.client().get(`${room}/bracket`)).rounds;
  const names = matches.flatMap(({ players }) => players.map(({ name }) => name));
  expect(names.sort()).toEqual(['A. A.', 'B. B.', 'C. C.', 'D. D.', 'E. E.']);
});
