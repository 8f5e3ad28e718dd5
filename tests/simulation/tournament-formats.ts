import { aBreak, aFee, payoutsOf, rakeOf, round } from '../kit/config.ts';
import { MYSTERY_FORMATS } from './mystery/mystery-commands.ts';
import { SATELLITE_FORMATS } from './satellites/satellite-commands.ts';
import { ROLLING_SIDE_POTS, SIDE_POTS } from './side-pot-commands.ts';

const SCHEDULE = {
  levels: [round(240), aBreak(120), round(240), round(240), aBreak(60)],
  late_registration: { through_round: 2 },
};

const rake = rakeOf({ house: 7, season_reserve: 3 });

/** These are the formats that clubs play, with prices that seldom divide evenly. */
export const FORMATS = Object.entries({
  freezeout: { buy_in: aFee(103, { rake }), bonuses: { early_players: 3, early_chips: 100, punctuality_chips: 50 } },
  'rebuy and add-on': {
    buy_in: aFee(110, { rake }),
    rebuy: aFee(51, { chips: 800, limit: 3, max_stack: 200, through_round: 2 }),
    add_on: aFee(33, { chips: 1500, rake: rakeOf({ staff: 3 }), limit: 1, after_round: 1 }),
    payouts: payoutsOf([5000, 3000, 2000], 5),
  },
  're-entry': {
    buy_in: aFee(200, { rake }),
    re_entry: aFee(187, { rake, limit: 2, minutes: 12 }),
    payouts: { field_basis_points: 3000, count_re_entries: true },
  },
  'fixed bounty': {
    buy_in: aFee(120, { rake, bounty: 25 }),
    re_entry: aFee(120, { bounty: 25 }),
    rebuy: aFee(60, { bounty: 10 }),
    bounty: { mode: 'fixed', uses_chips: true },
  },
  'progressive knockout': {
    buy_in: aFee(200, { rake, bounty: 75 }),
    re_entry: aFee(200, { bounty: 75 }),
    rebuy: aFee(150, { bounty: 52 }),
    add_on: aFee(40, { bounty: 15 }),
    bounty: { mode: 'progressive', rounding_unit: 5 },
    guarantee: 1500,
  },
  'club night with deductions': {
    buy_in: aFee(113, { rake }),
    rebuy: aFee(61, { through_round: 2 }),
    add_on: aFee(47),
    top_up_limit: 2,
    guarantee: 400,
    deductions: [
      { name: 'Dealers', basis_points: 333, category: 'staff' },
      { name: 'Hospice', amount: 122, category: 'charity' },
      { name: 'Final', basis_points: 1000, category: 'season_reserve' },
      { name: 'Room', amount: 40, category: 'house' },
    ],
    payouts: {
      rounding_unit: 5,
      pool_brackets: [
        { min_pool: 0, basis_points: [10_000] },
        { min_pool: 500, basis_points: [6500, 3500] },
        { min_pool: 900, basis_points: [5000, 3000, 2000] },
      ],
    },
  },
  'optional bounty': {
    buy_in: aFee(130, { rake, bounty: 35 }),
    re_entry: aFee(120, { bounty: 25 }),
    bounty: { mode: 'fixed', restricted: true, uses_chips: true },
    deductions: [{ name: 'Dealers', basis_points: 500, category: 'staff' }],
  },
  'side pots': { buy_in: aFee(103, { rake }), re_entry: aFee(97, { limit: 1 }), side_pots: SIDE_POTS },
  'high hand that rolls over': { buy_in: aFee(110), side_pots: ROLLING_SIDE_POTS },
  'freeroll with a guarantee': { buy_in: aFee(0), rebuy: aFee(90), guarantee: 500, added_money: 77 },
  'fixed prizes': { buy_in: aFee(100, { rake }), rebuy: aFee(100), payouts: { amounts: [500, 250, 100, 100] } },
  ...MYSTERY_FORMATS,
  ...SATELLITE_FORMATS,
}).map(([name, config]) => [name, { ...SCHEDULE, ...config }]);
