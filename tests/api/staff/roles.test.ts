import { afterAll, beforeAll, expect, test } from 'bun:test';
import { aServer } from '../../kit/box.ts';
import { tablesOf } from '../../kit/config.ts';
import { anEvent } from '../../kit/multi-day.ts';
import { A_PNG, pairScreen } from '../../kit/screen.ts';
import { listenToEvents } from '../../kit/event-stream.ts';
import { listen } from '../../kit/socket.ts';
import { nameTills, openTill } from '../../kit/tills.ts';

const COMMANDS = `bust move add-table break-table configure structure cancel
  finish-time/shorten
  shootout/draw shootout/correct
  table-links table-links/make table-links/end table-links/trust
  side-pot/hand side-pot/award side-pot/take-rollover
  penalty/give penalty/change penalty/count-hand penalty/end
  announce call-clock plan-start replace-link adjust-points pay-reserve points-bounty
  final/answer final/invite final/stack final/refresh final/formula
  clock/start clock/pause clock/resume clock/catch-up clock/advance clock/rewind clock/jump clock/adjust
  clock/set-time clock/end-break clock/warnings
  take-ticket forfeit hand-stacks hitmen reorder count-chips correct-chips bag bag/open bag/resume-time bubble-prize confirm-overlay
  deal/propose deal/confirm deal/cancel
  open-envelope record-envelope edit-envelopes
  swap take-seat open-table even-tables redraw set-button block-seat lock-player hand-for-hand/start hand-for-hand/table hand-for-hand/stop`.split(
  /\s+/,
);
const DESK_COMMANDS =
  'buy-in buy-in-many re-entry rebuy add-on edit-payment settle count-cash print-receipt undo'.split(' ');

/** This table repeats the routes' own declarations on purpose, so that a change to either is noticed. */
const LEAST_ROLE = {
  'GET /health': 'nobody',
  'GET /box': 'nobody',
  'GET /ping': 'nobody',
  'GET /openapi.json': 'nobody',
  'POST /setup': 'nobody',
  'POST /auth/login': 'nobody',
  'POST /auth/logout': 'nobody',
  'GET /public/{public_key}': 'nobody',
  'GET /public/{public_key}/live': 'nobody',
  'GET /public/{public_key}/players': 'nobody',
  'GET /public/{public_key}/players/{player_id}': 'nobody',
  'GET /public/{public_key}/structure': 'nobody',
  'GET /public/{public_key}/prizes': 'nobody',
  'GET /public/{public_key}/bracket': 'nobody',
  'GET /public/{public_key}/stakes': 'nobody',
  'POST /public/{public_key}/sign-ups': 'nobody',
  'GET /public/{public_key}/sign-ups/{secret}': 'nobody',
  'DELETE /public/{public_key}/sign-ups/{secret}': 'nobody',
  'GET /me/{key}/sign-ups/{public_key}': 'nobody',
  'POST /me/{key}/sign-ups/{public_key}': 'nobody',
  'DELETE /me/{key}/sign-ups/{public_key}': 'nobody',
  'GET /table/{key}': 'nobody',
  'GET /table/{key}/live': 'nobody',
  'POST /table/{key}/reports': 'nobody',
  'DELETE /table/{key}/reports/{report_id}': 'nobody',
  'GET /public/{public_key}/players/{player_id}/reports': 'nobody',
  'POST /public/{public_key}/players/{player_id}/reports': 'nobody',
  'DELETE /public/{public_key}/players/{player_id}/reports/{report_id}': 'nobody',
  'GET /me/{key}/reports/{public_key}': 'nobody',
  'POST /me/{key}/reports/{public_key}': 'nobody',
  'DELETE /me/{key}/reports/{public_key}/{report_id}': 'nobody',
  'GET /tournaments/{id}/table-links': 'floor',
  'GET /push': 'nobody',
  'PUT /push/subscription': 'nobody',
  'POST /push/subscription/renew': 'nobody',
  'POST /push/subscription/end': 'nobody',
  'GET /me/{key}': 'nobody',
  'GET /me/{key}/statement': 'nobody',
  'GET /me/{key}/statistics': 'nobody',
  'GET /club/{key}/records': 'nobody',
  'GET /me/{key}/receipts/{number}': 'nobody',
  'GET /me/{key}/tournaments/{id}/receipts': 'nobody',
  'GET /standings/{key}': 'nobody',
  'GET /club/{key}': 'nobody',
  'GET /club/{key}/results': 'nobody',
  'GET /club/{key}/results/{id}': 'nobody',
  'GET /club/{key}/standings': 'nobody',
  'GET /club/{key}/calendar.ics': 'nobody',
  'GET /public/{public_key}/game': 'nobody',
  'GET /public/{public_key}/calendar.ics': 'nobody',
  'GET /me/{key}/games': 'nobody',
  'GET /me/{key}/invitations': 'nobody',
  'PUT /me/{key}/invitations/{public_key}': 'nobody',
  'GET /venue/logo': 'nobody',
  'POST /screens/check-in': 'nobody',

  'GET /auth/session': 'viewer',
  'GET /revision': 'viewer',
  'GET /venue': 'viewer',
  'GET /status': 'viewer',
  'GET /troubles': 'viewer',
  'GET /venue/business-day': 'viewer',
  'GET /venue/look': 'viewer',
  'GET /club-page': 'viewer',
  'GET /last-night': 'viewer',
  'GET /multi-day-events': 'viewer',
  'GET /multi-day-events/{id}': 'viewer',
  'GET /series': 'viewer',
  'GET /series/{id}': 'viewer',
  'GET /leagues': 'viewer',
  'GET /seasons/{id}/final': 'viewer',
  'GET /seasons/{id}': 'viewer',
  'GET /seasons/{id}/export': 'viewer',
  'GET /tournaments/{id}/results/export': 'viewer',
  'GET /tournaments/{id}/results/rankings': 'floor',
  'GET /tournaments/{id}/results/rankings/export': 'floor',
  'GET /tournaments/{id}/results/share': 'viewer',
  'GET /tournaments/{id}/ledger/export': 'viewer',
  'POST /tools/formula': 'viewer',
  'GET /screens': 'viewer',
  'GET /players': 'viewer',
  'GET /blocks': 'viewer',
  'GET /templates': 'viewer',
  'GET /tournaments': 'viewer',
  'GET /tournaments/{id}': 'viewer',
  'GET /tournaments/{id}/clock': 'viewer',
  'GET /tournaments/{id}/activity': 'viewer',
  'GET /tournaments/{id}/live': 'viewer',
  'GET /tournaments/{id}/operators': 'viewer',
  'GET /tournaments/{id}/players/{player_id}': 'viewer',
  'GET /tournaments/{id}/balances': 'cashier',
  'GET /tournaments/{id}/cash-up': 'viewer',
  'GET /tournaments/{id}/receipts': 'viewer',
  'GET /tournaments/{id}/slips': 'viewer',
  'POST /tournaments/{id}/slips/{player_id}/print': 'floor',
  'GET /tournaments/{id}/clashes': 'viewer',
  'GET /tournaments/{id}/read-outs': 'viewer',
  'GET /tournaments/{id}/bracket': 'viewer',
  'GET /players/{id}': 'viewer',
  'GET /players/{id}/penalties': 'floor',
  'GET /players/{id}/statistics': 'viewer',
  'GET /records': 'viewer',
  'GET /players/{id}/apart': 'viewer',
  'GET /blueprints': 'viewer',
  'GET /membership-kinds': 'viewer',
  'GET /players/{id}/membership': 'viewer',
  'GET /tables-in-use': 'viewer',
  'GET /reserve': 'viewer',
  'GET /reports/takings': 'floor',
  'GET /reports/takings/items': 'floor',
  'GET /reports/takings/export': 'floor',
  'GET /reports/seasons': 'floor',
  'GET /tills': 'cashier',
  'GET /shifts': 'cashier',
  'GET /shifts/{id}': 'cashier',
  'GET /shifts/{id}/receipts': 'cashier',
  'GET /tournaments/{id}/rollovers': 'viewer',
  'GET /books': 'viewer',
  'GET /receipts/{number}': 'viewer',
  'GET /players/{id}/account/payment-request': 'cashier',
  'GET /venue/account-use': 'viewer',
  'GET /venue/receipts': 'viewer',
  'GET /venue/receipts/waiting': 'viewer',
  'POST /tournaments/{id}/deal/compare': 'viewer',
  'POST /tools/levels': 'viewer',
  'POST /tools/structure': 'viewer',
  'POST /tools/icm': 'viewer',
  'POST /tools/chip-chop': 'viewer',

  'GET /actions/{id}': 'cashier',
  'POST /players': 'cashier',
  'POST /players/unnamed': 'cashier',
  'PATCH /players/{id}': 'cashier',
  'POST /tournaments/{id}/undo/preview': 'cashier',
  'POST /players/{id}/membership/dues': 'cashier',
  'PUT /players/{id}/guest': 'cashier',
  'DELETE /players/{id}/guest': 'cashier',
  ...Object.fromEntries(DESK_COMMANDS.map((name) => [`POST /tournaments/{id}/${name}`, 'cashier'])),

  'POST /tills/{id}/open': 'cashier',
  'POST /shifts/{id}/join': 'cashier',
  'POST /shifts/{id}/drop': 'cashier',
  'POST /shifts/{id}/top-up': 'cashier',
  'POST /shifts/{id}/close': 'cashier',
  'POST /shifts/{id}/reopen': 'cashier',
  'POST /shifts/{id}/correct-float': 'cashier',

  'POST /shifts/{id}/correct-count': 'floor',
  'POST /multi-day-events': 'floor',
  'POST /multi-day-events/{id}/flights': 'floor',
  'POST /multi-day-events/{id}/cancel': 'floor',
  'POST /series': 'floor',
  'PUT /series/{id}': 'floor',
  'DELETE /series/{id}': 'floor',
  'POST /series/{id}/restore': 'floor',
  'PUT /series/{id}/dates/{day}': 'floor',
  'POST /leagues': 'floor',
  'POST /seasons/{id}/final': 'floor',
  'PUT /players/{id}/membership/end': 'floor',
  'DELETE /players/{id}/membership/end': 'floor',
  'POST /memberships': 'floor',
  'DELETE /memberships/{id}': 'floor',
  'POST /memberships/{id}/restore': 'floor',
  'PUT /leagues/{id}': 'floor',
  'POST /leagues/{id}/seasons': 'floor',
  'PUT /seasons/{id}': 'floor',
  'PUT /seasons/{id}/guests/{player_id}': 'floor',
  'DELETE /seasons/{id}/guests/{player_id}': 'floor',
  'POST /seasons/{id}/replace-link': 'floor',
  'POST /club-page/link': 'floor',
  'DELETE /club-page/link': 'floor',
  'POST /seasons/{id}/adjustments': 'floor',
  'DELETE /adjustments/{id}': 'floor',
  'POST /imports/results': 'floor',
  'POST /imports/results/correct': 'floor',
  'POST /imports/results/preview': 'floor',
  'POST /imports/results/undo': 'floor',
  'POST /tournaments/{id}/past-results': 'floor',
  'POST /imports/tdt': 'floor',
  'POST /imports/tdt/preview': 'floor',
  'POST /imports/tdt/replace': 'admin',
  'POST /imports/tdt/restore': 'admin',
  'POST /imports/tdt/template': 'floor',
  'POST /screens': 'floor',
  'PUT /screens/{id}': 'floor',
  'DELETE /screens/{id}': 'floor',
  'POST /players/{id}/link': 'floor',
  'GET /players/{id}/account': 'cashier',
  'GET /players/{id}/account/statement': 'cashier',
  'GET /accounts': 'cashier',
  'GET /tickets': 'cashier',
  'GET /tickets/export': 'floor',
  'GET /players/{id}/tickets': 'cashier',
  'GET /tournaments/{id}/tickets': 'cashier',
  'POST /tickets/{id}/transfer': 'admin',
  'POST /tickets/{id}/cash': 'admin',
  'POST /tickets/{id}/terms': 'admin',
  'POST /tickets/{id}/release': 'admin',
  'GET /venue/credit-limit': 'viewer',
  'POST /players/{id}/account/payments': 'cashier',
  'POST /players/{id}/account/withdrawals': 'cashier',
  'POST /venue/undo': 'cashier',
  'POST /venue/undo/preview': 'cashier',
  'POST /players/{id}/account/write-offs': 'admin',
  'POST /accounts/settle-old': 'admin',
  'POST /accounts/settle-old/preview': 'admin',
  'PUT /venue/credit-limit': 'admin',
  'POST /players/import': 'floor',
  'POST /players/import/preview': 'floor',
  'GET /players/export': 'floor',
  'GET /players/duplicates': 'floor',
  'POST /players/{id}/merge': 'floor',
  'POST /players/{id}/merge/preview': 'floor',
  'POST /players/{id}/unmerge': 'floor',
  'PUT /players/{id}/distinct/{player_id}': 'floor',
  'DELETE /players/{id}/distinct/{player_id}': 'floor',
  'PUT /players/{id}/apart': 'floor',
  'PUT /players/{id}/apart/{player_id}': 'floor',
  'DELETE /players/{id}/apart/{player_id}': 'floor',
  'POST /blueprints/{id}/restore': 'floor',
  'POST /adjustments/{id}/restore': 'floor',
  'POST /screens/{id}/restore': 'floor',
  'POST /blueprints': 'floor',
  'PUT /blueprints/{id}': 'floor',
  'DELETE /blueprints/{id}': 'floor',
  'POST /tournaments/{id}/pay-deduction': 'cashier',
  'POST /tournaments/{id}/report/accept': 'cashier',
  'POST /tournaments/{id}/report/dismiss': 'cashier',
  'POST /tournaments/{id}/sign-up/add': 'cashier',
  'POST /tournaments/{id}/sign-up/answer': 'cashier',
  'POST /tournaments/{id}/sign-up/match': 'cashier',
  'POST /tournaments/{id}/sign-up/let-in': 'floor',
  'POST /tournaments/{id}/sign-up/remove': 'floor',
  'POST /tournaments/{id}/sign-up/close': 'floor',
  'POST /tournaments/{id}/sign-up/clear': 'admin',
  'POST /tournaments/{id}/sign-up/paste': 'floor',
  'GET /typed-names': 'admin',
  'POST /typed-names/clear': 'admin',
  'POST /typed-names/undo': 'admin',
  'GET /tournaments/{id}/sign-ups': 'viewer',
  'GET /tournaments/{id}/sign-ups/removed': 'admin',
  'POST /tournaments/{id}/sign-ups/preview': 'floor',
  'POST /tournaments/{id}/sign-ups/{sign_up_id}/erase': 'admin',
  'POST /venue/receipts/waiting/print': 'cashier',
  'POST /receipts/{number}/print': 'cashier',
  'POST /venue/receipts/waiting/drop': 'cashier',
  'POST /tournaments/{id}/side-pot/join': 'cashier',
  'POST /tournaments/{id}/side-pot/leave': 'cashier',
  'POST /blocks': 'floor',
  'PUT /blocks/{id}': 'floor',
  'POST /templates': 'floor',
  'PUT /templates/{id}': 'floor',
  'POST /tournaments/{id}/save-as-template': 'floor',
  'POST /tournaments': 'floor',
  'POST /tournaments/{id}/cancel/preview': 'floor',
  'PUT /tournaments/{id}/clock/warnings': 'floor',
  ...Object.fromEntries(COMMANDS.map((name) => [`POST /tournaments/{id}/${name}`, 'floor'])),

  'PUT /venue': 'admin',
  'POST /tournaments/{id}/side-pot/release-rollover': 'admin',
  'POST /tills': 'admin',
  'PUT /tills/{id}': 'admin',
  'DELETE /tills/{id}': 'admin',
  'POST /tills/{id}/restore': 'admin',
  'GET /backup': 'admin',
  'PUT /box/date': 'admin',
  'GET /unsent-actions': 'admin',
  'DELETE /seasons/{id}': 'admin',
  'POST /seasons/{id}/rescore': 'admin',
  'POST /seasons/{id}/rescore/undo': 'admin',
  'POST /tournaments/{id}/rework': 'admin',
  'POST /tournaments/{id}/rework/preview': 'admin',
  'POST /seasons/{id}/rescore/preview': 'admin',
  'PUT /venue/business-day': 'admin',
  'PUT /venue/look': 'admin',
  'PUT /club-page': 'admin',
  'POST /club-page/replace-link': 'admin',
  'PUT /venue/logo': 'admin',
  'DELETE /venue/logo': 'admin',
  'PUT /venue/account-use': 'admin',
  'PUT /venue/receipts': 'admin',
  'POST /venue/receipts/test': 'admin',
  'POST /seasons/{id}/restore': 'admin',
  'GET /players/{id}/erase/preview': 'admin',
  'POST /players/{id}/erase': 'admin',
  'POST /membership-kinds': 'admin',
  'PUT /membership-kinds/{id}': 'admin',
  'PUT /players/{id}/barred': 'admin',
  'DELETE /players/{id}/barred': 'admin',
  'GET /operators': 'admin',
  'POST /operators': 'admin',
  'PATCH /operators/{id}': 'admin',
};
const RANKS = ['nobody', 'viewer', 'cashier', 'floor', 'admin'];

let box;
let clients;

beforeAll(async () => {
  box = await aServer();
  const [viewer, floor] = [await box.signInNewOperator('Vic', 'viewer'), await box.signInNewOperator('Flo', 'floor')];
  const cashier = await box.signInNewOperator('Cas', 'cashier');
  clients = { nobody: box.client(), viewer, cashier, floor, admin: box.admin };
});
afterAll(() => box[Symbol.asyncDispose]());

async function leaguePathFor(template) {
  const { id } = await box.admin.post('/leagues', { name: `League ${journalLength()}`, season: { name: 'Spring' } });
  const { league_id, public_key } = await box.admin.get(`/seasons/${id}`);
  const { id: player_id } = await box.admin.post('/players', { name: 'Ann' });
  const adjustment = await box.admin.post(`/seasons/${id}/adjustments`, { player_id, points: 5, reason: 'Hosted' });
  const ids = { leagues: league_id, seasons: id, adjustments: adjustment.id, standings: public_key };
  return template.replace(/\{\w+\}/, ids[template.split('/')[1]]).replace('{player_id}', player_id);
}

async function membershipPathFor(template) {
  const kind = { name: `Kind ${journalLength()}`, price: 100, period: { months: 1 } };
  const { id: kind_id } = await box.admin.post('/membership-kinds', kind);
  const { id: player_id } = await box.admin.post('/players', { name: 'Ann' });
  const { id } = await box.admin.post('/memberships', { player_ids: [player_id], kind_id, last_day: '2030-12-31' });
  return template.replace('{id}', template.startsWith('/memberships') ? id : kind_id);
}

/** The shift is closed, so that it takes no other test's money. Its till is the cashier's, who may therefore reopen it. */
async function tillPathFor(template) {
  const [till_id] = await nameTills(box.admin, `Till ${journalLength()}`);
  if (template.startsWith('/tills')) return template.replace('{id}', till_id);
  const shift = await openTill(clients.cashier, till_id);
  await shift.do('close', { counted: 0 });
  return template.replace('{id}', shift.id);
}

async function signUpPathFor(template) {
  const { id, path, player_ids } = await box.admin.tournamentWith(['Ann'], { sign_up: {} });
  const { public_key } = await box.admin.get(path);
  const typed =
    template.includes('{secret}') && (await box.admin.post(`/public/${public_key}/sign-ups`, { name: 'Zoe' }));
  const { sign_up_id } = await box.admin.post(`${path}/sign-up/add`, { name: 'Yan' });
  const { key } = await box.admin.post(`/players/${player_ids[0]}/link`);
  return template.replace(/\{(\w+)\}/g, (_part, name) => ({ id, public_key, key, sign_up_id, ...typed })[name]);
}

async function reportingPathFor(template) {
  const { path, player_ids } = await box.admin.tournamentWith(['Ann', 'Bob']);
  await box.admin.post(`${path}/clock/start`);
  const { public_key, players } = await box.admin.get(path);
  const is_table = template.startsWith('/table/');
  const { key } = await (is_table
    ? box.admin.post(`${path}/table-links`, { table_id: players[0].table_id })
    : box.admin.post(`/players/${player_ids[0]}/link`));
  const filled = template
    .replace('{key}', key)
    .replace('{public_key}', public_key)
    .replace('{player_id}', player_ids[0]);
  if (!filled.endsWith('/{report_id}')) return filled;
  const reports_path = filled.replace('/{report_id}', '');
  return `${reports_path}/${(await box.admin.post(reports_path, is_table ? { kind: 'floor' } : {})).id}`;
}

async function clubPathFor(template) {
  const { id, path, player_ids } = await box.admin.tournamentWith(['Ann', 'Bob']);
  await box.admin.post(`${path}/clock/start`);
  await box.admin.post(`${path}/bust`, { players: [{ player_id: player_ids[0] }] });
  return template.replace('{key}', (await box.admin.post('/club-page/link')).key).replace('{id}', id);
}

async function ticketPathFor(template) {
  const { path, player_ids } = await box.admin.tournamentWith(['Ann', 'Bob'], {
    payouts: { ticket_value: 100 },
    buy_in: { price: 50, chips: 1000 },
  });
  await box.admin.post(`${path}/clock/start`);
  await box.admin.post(`${path}/bust`, { players: [{ player_id: player_ids[0] }] });
  return template.replace('{id}', (await box.admin.get(`/players/${player_ids[1]}/tickets`)).items[0].id);
}

/** Returns the route's path, with the ids of records that exist. */
async function pathFor(template) {
  if (template.endsWith('}/restore')) {
    const path = await pathFor(template.replace('/restore', ''));
    await box.admin.sendOrThrow('DELETE', path);
    return `${path}/restore`;
  }
  if (template === '/blueprints/{id}') {
    const { id } = await box.admin.post('/blueprints', { name: `Layout ${journalLength()}`, tables: tablesOf(9) });
    return `/blueprints/${id}`;
  }
  if (template.startsWith('/multi-day-events/')) return template.replace('{id}', (await anEvent(box.admin)).id);
  if (template.startsWith('/series/')) {
    const repeat = { every: 'week', first_day: '2026-12-03', time: '19:30' };
    const { id } = await box.admin.post('/series', { name: 'Thursday', template_id: 'standard', repeat });
    return template.replace('{id}', id).replace('{day}', repeat.first_day);
  }
  if (template.includes('/sign-ups')) return signUpPathFor(template);
  if (/^\/table\/|\}\/reports/.test(template)) return reportingPathFor(template);
  if (template.startsWith('/tickets/{id}')) return ticketPathFor(template);
  if (template.startsWith('/club/')) return clubPathFor(template);
  if (template.startsWith('/membership')) return membershipPathFor(template);
  if (/^\/(tills|shifts)\//.test(template)) return tillPathFor(template);
  if (template === '/screens/{id}') return `/screens/${(await pairScreen(box.admin)).id}`;
  if (template === '/venue/logo') await box.admin.sendOrThrow('PUT', template, A_PNG);
  if (/^\/(leagues|seasons|adjustments|standings)\//.test(template)) return leaguePathFor(template);
  const { id, path, player_ids } = await box.admin.tournamentWith(['Ann', 'Bob']);
  const ids = {
    tournaments: id,
    me: id,
    players: player_ids[0],
    operators: clients.viewer.operator_id,
    blocks: 'turbo-blinds',
    templates: 'turbo',
  };
  const { public_key } = await box.admin.get(path);
  return template
    .replace('{public_key}', public_key)
    .replace('{key}', (await box.admin.post(`/players/${ids.players}/link`)).key)
    .replace('{number}', (await box.admin.get(`${path}/receipts?player_id=${ids.players}`)).items[0].number)
    .replace('{player_id}', ids.players)
    .replace('{id}', ids[template.split('/')[1]]);
}

/** 400 and 409 come from behind the guard: the caller was let in, with an empty body or at the wrong time. */
const VERDICTS = { 200: 'let in', 400: 'let in', 409: 'let in', 401: 'signed_out', 403: 'role_too_low' };
const journalLength = () => box.sql('SELECT count(*) AS rows FROM journal')[0].rows;

test('the table holds every route in the served OpenAPI document, with the role that it documents', async () => {
  const { paths } = await clients.nobody.get('/openapi.json');
  const documented = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { description }]) => [
      `${method.toUpperCase()} ${path.replace('/api/v1', '')}`,
      /Least role: (\w+)/.exec(description)?.[1] ?? 'nobody',
    ]),
  );
  expect(Object.fromEntries(documented)).toEqual(LEAST_ROLE);
});

test.each(Object.entries(LEAST_ROLE))('%s is for %s and above', async (route, least) => {
  const [method, template] = route.split(' ');
  let path;
  for (const role of RANKS) {
    if (!path || method === 'DELETE' || template.endsWith('/restore')) path = await pathFor(template);
    // Signing out ends the token, which the other routes still need.
    const client =
      route === 'POST /auth/logout' && role !== 'nobody'
        ? await box.signInNewOperator(`Leaving ${role}`, role)
        : clients[role];
    const rows = journalLength();
    const { status, body } = await client.send(method, path, method === 'GET' ? undefined : {});
    if (RANKS.indexOf(role) >= RANKS.indexOf(least)) expect([role, VERDICTS[status]]).toEqual([role, 'let in']);
    else {
      const expected = role === 'nobody' ? 401 : 403;
      expect([role, status, body.code, journalLength()]).toEqual([role, expected, VERDICTS[expected], rows]);
    }
  }
});

test.each(Object.entries(LEAST_ROLE).filter(([route]) => route.endsWith('/live')))(
  '%s opens as a socket and as an event stream for %s and above',
  async (route, least) => {
    const path = await pathFor(route.split(' ')[1]);
    for (const open of [listen, listenToEvents]) {
      const admitted = [];
      for (const role of RANKS) {
        const socket = await open(clients[role], path).catch(() => null);
        if (socket) admitted.push(role);
        await socket?.close();
      }
      expect(admitted).toEqual(RANKS.slice(RANKS.indexOf(least)));
    }
  },
);
