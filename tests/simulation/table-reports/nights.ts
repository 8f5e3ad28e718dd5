// The properties of reports play each of these nights twice, and compare the two.
import { aFee, payoutsOf, round, tablesOf } from '../../kit/config.ts';
import { aTournament } from '../../kit/tournament-driver.ts';

const PLAYERS = 12;
const NIGHT = {
  tables: tablesOf(7, 7),
  levels: [round(600), round(600)],
  late_registration: null,
  payouts: payoutsOf([4000, 3000, 2000, 1000]),
};
export const FORMATS = Object.entries({
  'a progressive knockout with rebuys': {
    buy_in: aFee(200, { bounty: 75 }),
    rebuy: aFee(150, { bounty: 52, minutes: 12 }),
    add_on: aFee(40, { bounty: 15 }),
    bounty: { mode: 'progressive', rounding_unit: 5 },
  },
  'a fixed bounty with rebuys': {
    buy_in: aFee(120, { bounty: 25 }),
    rebuy: aFee(60, { bounty: 11 }),
    bounty: { mode: 'fixed' },
  },
  'a mystery bounty': {
    buy_in: aFee(150, { bounty: 60 }),
    bounty: { mode: 'mystery', rounding_unit: 5, from_players_left: 6 },
  },
  'a satellite': { buy_in: aFee(103), payouts: { ticket_value: 300 } },
});

const OUTCOME = ['status', 'place', 'prize', 'ticket', 'bounty', 'bounty_won', 'knockouts', 'rebuys', 'paid', 'due'];

export function outcomeOf({ view, state }) {
  return {
    status: view.status,
    hand: view.hand?.number,
    money: view.money,
    players: view.players.map((row) => Object.fromEntries(OUTCOME.map((key) => [key, row[key]]))),
    busts: state.field.busts.map(({ round_number, players }) => [
      round_number,
      players.map((one) => one.player_id).sort(),
    ]),
    draws: view.mystery?.draws.map(({ owner_id, player_ids }) => [owner_id, player_ids]).sort(),
  };
}

export const aNight = (config, seed) => aTournament({ ...NIGHT, ...config, players: PLAYERS, seed }).started();

/** Plays the pair of nights that `start` gives for each seed. A failure names its seed and the last lines of the feed. */
export function playEverySeed(usual_count, start) {
  const { SEED, SEEDS = usual_count } = process.env;
  for (const seed of SEED ? [Number(SEED)] : Array.from({ length: Number(SEEDS) }, (_, index) => index + 1)) {
    const nights = start(seed);
    try {
      nights.play();
    } catch (error) {
      const last = nights.reported.feed.slice(-8).map(({ text }) => text);
      error.message = `SEED=${seed}, after\n${last.join('\n')}\n${error.message}`;
      throw error;
    }
  }
}
