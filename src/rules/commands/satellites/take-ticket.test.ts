import { expect, test } from 'bun:test';
import { aFee } from '../../../../tests/kit/config.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';
import { usualTarget } from '../../satellites/milestone-target.ts';
import { awardedTickets } from '../../tournament/satellites/awarded-tickets.ts';

/** With its ten entries of 100 for 1,000 chips, it has three tickets of 300 at 3,000 chips, and 100 for fourth. */
function aMilestone(config = {}) {
  return aTournament({
    players: 10,
    buy_in: aFee(100),
    payouts: { ticket_value: 300, milestone: {} },
    ...config,
  }).started();
}

const takers = (...players) => ({
  players: players.map((one) => (typeof one === 'string' ? { player_id: one } : one)),
});
const holders = ({ state }) => awardedTickets(state).map(({ player_id }) => player_id);

test("the usual target is what a ticket's worth of entries buy, rounded down", () => {
  const fee = { price: 5500, chips: 20_000, rake: [{ category: 'house', amount: 500 }], bounty: 0 };
  expect([24_000, 33_333, 100].map((value) => usualTarget(value, fee))).toEqual([96_000, 133_000, 40_000]);
  expect(usualTarget(24_000, { ...fee, price: 0, rake: [] })).toBe(200_000);
});

test('a player who reaches the target takes a ticket at once, and their chips leave play', () => {
  const satellite = aMilestone();
  const taken = satellite.do('take-ticket', takers({ player_id: 'p4', chips: 3200 }));
  expect(satellite.last_feed_text).toBe(
    'Player 4 reached the target and took a ticket worth $300. Take 3,200 chips out of play.',
  );
  expect(satellite.player('p4')).toMatchObject({ status: 'winner', place: 1, ticket: 300, prize: 0, seat: null });
  expect(satellite.view).toMatchObject({
    status: 'running',
    players_left: 9,
    chips_in_play: 6800,
    prizes_left: [300, 300, 100],
    satellite: { tickets_taken: 1, tickets_left: 2, last_taken: { names: ['Player 4'], at_ms: taken.at_ms } },
  });
  expect(holders(satellite)).toEqual(['p4']);
  satellite.bust('p10');
  expect(satellite.player('p10').place).toBe(10);

  satellite.undo(taken);
  expect([holders(satellite), satellite.view.chips_in_play, satellite.player('p4').status]).toEqual([
    [],
    10_000,
    'active',
  ]);
});

test('play ends when as many are left as there are tickets left, and all the winners tie for first', () => {
  const satellite = aMilestone();
  satellite.do('take-ticket', takers('p10'));
  satellite.playedDownTo(3);
  expect(satellite.view.status).toBe('running');
  satellite.bust('p3');
  expect(holders(satellite)).toEqual(['p10', 'p1', 'p2']);
  expect(satellite.column('place')).toEqual([1, 1, 4, 5, 6, 7, 8, 9, 10, 1]);
  expect(satellite.player('p3').prize).toBe(100);
});

test('several take tickets on one hand, each with their last count or the target, and one can be undone alone', () => {
  const satellite = aMilestone();
  satellite.do('count-chips', {
    counts: [
      { player_id: 'p1', chips: 3500 },
      { player_id: 'p2', chips: 900 },
    ],
  });
  const taken = satellite.do('take-ticket', takers('p1', 'p2'));
  expect(satellite.view.chips_in_play).toBe(3500);
  satellite.undo(taken, { player_id: 'p1' });
  expect([holders(satellite), satellite.view.chips_in_play, satellite.player('p1').chips]).toEqual([
    ['p2'],
    7000,
    3500,
  ]);
});

test('once the last ticket is taken, the rest play on for any cash, and otherwise tie', () => {
  const with_cash = aMilestone();
  with_cash.do('take-ticket', takers('p8', 'p9', 'p10'));
  expect(with_cash.view.status).toBe('running');
  expect(with_cash.playedDownTo(1).player('p1')).toMatchObject({ status: 'busted', place: 4, ticket: 0, prize: 100 });

  const without = aMilestone({ players: 6, payouts: { ticket_value: 300, milestone: { target_chips: 2500 } } });
  without.do('take-ticket', takers('p5', 'p6'));
  expect([without.view.status, without.column('place')]).toEqual(['completed', [3, 3, 3, 3, 1, 1]]);
});

test('a stack short of the target, more chips than are in play, and more takers than tickets are refused', () => {
  const satellite = aMilestone();
  const whyNot = (...players) => satellite.refusal('take-ticket', takers(...players)).detail;
  expect(whyNot({ player_id: 'p1', chips: 2999 })).toBe('Player 1 has 2,999 chips, and the target is 3,000.');
  expect(whyNot({ player_id: 'p1', chips: 9992 })).toContain('10,000');
  expect(whyNot('p1', 'p2', 'p3', 'p4')).toBe('Only 3 tickets are left. They go to the biggest stacks.');
  expect(aTournament({ players: 3 }).started().refusal('take-ticket', takers('p1')).code).toBe('not_milestone');
  const payouts = { ticket_value: 300, milestone: { target_chips: 1000 } };
  expect(satellite.refusal('configure', { payouts }).detail).toContain('more than the starting stack');
});

test('a ticket that was undone does not come back once others have taken them all', () => {
  const satellite = aMilestone({ payouts: { ticket_value: 600, milestone: { target_chips: 2000 } } });
  const undo = satellite.undo(satellite.do('take-ticket', takers('p1')));
  satellite.do('take-ticket', takers('p2'));
  expect(satellite.refusalToUndo(undo).code).toBe('too_few_tickets');
});

test('a player with a ticket cannot come back in, and the ticket keeps its value', () => {
  const satellite = aMilestone({ re_entry: aFee(100), rebuy: aFee(100) });
  satellite.do('take-ticket', takers('p1'));
  for (const sale of ['buy-in', 're-entry', 'rebuy'])
    expect(satellite.refusal(sale, { player_id: 'p1' }).code).toBe('has_ticket');
  for (const payouts of [{ ticket_value: 300 }, { ticket_value: 200, milestone: {} }])
    expect(satellite.refusal('rework', { payouts }).code).toBe('tickets_taken');
});

test('a ticket stands if refunds leave the pool short of it, and the house makes it up', () => {
  const satellite = aMilestone({ payouts: { ticket_value: 450, milestone: { target_chips: 2000 } } });
  satellite.do('take-ticket', takers('p1', 'p2'));
  for (const id of ['p9', 'p10']) satellite.undo(satellite.buyInOf(id));
  expect(satellite.view.money).toMatchObject({ prize_pool: 900, unconfirmed_overlay: 100 });
  expect(holders(satellite)).toEqual(['p1', 'p2']);
});

test('a player collects their own head with their ticket, and at the end shares the unclaimed ones and a last-longer pot', () => {
  const satellite = aMilestone({
    players: 4,
    buy_in: aFee(160, { bounty: 10 }),
    bounty: { mode: 'fixed' },
    side_pots: [{ name: 'Last longer', kind: 'last_longer', price: 10 }],
  });
  satellite.do('side-pot/join', { name: 'Last longer', player_ids: ['p1', 'p2'] });
  satellite.bust('p4', 'p1');
  satellite.do('take-ticket', takers('p1'));
  expect(satellite.player('p1')).toMatchObject({ bounty: 0, bounty_won: 20, side_pots_won: 0 });
  satellite.bust('p3');
  expect([satellite.column('bounty_won'), satellite.column('side_pots_won')]).toEqual([
    [25, 15, 0, 0],
    [10, 10, 0, 0],
  ]);
});
