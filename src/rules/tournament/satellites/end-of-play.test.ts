import { describe, expect, test } from 'bun:test';
import { aFee, round, tablesOf } from '../../../../tests/kit/config.ts';
import { MINUTE } from '../../../../tests/kit/fake-time.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';
import { PayoutStructure } from '../../prizes/payout-structure.ts';
import { resultsSpreadsheet } from '../../views/exports/spreadsheets.ts';
import { newsOf } from '../../views/push/news.ts';
import { awardedTickets } from './awarded-tickets.ts';

/** With its 26 entries of 50, it has five tickets of 240, and 100 for sixth. */
function aSatellite({ terms = {}, ...config } = {}) {
  return aTournament({ players: 26, buy_in: aFee(50), payouts: { ticket_value: 240, ...terms }, ...config });
}

const resultOf = (satellite, id) => {
  const { place, ticket, prize } = satellite.player(id);
  return [place, ticket, prize];
};

describe('the pool', () => {
  test('26 entries of 50 buy five tickets of 240, and leave 100 for sixth', () => {
    const { view, prizes } = aSatellite();
    expect(prizes).toEqual([240, 240, 240, 240, 240, 100]);
    expect(view.satellite).toMatchObject({ ticket_value: 240, tickets: 5, tickets_left: 5, target_chips: null });
  });

  test('guaranteed tickets make an overlay, which needs no confirming', () => {
    const { view, prizes } = aSatellite({ terms: { guaranteed_tickets: 6 } });
    expect(view.money).toMatchObject({ overlay: 140, prize_pool: 1440, unconfirmed_overlay: 0 });
    expect(prizes).toEqual(Array(6).fill(240));
  });

  test('the house makes up no more tickets than there are players', () => {
    expect(aSatellite({ players: 3, terms: { guaranteed_tickets: 6 } }).view.money.prize_pool).toBe(720);
  });

  test('a pool that buys no ticket goes to the winner in cash', () => {
    const satellite = aSatellite({ players: 4 }).playedDownTo(1);
    expect(resultOf(satellite, 'p1')).toEqual([1, 0, 200]);
    expect(awardedTickets(satellite.state)).toEqual([]);
  });

  test("a ticket's terms need its value, and go with no other way of paying", () => {
    expect(PayoutStructure.safeParse({ amounts: [100], guaranteed_tickets: 2 }).success).toBe(false);
    expect(PayoutStructure.safeParse({ amounts: [100], ticket_value: 50 }).success).toBe(false);
  });
});

describe('the end of play', () => {
  test('play ends when as many are left as there are tickets, and they tie for first', () => {
    const satellite = aSatellite({ terms: { ticket_event_id: 'main', ticket_valid_days: 2 } }).playedDownTo(6);
    expect([satellite.view.status, awardedTickets(satellite.state)]).toEqual(['running', []]);
    const last = satellite.bust('p6');
    expect(satellite.last_feed_text).toBe(
      'Player 6 busted and finished 6th, winning $100. Player 1, Player 2, Player 3, Player 4 and Player 5 each win a ticket worth $240.',
    );
    expect(satellite.view.status).toBe('completed');
    expect(satellite.player('p5')).toMatchObject({
      status: 'winner',
      place: 1,
      ticket: 240,
      prize: 0,
      net: 190,
      due: 0,
    });
    expect(satellite.cash_up).toMatchObject({ tickets_won: 1200, owed_to_players: 100, still_to_win: 0 });
    expect(awardedTickets(satellite.state)[4]).toEqual({
      player_id: 'p5',
      value: 240,
      event_id: 'main',
      valid_days: 2,
    });
    const [headings, first] = resultsSpreadsheet(satellite.state, satellite.lookups);
    expect([headings.at(-1), first.at(-1)]).toEqual(['Ticket', 2.4]);

    satellite.undo(last);
    expect([satellite.view.status, awardedTickets(satellite.state)]).toEqual(['running', []]);
  });

  test('the winners are told by push, and told again if play goes on', () => {
    const satellite = aSatellite({ players: 10 }).playedDownTo(3);
    const told = (action) =>
      newsOf(satellite.state, action, satellite.lookups, 'full').map(
        ({ player_id, title }) => `${player_id} ${title.code}`,
      );
    const last = satellite.bust('p3');
    expect(told(last)).toEqual(['p1 push.ticket.won', 'p2 push.ticket.won']);
    expect(told(satellite.undo(last))).toEqual(['p1 push.ticket.taken_back', 'p2 push.ticket.taken_back']);
  });

  test('if two go out on the last hand, the bigger stack takes the last ticket', () => {
    const satellite = aSatellite().playedDownTo(6);
    satellite.do('redraw', { fewest_tables: true });
    satellite.bustTogether({ player_id: 'p5', stack: 100 }, { player_id: 'p6', stack: 200 });
    expect(['p4', 'p5', 'p6'].map((id) => resultOf(satellite, id))).toEqual([
      [1, 240, 0],
      [6, 0, 100],
      [5, 240, 0],
    ]);
    expect(satellite.last_feed_text).toContain('finished 5th, winning a ticket worth $240.');
  });

  test('players who truly tie for a ticket share its value in cash', () => {
    const satellite = aSatellite().playedDownTo(6);
    satellite.bustTogether('p5', 'p6');
    expect(['p5', 'p6'].map((id) => resultOf(satellite, id))).toEqual([
      [5, 0, 170],
      [5, 0, 170],
    ]);
    expect(awardedTickets(satellite.state)).toHaveLength(4);
  });

  test('a rebuy that adds a ticket can end play, and its undo takes the ticket away again', () => {
    const satellite = aSatellite({ rebuy: aFee(140) }).playedDownTo(6);
    const rebuy = satellite.rebuy('p1');
    expect(awardedTickets(satellite.state)).toHaveLength(6);
    satellite.undo(rebuy);
    expect(satellite.view.status).toBe('running');
  });

  test('a mistyped ticket value that ends play can be undone by the floor', () => {
    const satellite = aSatellite().playedDownTo(20);
    satellite.role = 'floor';
    const change = satellite.do('configure', { payouts: { ticket_value: 24 } });
    expect(satellite.view.status).toBe('completed');
    satellite.undo(change);
    expect(satellite.view.status).toBe('running');
  });

  test('a late entry opens it again', () => {
    const satellite = aSatellite().playedDownTo(5);
    satellite.buyIn();
    expect([satellite.view.status, satellite.view.players_left]).toEqual(['running', 6]);
  });

  test('a correction after the close gives another ticket to the next place, or takes one away and play goes on', () => {
    const satellite = aSatellite().playedDownTo(5);
    satellite.do('rework', { added_money: 150 });
    expect(['p6', 'p7'].map((id) => resultOf(satellite, id))).toEqual([
      [6, 240, 0],
      [7, 0, 10],
    ]);
    expect(satellite.last_feed_text).toContain('and Player 6 each win a ticket');
    satellite.do('rework', { added_money: 0, kept_by_house: 101 });
    expect([satellite.view.status, satellite.view.satellite.tickets]).toEqual(['running', 4]);
  });

  test('with a ticket for everyone, it waits while others can enter, and they then share the rest', () => {
    const satellite = aSatellite({
      players: 2,
      added_money: 401,
      levels: [round(60), round(60)],
      late_registration: { through_round: 1 },
    });
    expect(satellite.started().view.status).toBe('running');
    satellite.wait(MINUTE);
    expect(['p1', 'p2'].map((id) => resultOf(satellite, id))).toEqual([
      [1, 240, 11],
      [1, 240, 10],
    ]);
  });

  test('with a ticket for everyone and no late registration, it ends as it starts, and the start can be undone', () => {
    const satellite = aSatellite({ players: 2, terms: { guaranteed_tickets: 2 }, late_registration: null });
    const start = satellite.do('clock/start');
    expect(satellite.view.status).toBe('completed');
    const undo = satellite.undo(start);
    expect(satellite.view.status).toBe('registering');
    satellite.undo(undo);
    expect(satellite.view.status).toBe('completed');
  });
});

describe('hand for hand', () => {
  function onTheBubble() {
    const satellite = aSatellite({ players: 6, buy_in: aFee(210), tables: tablesOf(3, 3) }).started();
    satellite.do('hand-for-hand/start');
    expect(satellite.view.satellite.is_last_hand).toBe(false);
    satellite.bust(satellite.playerAt('Table 1'));
    return satellite;
  }

  test('a bust that is reported late, on the hand that just ended, ends play at once', () => {
    const satellite = aSatellite({ players: 6, buy_in: aFee(210), tables: tablesOf(3, 3) }).started();
    satellite.do('hand-for-hand/start');
    for (const name of ['Table 1', 'Table 2']) satellite.do('hand-for-hand/table', { table_id: satellite.table(name) });
    const bust = satellite.do('bust', { players: [{ player_id: satellite.playerAt('Table 1') }], on_last_hand: true });
    expect([satellite.view.status, awardedTickets(satellite.state).length]).toEqual(['completed', 5]);
    satellite.undo(bust);
    expect([satellite.view.status, awardedTickets(satellite.state).length]).toEqual(['running', 0]);
  });

  test('play ends only once the other tables have finished the hand, and their report can be undone', () => {
    const satellite = onTheBubble();
    expect(satellite.view).toMatchObject({ status: 'running', satellite: { is_last_hand: true, tickets_left: 5 } });
    const report = satellite.do('hand-for-hand/table', { table_id: satellite.table('Table 2') });
    expect(satellite.view.satellite).toMatchObject({ is_last_hand: false, tickets_left: 0, tickets_taken: 0 });
    expect([satellite.view.status, awardedTickets(satellite.state).length]).toEqual(['completed', 5]);
    const undo = satellite.undo(report);
    expect([satellite.view.status, satellite.view.hand.number]).toEqual(['running', 1]);
    satellite.undo(undo);
    expect(satellite.view.status).toBe('completed');
  });

  test('a bust at another table on that hand ties for the last ticket', () => {
    const satellite = onTheBubble();
    satellite.bust(satellite.playerAt('Table 2'));
    expect(satellite.lastOut(2).map(({ place, prize }) => [place, prize])).toEqual([
      [5, 150],
      [5, 150],
    ]);
    expect(satellite.view.status).toBe('completed');
  });
});

describe('with other features', () => {
  test('a deal and a bubble prize are refused, and a bubble prize from before lapses', () => {
    const satellite = aTournament({ players: 26, buy_in: aFee(50) }).playedDownTo(8);
    satellite.do('bubble-prize');
    satellite.propose('even');
    satellite.do('configure', { payouts: { ticket_value: 240 } });
    expect(satellite.view.bubble_prizes).toMatchObject([{ lapsed: true }]);
    expect(satellite.refusal('deal/confirm').code).toBe('deal_stale');
    expect(satellite.refusal('deal/propose', { kind: 'even', players: satellite.dealEntries() }).code).toBe(
      'satellite',
    );
    expect(satellite.refusal('bubble-prize').code).toBe('satellite');
  });

  test('mystery bounties are refused', () => {
    expect(aSatellite().refusal('configure', { bounty: { mode: 'mystery' } }).detail).toContain(
      "can't have mystery bounties",
    );
  });

  test('the winners collect their own heads, and share the unclaimed ones, the points and a last-longer pot', () => {
    const satellite = aSatellite({
      players: 4,
      buy_in: aFee(130, { bounty: 10 }),
      bounty: { mode: 'fixed' },
      points_formula: 'n - r + 1',
      side_pots: [{ name: 'Last longer', kind: 'last_longer', price: 10 }],
    });
    satellite.do('side-pot/join', { name: 'Last longer', player_ids: ['p1', 'p2', 'p3'] });
    satellite.started().bust('p4', 'p1');
    satellite.bust('p3');
    expect(['bounty_won', 'points', 'side_pots_won'].map((key) => satellite.column(key))).toEqual([
      [25, 15, 0, 0],
      [3.5, 3.5, 2, 1],
      [15, 15, 0, 0],
    ]);
  });
});
