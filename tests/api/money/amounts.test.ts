import { afterAll, beforeAll, expect, test } from 'bun:test';
import { MAX_CHIPS, MAX_MONEY } from '../../../src/rules/core/limits.ts';
import { aNewServer, aServer, PIN, SETTINGS } from '../../kit/box.ts';
import { payoutsOf } from '../../kit/config.ts';
import { nameTills, openTill } from '../../kit/tills.ts';

const BAD_AMOUNTS = [-1, 10.5, MAX_MONEY + 1, 2 ** 53, 1e300, '100'];
const FEE = { price: 5000, chips: 1000, rake: [{ category: 'house', amount: 500 }], bounty: 1000 };
const FEE_FIELDS = ['price', 'rake[0].amount', 'bounty'];
const PURCHASES = ['buy_in', 're_entry', 'rebuy', 'add_on'];
const CONFIG = {
  ...Object.fromEntries(PURCHASES.map((kind) => [kind, { ...FEE }])),
  bounty: { mode: 'fixed', rounding_unit: 100 },
  side_pots: [{ name: 'High hand', kind: 'high_hand', price: 500 }],
  guarantee: 0,
  added_money: 0,
  kept_by_house: 0,
  deductions: [{ name: 'Dealers', amount: 100, category: 'staff' }],
  payouts: { rounding_unit: 100, amounts: [7000, 3500] },
};
const FLIGHT_FIELDS = ['flights.stack_payment', 'flights.cashes.amount'];
const CONFIG_FIELDS = [
  ...PURCHASES.flatMap((kind) => FEE_FIELDS.map((field) => `${kind}.${field}`)),
  ...[
    'bounty.rounding_unit',
    'side_pots[0].price',
    'guarantee',
    'added_money',
    'kept_by_house',
    'payouts.rounding_unit',
    'payouts.amounts[0]',
    'payouts.ticket_value',
    'payouts.pool_brackets[0].min_pool',
    'deductions[0].amount',
  ],
  ...FLIGHT_FIELDS,
];
const BUY_IN_BLOCK = {
  kind: 'buy_in',
  content: {
    ...Object.fromEntries(PURCHASES.map((kind) => [kind, FEE])),
    bounty: CONFIG.bounty,
    side_pots: CONFIG.side_pots,
    late_registration: null,
    bonuses: { early_players: 0, early_chips: 0, punctuality_chips: 0 },
  },
};
const PAYOUTS_BLOCK = {
  kind: 'payouts',
  content: {
    payouts: CONFIG.payouts,
    guarantee: 0,
    guarantee_covers: 'prizes',
    added_money: 0,
    deductions: CONFIG.deductions,
  },
};
const BLOCK_FIELDS = CONFIG_FIELDS.filter((field) => field !== 'kept_by_house' && !FLIGHT_FIELDS.includes(field)).map(
  (field) => `content.${field}`,
);
/** Makes a block of the kind that has the given field. */
const blockWith = (name, field) => ({
  name,
  ...(field.match(/\w+/g)[1] in PAYOUTS_BLOCK.content ? PAYOUTS_BLOCK : BUY_IN_BLOCK),
});
const aTemplate = (name) => [
  FLIGHT_FIELDS.map((field) => `house_rules.${field}`),
  () => ({ name, block_ids: box.venue.library.templates[0].block_ids, house_rules: {} }),
];
const KIND = { name: 'Full', price: 2000, period: { months: 12 } };
const SERIES = {
  name: 'Thursday',
  repeat: { every: 'week', first_day: '2026-12-03', last_day: '2026-12-03', time: '19:30' },
};
const COUNT_FIELDS = ['counted', 'other_currencies[0].counted'];
const aCount = (_tournament, field) => ({
  counted: 100,
  other_currencies: field === 'counted' ? [] : [{ currency: 'GBP', counted: 100 }],
});
const TABLE = { stacks: [3, 1], prizes: [700, 300] };
const seats = ({ player_ids }, more) => player_ids.map((player_id) => ({ player_id, ...more }));

/** Busts the second player, so that they can buy back in, and adds one who has yet to play. */
async function openTheDoor(tournament) {
  const { path, player_ids } = tournament;
  const fee = { price: 5000, chips: 1000 };
  await box.admin.post(`${path}/configure`, { rebuy: fee, re_entry: fee });
  await box.admin.post(`${path}/bust`, { players: [{ player_id: player_ids[1] }] });
  return { ...tournament, newcomer_id: (await box.admin.post('/players', { name: 'Eve' })).id };
}

/** Begins mystery bounties on paper, with a draw waiting for the first player. */
async function withADraw(tournament) {
  const { path, player_ids } = tournament;
  await box.admin.post(`${path}/configure`, { bounty: { mode: 'mystery', from_players_left: 3, uses_paper: true } });
  await box.admin.post(`${path}/edit-envelopes`, { amounts: [1800, 700, 500] });
  await box.admin.post(`${path}/bust`, { players: [{ player_id: player_ids[2], hitman_ids: [player_ids[0]] }] });
  return tournament;
}

const atTheDoor = (playerIn) => [
  ['dues.price', 'debts', 'from_credit', 'ticket_value'],
  (tournament) => ({ player_id: playerIn(tournament), dues: { kind_id: kind.id } }),
  openTheDoor,
];

/**
 * Each route that takes money is listed with its money fields, and a function that makes a valid body with a given
 * field. A third item makes the tournament ready for that body.
 */
const ROUTES = {
  'PUT /venue': [['rounding_unit'], () => SETTINGS],
  'POST /tournaments': [
    CONFIG_FIELDS.map((field) => `config.${field}`),
    () => ({ name: 'Friday', template_id: 'standard', config: CONFIG }),
  ],
  'POST /series': [
    CONFIG_FIELDS.map((field) => `config.${field}`),
    () => ({ ...SERIES, template_id: 'standard', config: CONFIG }),
  ],
  'PUT /series/{id}': [
    CONFIG_FIELDS.map((field) => `config.${field}`),
    ({ series }) => ({ ...SERIES, currency: series.currency, config: { ...series.config, ...CONFIG } }),
    withSeries,
  ],
  'POST /multi-day-events': [
    CONFIG_FIELDS.map((field) => `config.${field}`),
    () => ({ name: 'Main', template_id: 'standard', config: CONFIG, flights: ['1A'] }),
  ],
  'POST /templates': aTemplate('Added'),
  'PUT /templates/{id}': aTemplate('Replaced'),
  'POST /blocks': [BLOCK_FIELDS, (_tournament, field) => blockWith('Added', field)],
  'PUT /blocks/{id}': [BLOCK_FIELDS, (_tournament, field) => blockWith('Replaced', field)],
  'POST /tournaments/{id}/configure': [CONFIG_FIELDS, () => CONFIG],
  'POST /tournaments/{id}/rework': [CONFIG_FIELDS, () => CONFIG],
  'POST /tournaments/{id}/rework/preview': [CONFIG_FIELDS, () => CONFIG],
  'POST /tournaments/{id}/edit-payment': [
    [...FEE_FIELDS, 'ticket_value'],
    ({ payment_id }) => ({ payment_id, ...FEE, price: 6000 }),
  ],
  'POST /tournaments/{id}/buy-in': atTheDoor(({ newcomer_id }) => newcomer_id),
  'POST /tournaments/{id}/re-entry': atTheDoor(({ player_ids }) => player_ids[1]),
  'POST /tournaments/{id}/rebuy': atTheDoor(({ player_ids }) => player_ids[1]),
  'POST /tournaments/{id}/record-envelope': [
    ['amount'],
    ({ player_ids }) => ({ player_id: player_ids[0], amount: 1800 }),
    withADraw,
  ],
  'POST /tournaments/{id}/edit-envelopes': [['amounts[0]'], () => ({ amounts: [1000, 1000, 1000] }), withADraw],
  'POST /tournaments/{id}/bubble-prize': [['amount'], () => ({ amount: 500 })],
  'POST /tournaments/{id}/pay-reserve': [['amount'], () => ({ amount: 1 })],
  'POST /tournaments/{id}/pay-deduction': [['amount'], () => ({ category: 'staff', amount: 1 })],
  'POST /tournaments/{id}/count-cash': [['counted', 'float'], () => ({ counted: 100, float: 100 })],
  'POST /tournaments/{id}/settle': [
    ['players[0].amount', 'players[0].debts', 'players[0].parts.bounty', 'players[0].parts.side_pot'],
    ({ player_ids }, field) => ({
      players: [
        {
          player_id: player_ids[0],
          amount: 100,
          ...(field.includes('parts') && { parts: { bounty: 50, side_pot: 50 } }),
        },
      ],
    }),
  ],
  'POST /tournaments/{id}/deal/compare': [
    ['play_for', 'rounding_unit'],
    (tournament) => ({ players: seats(tournament) }),
  ],
  'POST /tournaments/{id}/deal/propose': [
    ['play_for', 'rounding_unit', 'players[0].amount', 'players[0].envelopes'],
    (tournament) => ({ kind: 'custom', ending: 'tie', players: seats(tournament, { amount: 3500, envelopes: 1000 }) }),
    async (tournament) => {
      await box.admin.post(`${tournament.path}/configure`, { bounty: { mode: 'mystery' } });
      return tournament;
    },
  ],
  'POST /players/{id}/account/payments': [['amount', 'from_credit'], () => ({ amount: 100 })],
  'POST /players/{id}/account/withdrawals': [['amount'], () => ({ amount: 100 })],
  'POST /players/{id}/account/write-offs': [['amount'], () => ({ amount: 100, reason: 'Moved away' })],
  'PUT /venue/credit-limit': [['amount'], () => ({ amount: 100 })],
  'POST /membership-kinds': [['price'], () => ({ ...KIND, name: 'Added' })],
  'PUT /membership-kinds/{id}': [['price'], () => KIND],
  'POST /tills/{id}/open': [['float'], () => ({ float: 100 }), withTills],
  'POST /shifts/{id}/correct-float': [['float'], () => ({ float: 100 }), withTills],
  'POST /shifts/{id}/drop': [['amount'], () => ({ amount: 100 }), withTills],
  'POST /shifts/{id}/top-up': [['amount'], () => ({ amount: 100 }), withTills],
  'POST /shifts/{id}/close': [COUNT_FIELDS, aCount, withTills],
  'POST /shifts/{id}/correct-count': [COUNT_FIELDS, aCount, withClosedShift],
  'POST /seasons/{id}/final': [
    ['price'],
    () => ({ name: 'Final', template_id: 'standard', finalists: 2, price: 100 }),
    withStandings,
  ],
  'POST /tournaments/{id}/past-results': [
    ['result.prize', 'result.bounty_won', 'result.paid'],
    ({ player_ids: [player_id] }) => ({
      player_id,
      result: { player_id, place: 2, prize: 100, bounty_won: 100, knockouts: 0, points: 0, paid: 100 },
    }),
    withPastNight,
  ],
  'POST /tools/icm': [['prizes[0]'], () => TABLE],
  'POST /tools/chip-chop': [['prizes[0]'], () => TABLE],
};

let box;
let kind;

beforeAll(async () => {
  box = await aServer();
  kind = await box.admin.post('/membership-kinds', KIND);
});
afterAll(() => box[Symbol.asyncDispose]());

/** Sets up three players with a pool of 105. The first of them pays later. */
async function aTournament() {
  const season = await box.admin.post('/leagues', { name: crypto.randomUUID(), season: { name: 'Spring' } });
  await box.admin.tournamentWith(['Di'], {
    season_id: season.id,
    buy_in: { ...FEE, bounty: 0, rake: [{ category: 'season_reserve', amount: 100 }] },
  });
  const config = {
    season_id: season.id,
    buy_in: FEE,
    bounty: CONFIG.bounty,
    payouts: payoutsOf([7000, 3000]),
    deductions: [{ name: 'Tip', amount: 300, category: 'staff' }],
    added_money: 300,
  };
  const tournament = await box.admin.tournamentWith(['Ann', 'Bob', 'Cy'], config);
  const [{ payment_id }] = (await box.admin.get(`${tournament.path}/players/${tournament.player_ids[0]}`)).payments;
  await box.admin.post(`${tournament.path}/edit-payment`, { payment_id, method: 'later' });
  await box.admin.post(`${tournament.path}/clock/start`);
  return { ...tournament, payment_id, season_id: season.id };
}

const BY_POOL = { pool_brackets: [{ min_pool: 0, basis_points: [10_000] }] };

/** Adds a closed till and an open shift, for the routes that act on those. */
async function withTills(tournament) {
  const [closed_id, till_id] = await nameTills(box.admin, crypto.randomUUID(), crypto.randomUUID());
  const shift = await openTill(box.admin, till_id, 100);
  return { ...tournament, shift, till_ids: { tills: closed_id, shifts: shift.id } };
}

async function withSeries(tournament) {
  const { id } = await box.admin.post('/series', { ...SERIES, template_id: 'standard' });
  return { ...tournament, series: await box.admin.get(`/series/${id}`) };
}

/** Finishes the tournament, so that its season has players to invite to a final. */
async function withStandings(tournament) {
  const [winner_id, ...others] = tournament.player_ids;
  for (const player_id of others)
    await box.admin.post(`${tournament.path}/bust`, { players: [{ player_id, hitman_ids: [winner_id] }] });
  return tournament;
}

async function withPastNight(tournament) {
  const winner = `Past ${crypto.randomUUID()}`;
  await box.admin.post(
    '/imports/results',
    Buffer.from(`Date,Tournament,Player,Place\n2024-01-19,${winner},${winner},1`),
  );
  const { id } = box.sql(`SELECT id FROM listings WHERE name = '${winner}'`)[0];
  return { ...tournament, id, path: `/tournaments/${id}` };
}

async function withClosedShift(tournament) {
  const prepared = await withTills(tournament);
  await prepared.shift.do('close', { counted: 0 });
  return prepared;
}

function withField(body, field, value) {
  // Payouts take only one method, so the body's is replaced for a field of another.
  const method = field.includes('pool_brackets') ? BY_POOL : field.includes('ticket_value') ? {} : undefined;
  const copy = JSON.parse(JSON.stringify(body, (key, part) => (key === 'payouts' && method) || part));
  const keys = field.match(/\w+/g);
  // Only an event may have the rules of flights, so they are added just for a field of theirs.
  if (keys.includes('flights'))
    (keys[0] === 'flights' ? copy : copy[keys[0]]).flights = { cashes: { players: 1, amount: 100 } };
  keys.slice(0, -1).reduce((part, key) => part[key], copy)[keys.at(-1)] = value;
  return copy;
}

function send(tournament, route, body) {
  const [method, path] = route.split(' ');
  return box.admin.send(
    method,
    path.replace(
      '{id}',
      {
        ...tournament.till_ids,
        blocks: 'turbo-buy-in',
        templates: 'turbo',
        series: tournament.series?.id,
        'membership-kinds': kind.id,
        players: tournament.player_ids[0],
        seasons: tournament.season_id,
      }[path.split('/')[1]] ?? tournament.id,
    ),
    body,
  );
}

async function expectRefused(tournament, route, body, field) {
  const state = async () => [box.sql('SELECT * FROM journal'), await box.admin.get(tournament.path)];
  const before = await state();
  const { status, body: problem } = await send(tournament, route, body);
  expect({ body, status, detail: problem.detail }).toEqual({
    body,
    status: 400,
    detail: expect.stringContaining(`${field}: `),
  });
  expect(await state()).toEqual(before);
}

/** Returns the paths to the whole numbers in a schema whose upper limit passes `isWanted`. */
function integersIn(schema, schemas, isWanted, path = '') {
  const within = (part, path) => integersIn(part, schemas, isWanted, path);
  if (schema.$ref) return within(schemas[schema.$ref.split('/').at(-1)], path);
  if ([schema.type].flat().includes('integer')) return isWanted(schema.maximum ?? Infinity) ? [path] : [];
  return [
    ...(schema.anyOf ?? schema.oneOf ?? schema.allOf ?? []).flatMap((part) => within(part, path)),
    ...(schema.items ? within(schema.items, `${path}[0]`) : []),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, part]) => within(part, path ? `${path}.${key}` : key)),
  ];
}

async function documentedIntegers(isWanted) {
  const { paths, components } = await box.admin.get('/openapi.json');
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { requestBody }]) =>
      integersIn(requestBody?.content['application/json']?.schema ?? {}, components.schemas, isWanted).map(
        (field) => `${method.toUpperCase()} ${path.replace('/api/v1', '')} ${field}`,
      ),
    ),
  );
}

test('the table holds every money field in the served OpenAPI document', async () => {
  const listed = Object.entries(ROUTES).flatMap(([route, [fields]]) => fields.map((field) => `${route} ${field}`));
  const documented = await documentedIntegers((most) => most === MAX_MONEY);
  expect(documented.sort()).toEqual([...listed, 'POST /setup venue.rounding_unit'].sort());
});

test('no other number that a body holds is without a limit, but for instants and those that are looked up', async () => {
  const unlimited = await documentedIntegers((most) => most > MAX_CHIPS);
  // Every command can say at what instant it was tapped.
  expect(unlimited.filter((field) => !field.endsWith(' late.at_ms')).sort()).toEqual([
    'POST /multi-day-events final.starts_at_ms',
    'POST /multi-day-events flights[0].starts_at_ms',
    'POST /multi-day-events/{id}/flights starts_at_ms',
    'POST /seasons/{id}/final starts_at_ms',
    'POST /tournaments starts_at_ms',
    'POST /tournaments/{id}/bag resumes_at_ms',
    'POST /tournaments/{id}/bag/resume-time at_ms',
    'POST /tournaments/{id}/clock/jump level',
    'POST /tournaments/{id}/hand-for-hand/table hand_number',
    'POST /tournaments/{id}/plan-start at_ms',
    'POST /tournaments/{id}/print-receipt number',
    'POST /tournaments/{id}/sign-up/clear since_ms',
    'POST /typed-names/clear since_ms',
    'POST /venue/receipts/waiting/drop from',
    'POST /venue/receipts/waiting/drop through',
    'POST /venue/receipts/waiting/print dropped.from',
    'POST /venue/receipts/waiting/print dropped.through',
    'PUT /box/date at_ms',
  ]);
});

test.each(Object.keys(ROUTES))('%s refuses a bad amount in each money field by name', async (route) => {
  const [fields, bodyFor, prepare = (tournament) => tournament] = ROUTES[route];
  const tournament = await prepare(await aTournament());
  if (route.endsWith('/withdrawals')) await send(tournament, 'POST /players/{id}/account/payments', { amount: 9000 });
  for (const field of fields) {
    for (const amount of BAD_AMOUNTS)
      await expectRefused(tournament, route, withField(bodyFor(tournament, field), field, amount), field);
  }
  expect(await send(tournament, route, bodyFor(tournament, fields[0]))).toMatchObject({ status: 200 });
});

test('set-up refuses a bad rounding unit by name, and is still to do', async () => {
  await using fresh = aNewServer();
  const setup = { key: fresh.venue.access.first_run.key, venue: SETTINGS, admin: { name: 'Ada', pin: PIN } };
  for (const amount of [0, ...BAD_AMOUNTS]) {
    const { status, body } = await fresh
      .client()
      .send('POST', '/setup', withField(setup, 'venue.rounding_unit', amount));
    expect([status, body.detail.split(':')[0]]).toEqual([400, 'venue.rounding_unit']);
  }
  expect(fresh.sql('SELECT * FROM journal')).toEqual([]);
});

test.each([[[5000, 3000, 1999]], [[5000, 3000, 2001]], [[50, 30, 20]]])(
  'shares of %j are refused by name, in payouts and in a deal',
  async (shares) => {
    const tournament = await aTournament();
    const config = { payouts: payoutsOf(shares) };
    const field = 'payouts.brackets[0].basis_points';
    await expectRefused(
      tournament,
      'POST /tournaments',
      { name: 'F', template_id: 'standard', config },
      `config.${field}`,
    );
    await expectRefused(tournament, 'POST /tournaments/{id}/configure', config, field);
    const players = seats(tournament).map((seat, index) => ({ ...seat, basis_points: shares[index] }));
    await expectRefused(tournament, 'POST /tournaments/{id}/deal/propose', { kind: 'custom', players }, 'basis_points');
  },
);

test.each([
  ['configure', 'buy_in.price', () => ({ buy_in: { ...FEE, price: 1499 } })],
  ['configure', 'payouts.amounts', () => ({ payouts: { amounts: [100, 200] } })],
  ['configure', 'payouts.rounding_unit', () => ({ payouts: payoutsOf([10_000], 0) })],
  ['edit-payment', 'price', ({ payment_id }) => ({ payment_id, price: 1499 })],
  [
    'deal/propose',
    'players.amount',
    (tournament) => ({ kind: 'custom', players: seats(tournament, { amount: 3501 }) }),
  ],
  ['deal/propose', 'play_for', (tournament) => ({ kind: 'even', players: seats(tournament), play_for: 10_501 })],
])('%s refuses a %s that does not fit with the rest', async (command, field, bodyFor) => {
  const tournament = await aTournament();
  await expectRefused(tournament, `POST /tournaments/{id}/${command}`, bodyFor(tournament), field);
});
