import { describe, expect, test } from 'bun:test';
import { aFee, knockout, payoutsOf, round } from '../../../../tests/kit/config.ts';
import { MINUTE } from '../../../../tests/kit/fake-time.ts';
import {
  aHeadsUp,
  bracketIn,
  matchesInPlay,
  playTables,
  playToTheEnd,
  tablesIn,
} from '../../../../tests/kit/shootouts.ts';

const byesIn = (tournament) => tablesIn(tournament).filter((ids) => ids.length === 1);
const idsIn = ({ players }) => players.map(({ player_id }) => player_id);

describe('the bracket', () => {
  test.each([
    [2, 0, [2]],
    [3, 1, [3, 2]],
    [5, 3, [5, 4, 2]],
    [8, 0, [8, 4, 2]],
    [13, 3, [13, 8, 4, 2]],
    [17, 15, [17, 16, 8, 4, 2]],
  ])('%d players have %d byes, so that round 2 is a power of two', (players, byes, sizes) => {
    const tournament = aHeadsUp(players).started();
    expect(byesIn(tournament)).toHaveLength(byes);
    expect(bracketIn(tournament).rounds.map(({ player_count }) => player_count)).toEqual(sizes);
    expect(playToTheEnd(tournament).player('p1').place).toBe(1);
  });

  test("a round's matches are at the first tables, and byes take none of those", () => {
    const tournament = aHeadsUp(11).started();
    const tablesInPlay = () =>
      bracketIn(tournament).rounds.flatMap(({ matches }) =>
        matches.flatMap((one) => (one.is_in_play ? one.table : [])),
      );
    expect(tablesInPlay()).toEqual(['Table 1', 'Table 2', 'Table 3']);
    playTables(tournament);
    tournament.do('shootout/draw');
    expect(tablesInPlay()).toEqual(['Table 1', 'Table 2', 'Table 3', 'Table 4']);
  });

  test('each player is as likely as any other to draw a bye', () => {
    const byes = Array.from({ length: 300 }, (_, seed) => byesIn(aHeadsUp(3, { seed }).started())[0][0]);
    for (const drawn of Map.groupBy(byes, (id) => id).values()) expect(Math.abs(drawn.length - 100)).toBeLessThan(30);
  });

  test('the winners of neighbouring matches meet, and nobody can be swapped out of that', () => {
    const tournament = aHeadsUp(8).started();
    const [a, b, c, d] = matchesInPlay(tournament).map(([winner]) => winner);
    playTables(tournament);
    const pairs = [
      [a, b],
      [c, d],
    ];
    expect(bracketIn(tournament).rounds[1].matches.map(idsIn)).toEqual(pairs);
    tournament.do('shootout/draw');
    expect(bracketIn(tournament).rounds[1].matches.map(idsIn)).toEqual(pairs);
    expect(tournament.refusal('swap', { player_ids: [a, c] }).code).toBe('bracket_fixed');
  });

  test('a late entry or a re-entry fills a bye, and is refused once there is none', () => {
    const tournament = aHeadsUp(6, { re_entry: aFee(100) }).started();
    const [[winner, loser]] = matchesInPlay(tournament);
    tournament.bust(loser, winner);
    tournament.do('re-entry', { player_id: loser });
    tournament.buyIn();
    expect(byesIn(tournament)).toEqual([[winner]]);
    expect(tournament.refusal('buy-in', { player_id: 'p9' }).detail).toBe('The bracket has no bye left to fill.');
  });

  test('an alternate takes the seat of a no-show who is refunded, or must be refunded before round 2', () => {
    const tournament = aHeadsUp(6, { max_seated: 4 }).started();
    const seat = tournament.seatOf('p2');
    tournament.undo(tournament.buyInOf('p2'));
    expect(tournament.seatOf('p5')).toEqual(seat);
    playTables(tournament);
    expect(tournament.refusal('shootout/draw').detail).toBe(
      'Player 6 never got a seat in round 1. Refund that entry first.',
    );
    tournament.undo(tournament.buyInOf('p6'));
    expect(playToTheEnd(tournament).column('place').sort()).toEqual([1, 2, 3, 3]);
  });

  test('the start is refused while a late entry has no seat in the bracket', () => {
    const tournament = aHeadsUp(2);
    tournament.do('shootout/draw');
    tournament.buyIn();
    expect(tournament.refusal('clock/start').detail).toBe(
      'The bracket has no seat for Player 3. Draw round 1 again, or refund that entry.',
    );
    tournament.do('shootout/draw', { again: true });
    expect(playToTheEnd(tournament.started()).view.status).toBe('completed');
  });

  test('a final cannot be won while an alternate waits', () => {
    const tournament = aHeadsUp(3, { max_seated: 2 }).started();
    expect(tournament.refusal('bust', { players: [{ player_id: 'p2' }] }).detail).toBe(
      'Player 3 never got a seat in round 1. Refund that entry first.',
    );
    const redo = tournament.undo(tournament.undo(tournament.buyInOf('p3')));
    expect(tournament.view.queue).toEqual(['p3']);
    const refund = tournament.undo(redo);
    expect(playToTheEnd(tournament).view.status).toBe('completed');
    expect(tournament.refusalToUndo(refund).code).toBe('no_seat_to_come');
  });

  test.each([1, 2])('the opponents of a player who is locked in seat %d come to them', (number) => {
    const tournament = aHeadsUp(8).started();
    const player_id = tablesIn(tournament)[3].find((id) => tournament.seatOf(id).seat === number);
    const seat = tournament.seatOf(player_id);
    tournament.do('lock-player', { player_id });
    for (const name of ['the semi-finals', 'the final']) {
      const own = matchesInPlay(tournament).find((ids) => ids.includes(player_id));
      tournament.bust(own.find((id) => id !== player_id));
      expect(tournament.last_feed_text).toContain(`is through to ${name}.`);
      playTables(tournament);
      tournament.undo(tournament.undo(tournament.do('shootout/draw')));
      expect(tournament.seatOf(player_id)).toEqual(seat);
    }
  });

  test('refunding a player with a bye passes the bye on to round 2', () => {
    const tournament = aHeadsUp(7).started();
    tournament.undo(tournament.buyInOf(byesIn(tournament)[0][0]));
    expect(playToTheEnd(tournament).column('place').sort()).toEqual([1, 2, 3, 4, 4, 4]);
  });

  test('a forfeit sends the opponent through', () => {
    const tournament = aHeadsUp(4).started();
    const [[winner, absent]] = matchesInPlay(tournament);
    tournament.do('forfeit', { player_id: absent });
    expect(tournament.last_feed_text).toContain(`Player ${winner.slice(1)} is through to the final.`);
  });
});

describe('prizes', () => {
  test('the first semi-finalist to lose is told, and can be paid, half of third prize', () => {
    const tournament = aHeadsUp(8, { payouts: payoutsOf([5000, 3000, 2000], 5) }).started();
    expect(tournament.prizes).toEqual([400, 240, 80, 80]);
    playTables(tournament);
    tournament.do('shootout/draw');
    const [[, loser]] = matchesInPlay(tournament);
    tournament.bust(loser);
    expect(tournament.last_feed_text).toContain('tied for 3rd, winning $80.');
    tournament.settle(loser);
    expect(playToTheEnd(tournament).player(loser)).toMatchObject({ place: 3, prize: 80, due: 0 });
  });
});

describe('a match that begins early', () => {
  test('it has fresh stacks, its loser takes their own round’s place, and the clock runs on', () => {
    const tournament = aHeadsUp(5, { levels: [round(600), round(600)] }).started();
    tournament.wait(15 * MINUTE);
    const [{ player_ids, ...match }] = tournament.view.shootout.ready_matches;
    tournament.do('shootout/draw', { match });
    expect(tournament.clock).toMatchObject({ state: 'running', current_level: 1 });
    expect(tournament.view).toMatchObject({ chips_in_play: 5000, registration_open: false });
    expect(tournament.refusal('shootout/draw', { match }).code).toBe('match_not_ready');

    tournament.bust(player_ids[0]);
    expect(tournament.player(player_ids[0])).toMatchObject({ place: 3, prize: 50 });
    expect(tournament.view.prizes_left).toEqual([250, 150, 50]);
    playTables(tournament);
    expect(tournament.view.shootout.next_draw).toEqual({ round: 2, players: 2, tables: 1 });
    expect(playToTheEnd(tournament).column('place').sort()).toEqual([1, 2, 3, 3, 5]);
  });
});

describe('a wrong winner', () => {
  function afterTheDraw(config) {
    const tournament = aHeadsUp(8, config).started();
    const [[recorded, real]] = matchesInPlay(tournament);
    const [bust] = playTables(tournament);
    const draw = tournament.do('shootout/draw');
    return { tournament, bust, draw, recorded, real, input: { player_id: real, instead_of_id: recorded } };
  }

  test('the bust can be undone only after the draw is, and that only before a result', () => {
    const { tournament, bust, draw, real } = afterTheDraw();
    expect(tournament.refusalToUndo(bust).code).toBe('round_drawn');
    const later = tournament.bust(matchesInPlay(tournament)[1][0]);
    expect(tournament.refusalToUndo(draw).code).toBe('round_begun');
    for (const action of [later, draw, bust]) tournament.undo(action);
    expect(matchesInPlay(tournament).flat()).toContain(real);
  });

  test('the two can be swapped with the next round left as it is, and the bounty follows', () => {
    const { tournament, recorded, real, input } = afterTheDraw(knockout('fixed', 40));
    tournament.bust(...matchesInPlay(tournament)[1]);
    const { players } = tournament.view;
    const seat = tournament.seatOf(recorded);
    const correction = tournament.do('shootout/correct', input);
    expect(tournament.player(real)).toMatchObject({ ...seat, status: 'active', bounty_won: 40 });
    expect(tournament.player(recorded)).toMatchObject({ status: 'busted', place: 5, bounty_won: 0 });
    tournament.undo(correction, { player_id: recorded });
    expect(tournament.view.players).toEqual(players);
  });

  test('they cannot be swapped once the wrong one has a later result', () => {
    const { tournament, recorded, input } = afterTheDraw();
    tournament.bust(recorded);
    expect(tournament.refusal('shootout/correct', input).code).toBe('played_on');
  });

  test('the final can be corrected after the close', () => {
    const tournament = playToTheEnd(aHeadsUp(4).started());
    const [{ player_id }] = tournament.lastOut(1);
    tournament.do('shootout/correct', { player_id, instead_of_id: 'p1' });
    expect([tournament.player(player_id).status, tournament.player('p1').place]).toEqual(['winner', 2]);
    expect(tournament.last_feed_text).not.toContain('now wins');
  });
});
