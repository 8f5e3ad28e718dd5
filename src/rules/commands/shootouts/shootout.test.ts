import { describe, expect, test } from 'bun:test';
import { aFee, knockout, payoutsOf, round, tablesOf } from '../../../../tests/kit/config.ts';
import { english } from '../../../../tests/kit/english.ts';
import { MINUTE } from '../../../../tests/kit/fake-time.ts';
import { aShootout, matchesInPlay, playTables, playToTheEnd, tablesIn } from '../../../../tests/kit/shootouts.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';
import { requireConsistent } from '../../settings/config.ts';
import { ShootoutRules } from '../../shootouts/shootout-rules.ts';
import { resultsSoFar } from '../../tournament/results/prospects.ts';

const sizesIn = (tournament) => tablesIn(tournament).map((ids) => ids.length);
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);

describe('the draw', () => {
  test('nobody has a seat until round 1 is drawn onto as many even tables as the field needs', () => {
    const tournament = aShootout(20, { seats: 6 }, { tables: [{ name: 'Main', seats: 9, add_more: true }] });
    expect(new Set(tournament.column('status'))).toEqual(new Set(['waiting']));
    expect(tournament.view.shootout.next_draw).toEqual({ round: 1, players: 20, tables: 4 });
    tournament.do('shootout/draw');
    expect(tournament.last_feed_text).toBe('Seats are drawn for round 1: 20 players at 4 tables.');
    expect(tournament.view.tables.map(({ name, seats }) => [name, seats])).toEqual(
      ['Main', 'Table 1', 'Table 2', 'Table 3'].map((name) => [name, 6]),
    );
    expect(sizesIn(tournament)).toEqual([5, 5, 5, 5]);
    expect(tournament.refusal('shootout/draw').code).toBe('already_drawn');
  });

  test('the start draws round 1 if nobody has, and its undo takes the draw back', () => {
    const tournament = aShootout(11, { seats: 9 });
    const start = tournament.do('clock/start');
    expect(sizesIn(tournament)).toEqual([5, 6]);
    expect(tournament.view.closed_tables.map(({ reserve }) => reserve)).toEqual([true]);
    const seats = tablesIn(tournament);
    const undo = tournament.undo(start);
    expect(tournament.view.queue).toHaveLength(11);
    tournament.undo(undo);
    expect(tablesIn(tournament)).toEqual(seats);
  });

  test('round 1 can be drawn again with those who have entered since, until someone is out', () => {
    const tournament = aShootout(6, { seats: 3 });
    tournament.do('shootout/draw');
    tournament.buyIn();
    expect(tournament.view.queue).toEqual(['p7']);
    tournament.do('shootout/draw', { again: true });
    expect(sizesIn(tournament)).toEqual([2, 2, 3]);
    tournament.started().bust('p1');
    expect(tournament.refusal('shootout/draw', { again: true }).code).toBe('round_begun');
  });

  test('the feed says that players with no seat are in the draw, until it is made', () => {
    const tournament = aShootout(3, { seats: 3 });
    tournament.buyIn();
    expect(tournament.last_feed_text).toEndWith('and is in the draw.');
    tournament.do('buy-in-many', { player_ids: ['p5', 'p6'] });
    expect(tournament.last_feed_text).toEndWith('2 players are in the draw.');
    tournament.undo(tournament.do('shootout/draw'));
    expect(tournament.last_feed_text).toBe('The draw for round 1 was undone. 6 players are in the draw.');
    tournament.do('shootout/draw');
    tournament.do('buy-in', { player_id: 'p7' });
    expect(tournament.last_feed_text).toEndWith('and waits for a seat.');
  });

  test('a locked player keeps their seat in every draw, and the feed names one who cannot', () => {
    const tournament = aShootout(18, { seats: 6 });
    tournament.do('shootout/draw');
    const atSeatSix = (index) => tablesIn(tournament)[index].find((id) => tournament.seatOf(id).seat === 6);
    const locked = [atSeatSix(1), atSeatSix(2)];
    const seats = locked.map((id) => tournament.seatOf(id));
    for (const player_id of locked) tournament.do('lock-player', { player_id });
    tournament.do('shootout/draw', { again: true });
    expect(locked.map((id) => tournament.seatOf(id))).toEqual(seats);
    tournament.started();
    for (const id of tablesIn(tournament).slice(1).flat()) if (!locked.includes(id)) tournament.bust(id);
    playTables(tournament);
    tournament.do('shootout/draw');
    expect([sizesIn(tournament), tournament.seatOf(locked[0])]).toEqual([[3], seats[0]]);
    expect(tournament.last_feed_text).toContain(`Player ${locked[1].slice(1)} is locked, but has been moved`);
  });

  test('a pair who are kept apart are drawn to different tables', () => {
    for (let seed = 1; seed <= 10; seed++) {
      const tournament = aShootout(6, { seats: 3 }, { seed });
      tournament.kept_apart = [['p1', 'p2']];
      tournament.started();
      expect(tournament.seatOf('p1').table_id).not.toBe(tournament.seatOf('p2').table_id);
    }
  });
});

describe('a round', () => {
  test('no table is balanced or broken, and each plays down to its last few and no further', () => {
    const tournament = aShootout(12, { seats: 6, advance: 2 }).started();
    const [[a, b, c, d, e, f], [other]] = tablesIn(tournament);
    for (const id of [a, b, c]) tournament.bust(id);
    expect(tournament.view).toMatchObject({ balance: null, is_balanced: true, halted_table_ids: [] });
    const { table_id } = tournament.seatOf(d);
    for (const [name, input] of [['break-table', { table_id }], ['redraw'], ['add-table'], ['even-tables']])
      expect(tournament.refusal(name, input).code).toBe('shootout_tables');
    expect(tournament.refusal('bust', { players: [{ player_id: d }, { player_id: e }] }).code).toBe('too_many_out');
    expect(tournament.refusal('bust', { players: [{ player_id: d, hitman_ids: [other] }] }).code).toBe(
      'hitman_elsewhere',
    );
    tournament.bust(d);
    expect(tournament.last_feed_text).toContain('are through to the final table.');
    expect(tournament.refusal('bust', { players: [{ player_id: e }] }).code).toBe('already_through');
    expect(tournament.refusal('forfeit', { player_id: f }).code).toBe('already_through');
    expect(tournament.refusal('shootout/draw').detail).toBe('Play goes on in round 1, at Table 2.');
  });

  test('the next round has fresh stacks and the first level, and the clock waits for it', () => {
    const tournament = aShootout(9, { seats: 3, chips: 5000 }, { levels: [round(600), round(600), round(600)] });
    tournament.started().wait(25 * MINUTE);
    playTables(tournament);
    expect(tournament.clock).toMatchObject({ state: 'paused', current_level: 2 });
    const [[winner]] = tablesIn(tournament);
    tournament.do('count-chips', { counts: [{ player_id: winner, chips: 3000 }] });

    const draw = tournament.do('shootout/draw');
    expect(sizesIn(tournament)).toEqual([3]);
    expect(tournament.view).toMatchObject({ chips_in_play: 15_000, average_stack: 5000, registration_open: false });
    expect(tournament.player(winner).chips).toBeNull();
    expect(tournament.clock).toMatchObject({ state: 'paused', current_level: 0, remaining_ms: 10 * MINUTE });

    const undo = tournament.undo(draw);
    expect(sizesIn(tournament)).toEqual([1, 1, 1]);
    expect(tournament.view.chips_in_play).toBe(9000);
    expect(tournament.clock).toMatchObject({ current_level: 2, remaining_ms: 5 * MINUTE });
    tournament.undo(undo);
    tournament.do('forfeit', { player_id: winner });
    expect(tournament.view.chips_in_play).toBe(10_000);
  });

  test("a correction to one round's chips can't be undone in the next", () => {
    const tournament = aShootout(6, { seats: 3 }).started();
    const correction = tournament.do('correct-chips', { chips: 75 });
    playTables(tournament);
    tournament.do('shootout/draw');
    expect(tournament.view.chips_in_play).toBe(2000);
    expect(tournament.refusalToUndo(correction).code).toBe('round_drawn');
  });

  test('the blinds can carry on from round to round', () => {
    const tournament = aShootout(6, { seats: 3, restarts_clock: false }, { levels: [round(600), round(600)] });
    playTables(tournament.started().wait(15 * MINUTE));
    tournament.do('shootout/draw');
    expect(tournament.clock).toMatchObject({ state: 'paused', current_level: 1, remaining_ms: 5 * MINUTE });
  });

  test('players change tables by hand only while nobody is out at either', () => {
    const tournament = aShootout(6, { seats: 3 }).started();
    const [[a, b], [c, d]] = tablesIn(tournament);
    tournament.do('swap', { player_ids: [a, c] });
    tournament.bust(b);
    expect(tournament.refusal('swap', { player_ids: [c, d] }).code).toBe('round_begun');
  });
});

describe('late entries', () => {
  test('a late entry joins the table that has had the fewest players, not the one that is nearly over', () => {
    const tournament = aShootout(11, { seats: 9 }).started();
    const [short, full] = tablesIn(tournament);
    for (const id of full.slice(2)) tournament.bust(id);
    tournament.buyIn();
    expect(tournament.seatOf('p12').table_id).toBe(tournament.seatOf(short[0]).table_id);
  });

  test('an alternate takes a seat that a bust frees, and gives it back if that is undone', () => {
    const tournament = aShootout(6, { seats: 3 }).started();
    tournament.buyIn();
    const seat = tournament.seatOf('p1');
    const bust = tournament.bust('p1');
    expect(tournament.seatOf('p7')).toEqual(seat);
    tournament.undo(bust);
    expect([tournament.seatOf('p1'), tournament.view.queue]).toEqual([seat, ['p7']]);
  });

  test('a refund that finished a table is put back at that table', () => {
    const tournament = aShootout(6, { seats: 3 }).started();
    const [[loser, leaver]] = tablesIn(tournament);
    const seat = tournament.seatOf(leaver);
    tournament.bust(loser);
    tournament.undo(tournament.undo(tournament.buyInOf(leaver)));
    expect(tournament.seatOf(leaver)).toEqual(seat);
  });

  test('nothing is sold once every table has finished, and nothing is refunded after the next draw', () => {
    const tournament = aShootout(6, { seats: 3 }).started();
    playTables(tournament);
    expect(tournament.refusal('buy-in', { player_id: 'p9' }).code).toBe('no_seat_to_come');
    tournament.do('shootout/draw');
    expect(tournament.refusal('buy-in', { player_id: 'p9', override: true }).code).toBe('round_drawn');
    expect(tournament.refusalToUndo(tournament.buyInOf('p1')).detail).toBe(
      'Seats have been drawn for the final table. Undo that draw first.',
    );
  });
});

describe('places and prizes', () => {
  test('those who lose in one round tie, and the last table is placed in the order of its busts', () => {
    const tournament = playToTheEnd(aShootout(9, { seats: 3 }, { points_formula: 'n - r' }).started());
    expect(sorted(tournament.column('place'))).toEqual([1, 2, 3, 4, 4, 4, 4, 4, 4]);
    expect(sorted(tournament.column('prize')).slice(5)).toEqual([0, 180, 270, 450]);
    // Places 4 to 9 score 5 down to 0.
    expect(sorted(tournament.column('points'))).toEqual([2.5, 2.5, 2.5, 2.5, 2.5, 2.5, 6, 7, 8]);
  });

  test("the first loser of a round counts in the season at the points of the round's tie", () => {
    const tournament = aShootout(9, { seats: 3 }, { points_formula: 'n - r' }).started();
    tournament.bust('p9');
    expect(tournament.last_feed_text).toBe('Player 9 busted and tied for 4th.');
    expect(resultsSoFar(tournament.state).at(-1)).toMatchObject({ player_id: 'p9', place: 4, points: 2.5 });
  });

  test("a round's losers share the prizes of their places, with the odd units to those who went out first", () => {
    const tournament = aShootout(18, { seats: 9 }, { payouts: payoutsOf([5000, 3000, 2000], 5) }).started();
    const [[, first]] = matchesInPlay(tournament);
    tournament.bust(first);
    expect(tournament.last_feed_text).toContain('tied for 3rd, winning $23.');
    playToTheEnd(tournament);
    // Sixteen players share the third prize of 360.
    expect(sorted(tournament.column('prize'))).toEqual([...Array(8).fill(22), ...Array(8).fill(23), 540, 900]);
    expect(tournament.player(first).prize).toBe(23);
  });

  test('a tournament that is played again at other tables shares its prizes afresh', () => {
    const tournament = playToTheEnd(aShootout(4, { seats: 2 }).started());
    expect(tournament.prizes).toEqual([200, 120, 40, 40]);
    const { journal } = tournament;
    const start = journal.findIndex(({ command }) => command === 'clock/start');
    for (const action of journal.slice(start).reverse()) tournament.undo(action);
    tournament.do('configure', { shootout: { seats: 4 } });
    expect(tournament.prizes).toEqual([200, 120, 80]);
  });

  test('fixed prizes stay as they are, and those of a tie are shared', () => {
    const tournament = aShootout(6, { seats: 3 }, { payouts: { amounts: [300, 200, 100] } });
    expect(tournament.prizes).toEqual([300, 200, 25, 25, 25, 25]);
  });

  test('a bubble prize goes only to a place at the last table', () => {
    const tournament = aShootout(16, { seats: 4 }).started();
    tournament.do('bubble-prize', { amount: 100 });
    expect(tournament.prizes).toEqual([750, 450, 300, 100]);
    expect(tournament.refusal('bubble-prize').code).toBe('bubble_is_tied');
  });

  test('a deal waits for the last table, and there is no hand for hand', () => {
    const tournament = aShootout(9, { seats: 3 }).started();
    expect(tournament.refusal('hand-for-hand/start').code).toBe('no_hand_for_hand');
    playTables(tournament);
    expect(tournament.refusal('deal/propose', { kind: 'even', players: tournament.dealEntries() }).code).toBe(
      'deal_before_last_table',
    );
    const draw = tournament.do('shootout/draw');
    tournament.deal('even', [], { ending: 'tie' });
    expect(sorted(tournament.column('prize')).slice(5)).toEqual([0, 300, 300, 300]);
    expect(tournament.refusalToUndo(draw).code).toBe('tournament_completed');
  });

  test('a head goes with its player into the next round', () => {
    const tournament = playToTheEnd(aShootout(4, { seats: 2 }, knockout('progressive', 40)).started());
    // Each first-round winner takes 20, and has a head of 60. The champion takes 30 more, and a head of 90.
    expect(sorted(tournament.column('bounty_won'))).toEqual([0, 0, 20, 140]);
  });

  test('a last-longer bet is not won while its last player can still tie', () => {
    const side_pots = [{ name: 'Last longer', kind: 'last_longer', price: 10 }];
    const tournament = aShootout(6, { seats: 3 }, { side_pots }).started();
    const [[first], [second]] = matchesInPlay(tournament);
    tournament.do('side-pot/join', { name: 'Last longer', player_ids: [first, second] });
    tournament.bust(first);
    expect(tournament.player(second).side_pots_won).toBe(0);
    tournament.bust(second);
    expect([first, second].map((id) => tournament.player(id).side_pots_won)).toEqual([10, 10]);
  });
});

describe('settings', () => {
  test.each([
    [{ rebuy: aFee(100) }, 'rebuys'],
    [{ add_on: aFee(100) }, 'add-ons'],
    [{ flights: {} }, 'flights'],
    [{ bounty: { mode: 'mystery' } }, 'mystery bounties'],
    [{ payouts: { ticket_value: 500 } }, 'satellite'],
  ])('a shootout is refused with %j', (mix, words) => {
    const { config } = aShootout(0, {}).state;
    expect(english(requireConsistent({ ...config, ...mix }).message)).toContain(words);
  });

  test('at most half of a table goes through', () => {
    expect([2, 3].map((advance) => ShootoutRules.safeParse({ seats: 5, advance }).success)).toEqual([true, false]);
  });

  test('the format is fixed by the first entry, and the tables by the first draw', () => {
    const plain = aTournament({ players: 1, tables: tablesOf(9) });
    expect(plain.refusal('configure', { shootout: {} }).code).toBe('format_fixed');
    const tournament = aShootout(8, { seats: 9 });
    tournament.do('configure', { shootout: { seats: 4 } });
    tournament.started().do('configure', { shootout: { seats: 4, chips: 500 } });
    expect(tournament.refusal('configure', { shootout: { seats: 8 } }).code).toBe('round_drawn');
  });
});
