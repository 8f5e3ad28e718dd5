// Real nights of one club, from the folder given to `npm run test:corpus -- DIR`.
import { expect, test } from 'bun:test';
import { join } from 'node:path';
import { splitEvenly, sum } from '../../src/rules/sums.ts';
import { aServer } from '../kit/box.ts';
import { aBreak, paying } from '../kit/config.ts';
import { SECOND } from '../kit/fake-time.ts';

if (!process.env.CORPUS) throw new Error('Run this with: npm run test:corpus -- DIR');
const NIGHTS = await Bun.file(join(process.env.CORPUS, 'league-nights.json')).json();
const FREEZEOUTS = NIGHTS.filter(({ actions }) => !actions.some((action) => action.do === 'rebuy'));

function configOf({ buy_in: { price, rake, chips }, levels, recorded }) {
  return {
    buy_in: { price, chips, rake: [{ category: 'house', amount: rake }] },
    levels: levels.map(({ minutes, break: is_break, ...blinds }) =>
      is_break ? aBreak(minutes * 60) : { level_type: 'round', ...blinds, duration_seconds: minutes * 60 },
    ),
    late_registration: {},
    // The club typed its amounts in by hand, so only the number of places is taken from it.
    payouts: paying(splitEvenly(10_000, recorded.paid.length), 100),
  };
}

/** Gives the staff view at the end of the night. */
async function play({ admin, time }, night) {
  const { path } = await admin.tournamentWith([], configOf(night), `Night ${night.night}`);
  const ids = new Map();
  let now_s = Math.min(0, night.actions[0].at_s);
  const waitUntil = (at_s) => {
    time.stall((at_s - now_s) * SECOND);
    now_s = at_s;
  };
  let started = false;
  for (const { at_s, do: kind, player, by = [] } of night.actions) {
    if (!started && (at_s > 0 || kind === 'bust')) {
      waitUntil(0);
      await admin.post(`${path}/clock/start`);
      started = true;
    }
    waitUntil(at_s);
    if (kind === 'buy-in') {
      ids.set(player, (await admin.post('/players', { name: player })).id);
      await admin.post(`${path}/buy-in`, { player_id: ids.get(player) });
    } else {
      const hitman_ids = by.map((name) => ids.get(name));
      await admin.post(`${path}/bust`, { players: [{ player_id: ids.get(player), hitman_ids }] });
    }
  }
  return admin.get(path);
}

test('the corpus has nights without rebuys', () => {
  expect(FREEZEOUTS).not.toBeEmpty();
});

test.each(FREEZEOUTS.map((night) => [night.night, night]))('night %d pays the recorded players', async (_, night) => {
  await using box = await aServer();
  const { status, players, payouts, money, chips_in_play, clock } = await play(box, night);
  expect(status).toBe('completed');
  expect(payouts.map(({ place }) => [place, players.find((row) => row.place === place).name])).toEqual(
    night.recorded.paid.map(({ place, player }) => [place, player]),
  );
  expect({ prize_pool: money.prize_pool, chips_in_play }).toEqual(night.totals);
  expect(sum(players.map(({ prize }) => prize))).toBe(night.totals.prize_pool);
  expect(clock.total_elapsed_ms).toBe(night.actions.at(-1).at_s * SECOND);
});
