import { expect, test } from 'bun:test';
import { payoutTable } from '../prizes/payouts.ts';
import { HEADS_UP_BRACKETS, SHOOTOUT_BRACKETS } from '../prizes/starter-brackets.ts';
import { shareAmongTies } from './payouts.ts';

const PRICE = 5000;

function prizesOf(players, seats, brackets) {
  const state = {
    config: { shootout: { seats, advance: 1 }, max_seated: null },
    shootout: { rounds: [] },
    field: { player_ids: new Set(Array(players).keys()) },
  };
  return shareAmongTies(state, payoutTable(players * PRICE, players, { brackets, rounding_unit: 500 })).amounts;
}

test.each([
  [2, 500, HEADS_UP_BRACKETS],
  [6, 180, SHOOTOUT_BRACKETS],
  [9, 1000, SHOOTOUT_BRACKETS],
  [10, 500, SHOOTOUT_BRACKETS],
])(
  "at tables of %d with up to %d players, the starter's smallest prize is never less than the buy-in",
  (seats, most, brackets) => {
    const fields = Array.from({ length: most - 1 }, (_, index) => index + 2);
    expect(fields.filter((players) => prizesOf(players, seats, brackets).at(-1) < PRICE)).toEqual([]);
  },
);
