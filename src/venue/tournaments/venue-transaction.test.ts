import { expect, test } from 'bun:test';
import { auditFolder } from '../../../tests/kit/audit.ts';
import { anOrigin, aVenue } from '../../../tests/kit/box.ts';
import { aFee, rakeOf, round } from '../../../tests/kit/config.ts';
import { SECOND } from '../../../tests/kit/fake-time.ts';
import { replicate } from '../../../tests/kit/replica.ts';
import { COMMANDS } from '../../rules/commands/commands.ts';
import { accepted, notFound } from '../../rules/core/refusal.ts';
import { SeasonDraft } from '../../rules/leagues/season.ts';
import { NewTournament } from './create-tournament.ts';

const call = (name, given = {}) => ({ name, command: COMMANDS[name], input: COMMANDS[name].input.parse(given) });

/** Notes in `told` each thing that the screens hear, and whether a transaction was open at the time. */
function listenTo(box) {
  const told = [];
  const tell = (what) => told.push(box.store.file.db.inTransaction ? `${what}, before the commit` : what);
  const broadcaster = {
    isWatching: () => true,
    ticked() {},
    cued: (_, { type }) => tell(type),
    acted: ({ name }, { command }) => tell(`${name} ${command}`),
    recordsChanged: () => tell('records'),
    staffChanged() {},
  };
  box.venue.open(broadcaster, ({ command }) => tell(`follow up ${command}`));
  return told;
}

/** Two running tournaments of one season. Each has three players, who have each held 100 back. */
function twoTournaments(box) {
  const { venue } = box;
  const season_id = accepted(venue.club.leagues.add(anOrigin(), 'League', SeasonDraft.parse({ name: 'Spring' }))).id;
  const player_ids = ['Ann', 'Bob', 'Cy'].map((name) => venue.players.add(anOrigin(), { name }).id);
  const buy_in = aFee(1000, { rake: rakeOf({ season_reserve: 100 }) });
  const [friday, final] = ['Friday', 'Final'].map((name) => {
    const config = { season_id, buy_in, levels: [round(600), round(600)] };
    const input = NewTournament.parse({ name, template_id: 'standard', config });
    const tournament = accepted(venue.tournaments.find(accepted(venue.createTournament(anOrigin(), input))));
    for (const one of [call('buy-in-many', { player_ids }), call('clock/start')])
      accepted(venue.tournaments.perform(tournament, one, anOrigin()));
    return tournament;
  });
  const aRequest = () => ({ ...anOrigin(), command: 'test', input: null, onRepeat: () => 'repeat' });
  return {
    friday,
    final,
    player_ids,
    aRequest,
    transact: (work, request = aRequest()) => venue.tournaments.transact(request, work),
    bustIn: (transaction, tournament) =>
      accepted(transaction.perform(tournament, call('bust', { players: [{ player_id: player_ids[0] }] }))),
    reserve: () => box.store.ledger.reserveOf(season_id).map(({ held, paid }) => [held, paid]),
    all: () => [friday, final].map(({ id }) => venue.views.staff(venue.tournaments.find(id))),
  };
}

test('actions of two tournaments and a change to a record commit together, and are told afterwards, in order', () => {
  using box = aVenue();
  const { friday, final, player_ids, transact, bustIn } = twoTournaments(box);
  const told = listenTo(box);
  transact((transaction) => {
    bustIn(transaction, final);
    accepted(box.venue.players.change(anOrigin(), player_ids[1], { name: 'Bobby' }));
    bustIn(transaction, friday);
    transaction.perform(final, call('clock/advance'));
    expect(told).toEqual([]);
  });
  expect(told).toEqual([
    ...['Final bust', 'follow up bust', 'records', 'Friday bust', 'follow up bust'],
    ...['Final clock/advance', 'clock.level_change', 'follow up clock/advance'],
  ]);
  auditFolder(box.folder);
});

test.each([
  ['a refusal that is returned', () => notFound('player')],
  ['a refusal that is thrown', () => accepted(notFound('player'))],
  ['a bug', () => null.length],
])('after %s nothing has happened, and the clocks run on', (_, fail) => {
  using box = aVenue();
  const { friday, final, player_ids, transact, bustIn, all, reserve } = twoTournaments(box);
  box.time.pass(3 * SECOND);
  const told = listenTo(box);
  const before = [all(), box.store.journal.lastPosition(), reserve()];
  const attempt = () =>
    transact((transaction) => {
      bustIn(transaction, friday);
      for (const name of ['clock/pause', 'pay-reserve']) accepted(transaction.perform(final, call(name)));
      accepted(box.venue.players.change(anOrigin(), player_ids[1], { name: 'Bobby' }));
      all();
      return fail();
    });
  expect(() => accepted(attempt())).toThrow();
  expect([all(), box.store.journal.lastPosition(), reserve()]).toEqual(before);
  expect(told).toEqual([]);
  box.time.pass(2 * SECOND);
  expect(all().map(({ clock }) => [clock.state, clock.total_elapsed_ms])).toEqual(Array(2).fill(['running', 5000]));
  auditFolder(box.folder);
});

test('a repeat of a transaction is recognised, and its id serves no other', () => {
  using box = aVenue();
  const { friday, final, transact, bustIn, aRequest } = twoTournaments(box);
  const request = aRequest();
  const work = (transaction) => [friday, final].map((one) => bustIn(transaction, one)).length;
  expect([transact(work, request), transact(work, request)]).toEqual([2, 'repeat']);
  expect(transact(work, { ...request, input: 'other' }).code).toBe('action_id_reused');
});

test('the reserve is judged at the end of a transaction, over all of its tournaments', () => {
  using box = aVenue();
  const { friday, final, transact, reserve } = twoTournaments(box);
  accepted(transact((transaction) => transaction.perform(final, call('pay-reserve'))));
  expect(box.venue.tournaments.preview(friday, call('cancel'), anOrigin()).code).toBe('reserve_short');
  expect(transact((transaction) => transaction.perform(friday, call('cancel'))).code).toBe('reserve_short');
  expect([friday.cancelled, friday.clock.reading.state, reserve()]).toEqual([false, 'running', [[600, 600]]]);
  accepted(transact((transaction) => [friday, final].map((one) => accepted(transaction.perform(one, call('cancel'))))));
  expect(reserve()).toEqual([]);
});

test("an undo adds entries to the ledger and changes none, and so does the undo's undo", () => {
  using box = aVenue();
  const { final, transact, reserve } = twoTournaments(box);
  const entries = () =>
    box.sql('SELECT ledger_entries.* FROM journal JOIN ledger_entries USING (position) ORDER BY position, line');
  let next = call('pay-reserve', { amount: 250 });
  for (const paid of [250, 0, 250]) {
    const before = entries();
    const { action_id } = accepted(transact((transaction) => transaction.perform(final, next)));
    expect([entries().slice(0, -2), reserve()]).toEqual([before, [[600, paid]]]);
    next = call('undo', { action_id });
  }
});

test("nothing is committed for a tournament whose books the ledger doesn't match", () => {
  using box = aVenue();
  const { friday, transact, bustIn, all } = twoTournaments(box);
  const before = all();
  box.sql(`UPDATE ledger_totals SET amount = amount + 1 WHERE tournament_id = '${friday.id}'`);
  expect(() => transact((transaction) => bustIn(transaction, friday))).toThrow("the venue's ledger agrees");
  expect(all()).toEqual(before);
});

test("a clock ends its levels, and is recovered after a restart, even while the ledger doesn't match", () => {
  using box = aVenue();
  const { friday } = twoTournaments(box);
  listenTo(box);
  box.sql(`UPDATE ledger_totals SET amount = amount + 1 WHERE tournament_id = '${friday.id}'`);
  box.time.pass(601 * SECOND);
  box.venue.tournaments.cache.unloadAll();
  expect(box.venue.tournaments.find(friday.id).clock.reading).toMatchObject({ level: 1, state: 'paused' });
  const commands = box.store.journal.actionsOf(friday.id).map(({ command }) => command);
  expect(commands.slice(-2)).toEqual(['clock/level-end', 'clock/recover']);
});

test('a tournament that was first loaded in a transaction that failed is recovered once, afterwards', () => {
  using box = aVenue();
  const { friday } = twoTournaments(box);
  box.venue.tournaments.cache.unloadAll();
  box.venue.tournaments.transact(null, () => box.venue.tournaments.find(friday.id) && notFound('player'));
  expect(box.venue.tournaments.find(friday.id).seq).toBe(friday.seq + 1);
  expect(box.store.journal.actionsOf(friday.id).at(-1)).toMatchObject({
    seq: friday.seq + 1,
    command: 'clock/recover',
  });
});

test.each(['first', 'last'])('a replica has all of a transaction or none, when its records come %s', (when) => {
  using main = aVenue();
  using replica = aVenue();
  const { friday, final, transact, bustIn } = twoTournaments(main);
  const link = replicate(main, replica);
  const [told, position] = [listenTo(replica), replica.store.journal.lastPosition()];
  transact((transaction) => [friday, final].map((one) => bustIn(transaction, one)));

  const { rows, records } = link.messages();
  const deliveries = when === 'first' ? [...records, ...rows] : [...rows, ...records];
  for (const deliver of deliveries) {
    // A promotion keeps what the replica's file has, and no more.
    expect([replica.store.journal.lastPosition(), told]).toEqual([position, []]);
    deliver();
  }
  expect(told).toEqual(['Friday bust', 'Final bust']);
  auditFolder(replica.folder);
});
