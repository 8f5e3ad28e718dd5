import { expect, test } from 'bun:test';
import { sum } from '../../../src/rules/core/sums.ts';
import { aServer } from '../../kit/box.ts';
import { tablesOf } from '../../kit/config.ts';
import { expectIcmBesideOtherWork, LARGE_TABLE } from '../../kit/large-icm.ts';

/** Starts a tournament with these stacks, whose buy-ins cover these prizes exactly. */
async function aTable(box, { stacks, prizes }) {
  const tournament = await box.admin.tournamentWith(
    stacks.map((_, index) => `Player ${index}`),
    {
      tables: tablesOf(...Array(Math.ceil(stacks.length / 10)).fill(10)),
      buy_in: { price: sum(prizes) / stacks.length, chips: 1000 },
      payouts: { rounding_unit: 1, amounts: prizes },
    },
  );
  await box.admin.post(`${tournament.path}/clock/start`);
  return {
    ...tournament,
    players: tournament.player_ids.map((player_id, index) => ({ player_id, stack: stacks[index] })),
  };
}

const THREE = { stacks: [5000, 3000, 2000], prizes: [90_000, 40_000, 20_000] };

test('a viewer compares the deals side by side, and nothing changes', async () => {
  await using box = await aServer();
  const { path, players } = await aTable(box, THREE);
  const vic = await box.signInNewOperator('Vic', 'viewer');
  const before = await vic.get(path);
  expect(await vic.post(`${path}/deal/compare`, { players })).toEqual({
    icm: [61_786, 48_500, 39_714],
    chip_chop: [65_000, 47_000, 38_000],
    even: [50_000, 50_000, 50_000],
  });
  expect(await vic.get(path)).toEqual(before);
});

test.each(['icm', 'chip_chop', 'even'])('a partial %s deal pays what the comparison showed', async (kind) => {
  await using box = await aServer();
  const { path, players } = await aTable(box, THREE);
  const terms = { players: players.toReversed(), play_for: 10_000, rounding_unit: 500 };
  const amounts = (await box.admin.post(`${path}/deal/compare`, terms))[kind];
  expect([sum(amounts), amounts.map((amount) => amount % 500)]).toEqual([140_000, [0, 0, 0]]);
  await box.admin.post(`${path}/deal/propose`, { ...terms, kind });
  await box.admin.post(`${path}/deal/confirm`);
  for (const { player_id } of players.slice(0, 2)) await box.admin.post(`${path}/bust`, { players: [{ player_id }] });
  const prizes = (await box.admin.get(path)).players.map(({ prize }) => prize);
  expect(prizes).toEqual([amounts[2], amounts[1], amounts[0] + 10_000]);
});

test('with a stack missing, or more to play for than the gap to second, only the even chop is given', async () => {
  await using box = await aServer();
  const { path, players } = await aTable(box, THREE);
  const compare = (terms) => box.admin.post(`${path}/deal/compare`, terms);
  const only = (each) => ({ icm: null, chip_chop: null, even: [each, each, each] });
  expect(await compare({ players: players.with(0, { player_id: players[0].player_id }) })).toEqual(only(50_000));
  expect(await compare({ players, play_for: 60_000 })).toEqual(only(30_000));
});

test('a comparison needs everyone who is still in, once each', async () => {
  await using box = await aServer();
  const { path, players } = await aTable(box, THREE);
  for (const named of [players.slice(1), players.with(0, players[1])]) {
    const { status, body } = await box.admin.send('POST', `${path}/deal/compare`, { players: named });
    expect([status, body.code]).toEqual([409, 'not_everyone']);
  }
});

test('other requests are answered during a 500-player ICM', async () => {
  await using box = await aServer();
  await expectIcmBesideOtherWork(box.admin);
});

test('a 500-player ICM deal is the same from the tool, the comparison and a proposal sent twice', async () => {
  await using box = await aServer();
  const { path, players } = await aTable(box, LARGE_TABLE);
  const propose = () =>
    box.admin.sendOrThrow('POST', `${path}/deal/propose`, { kind: 'icm', players }, { 'idempotency-key': 'tap' });
  const [{ amounts }, { icm }, first, second] = await Promise.all([
    box.admin.post('/tools/icm', LARGE_TABLE),
    box.admin.post(`${path}/deal/compare`, { players }),
    propose(),
    propose(),
  ]);
  expect([icm, first.shares.map(({ amount }) => amount), second]).toEqual([amounts, amounts, first]);
});

test('an operator who is switched off while a deal is worked out does not propose it', async () => {
  await using box = await aServer();
  const flo = await box.signInNewOperator('Flo', 'floor');
  const { path, players } = await aTable(box, { stacks: Array(30).fill(1000), prizes: Array(30).fill(100) });
  const { venue } = box;
  const { lookupsFor } = venue;
  // The route takes its lookups when it builds the ICM question, which is just before the worker starts.
  venue.lookupsFor = (tournament) => {
    void venue.access.staff.change({ action_id: 'off', operator_id: null }, flo.operator_id, { disabled: true });
    return lookupsFor(tournament);
  };
  const { status } = await flo.send('POST', `${path}/deal/propose`, { kind: 'icm', players });
  expect([status, (await box.admin.get(path)).deals]).toEqual([401, []]);
});

test('the tools take at most 500 players, and no empty stack', async () => {
  await using box = await aServer();
  for (const tool of ['icm', 'chip-chop']) {
    for (const stacks of [Array(501).fill(1), [100, 0], []]) {
      const { status, body } = await box.admin.send('POST', `/tools/${tool}`, { stacks, prizes: [100] });
      expect([status, body.detail]).toEqual([400, expect.stringMatching(/^stacks/)]);
    }
  }
});
