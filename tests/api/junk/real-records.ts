// Creates real records, so that junk requests can name ids that exist.
import { addDays } from '../../../src/rules/calendar/days.ts';
import { pick } from '../../../src/rules/core/random.ts';
import { SETTINGS } from '../../kit/box.ts';
import { aFee, rakeOf, tablesOf } from '../../kit/config.ts';
import { aScreen, pairScreen } from '../../kit/screen.ts';
import { openTill } from '../../kit/tills.ts';
import { SIDE_POTS } from '../../simulation/side-pot-commands.ts';

const CONFIG = {
  tables: tablesOf(3, 3, 3),
  late_registration: {},
  buy_in: aFee(100, { bounty: 20, rake: rakeOf({ season_reserve: 5 }) }),
  bounty: { mode: 'progressive' },
  side_pots: SIDE_POTS,
  sign_up: { cap: 1 },
  ...{ re_entry: aFee(100), rebuy: aFee(100), add_on: aFee(100) },
};

/**
 * Creates a fresh set of records. Tests call it from time to time, since accepted junk may cancel, erase or remove any
 * of them.
 */
export async function createRecords(box, printer, random) {
  const { admin, venue } = box;
  const name = `Stage ${box.store.journal.lastPosition()}`;
  const add = async (path, body) => (await admin.post(path, body)).id;
  const season_id = await add('/leagues', { name, season: { name } });
  const names = ['Ann', 'Bob', 'Cy', 'Di', 'Ed'];
  const { id, path, player_ids } = await admin.tournamentWith(names, {
    ...CONFIG,
    season_id,
    max_seated: random(3) ? null : 3,
  });
  const roster = [...player_ids, await add('/players/unnamed'), await add('/players/unnamed')];
  for (const pot of SIDE_POTS)
    await admin.post(`${path}/side-pot/join`, { name: pot.name, player_ids: player_ids.slice(0, 3) });
  const sign_ups_path = `/public/${venue.tournaments.find(id).public_key}/sign-ups`;
  const { secret } = await admin.post(sign_ups_path, { name: 'Zoe' });
  await admin.post(`${path}/sign-up/add`, { name: 'Yan' });
  const commands = [
    ['clock/start'],
    ['bust', { players: [{ player_id: roster[2], hitman_ids: [roster[0]] }] }],
    ['configure', { late_registration: null, re_entry: null, rebuy: null, add_on: null }],
    ['hand-for-hand/start'],
  ];
  for (const [command, input] of commands.slice(0, pick([0, 2, 2, 3, 4], random)))
    await admin.post(`${path}/${command}`, input);
  const [table_id] = venue.tournaments.find(id).seating.tables.keys();
  const link = await admin.post(`${path}/table-links`, { table_id });
  const [seat] = venue.tournaments.find(id).seating.tables.get(table_id).occupants.keys();
  for (const report of [{ kind: 'floor' }, { kind: 'bust', seat }])
    await admin.send('POST', `/table/${link.key}/reports`, report);
  const empty_season_id = await add('/leagues', { name: `${name} B`, season: { name } });
  const kind_id = await add('/membership-kinds', { name, price: 100, period: { months: 1 } });

  const season = venue.club.leagues.season(season_id);
  const readTournament = () => ({
    state: venue.tournaments.find(id),
    journal: box.store.journal.actionsOf(id),
    roster,
  });
  const player = () => pick(roster, random);
  const keyIn = (map) => pick([...map.keys(), 'none'], random);
  const day = addDays(venue.calendar.today().day, 2);
  const { code } = await aScreen(admin)();

  /** Plays a satellite for one ticket, unless one is still unspent. */
  async function aTicketId() {
    if (box.store.tickets.totals().length === 0) {
      const config = { buy_in: aFee(50), payouts: { ticket_value: 100 } };
      const satellite = await admin.tournamentWith([], config);
      const entrant_ids = [await add('/players/unnamed'), await add('/players/unnamed')];
      await admin.post(`${satellite.path}/buy-in-many`, { player_ids: entrant_ids });
      await admin.post(`${satellite.path}/clock/start`);
      await admin.post(`${satellite.path}/bust`, { players: [{ player_id: entrant_ids[0] }] });
    }
    return box.store.tickets.list('unspent')[0].ticket_id;
  }

  let table_key;
  async function aTableKey() {
    const [table_id] = readTournament().state.seating.tables.keys();
    return (await admin.send('POST', `${path}/table-links`, { table_id })).body.key ?? 'none';
  }

  async function aReportId() {
    return (await admin.send('POST', `/table/${await params.table()}/reports`, { kind: 'floor' })).body.id ?? 'none';
  }

  /** Each function gives a path parameter, and is listed under the part of the path that comes before it. */
  const params = {
    tournaments: () => id,
    actions: () => pick(readTournament().journal, random).action_id,
    public: () => readTournament().state.public_key,
    'sign-ups': (part) => ({ '{secret}': secret, '{public_key}': params.public() })[part] ?? known.sign_up_id(),
    table: () => (table_key ??= aTableKey()),
    reports: (part) => (part === '{public_key}' ? params.public() : aReportId()),
    invitations: () => params.public(),
    players: player,
    apart: player,
    distinct: player,
    guests: player,
    slips: player,
    me: async () => (await admin.send('POST', `/players/${player()}/link`)).body.key,
    seasons: () => pick([season_id, season_id, empty_season_id], random),
    club: async () => (await admin.post('/club-page/link')).key,
    results: () => id,
    series: () =>
      add('/series', {
        name,
        template_id: 'standard',
        repeat: { every: 'week', first_day: day, time: '19:30' },
      }),
    'multi-day-events': () => add('/multi-day-events', { name, template_id: 'standard', flights: ['1A'] }),
    dates: () => day,
    leagues: () => season.league_id,
    standings: () => season.public_key,
    adjustments: () => add(`/seasons/${season_id}/adjustments`, { player_id: player(), points: 1, reason: name }),
    blueprints: () => venue.layouts.all().at(-1)?.id ?? add('/blueprints', { name, tables: tablesOf(9) }),
    'membership-kinds': () => kind_id,
    memberships: () => add('/memberships', { player_ids: [roster[4]], kind_id, last_day: '2030-12-31' }),
    tickets: aTicketId,
    tills: () => venue.books.tills.all().at(-1)?.id ?? add('/tills', { name }),
    shifts: async () => box.store.shifts.open()[0]?.id ?? (await openTill(admin, await params.tills(), 1000)).id,
    screens: async () => (await pairScreen(admin)).id,
    operators: () => box.addOperator(`${name} ${random(1e6)}`),
    receipts: () => 1 + random(box.store.receipt_numbers.next()),
    blocks: () => 'turbo-blinds',
    templates: () => 'turbo',
  };
  const fixed = {
    ...{ currency: SETTINGS.currency, locale: SETTINGS.locale, time_zone: SETTINGS.time_zone, ...printer.address },
    ...{ pin: '1357', colour: '#40a02b', accent: '#40a02b', template_id: 'standard', tournament_id: id, code },
    ...{ kind_id, last_day: '2030-12-31', before: '2001-01-01', won_in: id },
    ...{ day, first_day: day, time: '19:30', stack_formula: '20000' },
    ...{ season_id, league_id: season.league_id, formula: '1 + 2', points_formula: 'n - r', points: 2 },
    ...{ p256dh: 'B'.repeat(87), auth: 'A'.repeat(22), public_key: params.public(), secret },
    ...{ iban: 'DE89370400440532013000', bic: 'COBADEFF', link: 'https://pay.example/{amount}' },
    ...{ block_ids: venue.library.templates[0].block_ids, encoding: 'utf-8', columns: 'name,email', archived: 'true' },
  };
  const known = {
    ...Object.fromEntries(Object.entries(fixed).map(([key, value]) => [key, () => value])),
    ...{ player_id: player, from_player_id: player, hitman_id: player, into_id: player, guest_id: player },
    table_id: () => keyIn(readTournament().state.seating.tables),
    event_id: () => id,
    sign_up_id: () => keyIn(readTournament().state.sign_ups.all),
    report_id: () => keyIn(readTournament().state.table_reports.waiting),
    payment_id: () => keyIn(readTournament().state.ledger),
    action_id: () => pick(readTournament().journal, random).action_id,
  };

  /** Returns the parts of a route's path, with real ids for its parameters. */
  async function partsOf(template) {
    const parts = template.split('/');
    for (const [at, part] of parts.entries())
      if (part.startsWith('{')) parts[at] = await params[part === '{report_id}' ? 'reports' : parts[at - 1]](part);
    return parts;
  }
  return { path, season_id, readTournament, known, partsOf };
}
