import { expect, test } from 'bun:test';
import { aBreak, round, tablesOf } from '../../../../tests/kit/config.ts';
import { SECOND } from '../../../../tests/kit/fake-time.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';
import { publicView } from './public-view.ts';

const seen = (tournament) => publicView(tournament.state, tournament.time.now(), tournament.lookups, {});
const now = (tournament) => tournament.time.now().at_ms;

test('late registration counts down to the end of its break, or to its minutes if they come first', () => {
  const levels = [round(600), round(600), aBreak(300), round(600)];
  const closing = (late_registration) =>
    seen(
      aTournament({ players: 2, levels, late_registration })
        .started()
        .wait(700 * SECOND),
    ).late_registration_ends_ms;
  expect([{ through_round: 2 }, { through_round: 2, minutes: 20 }, {}, { through_round: 1 }].map(closing)).toEqual([
    1500 * SECOND,
    1200 * SECOND,
    null,
    null,
  ]);
});

test('a move is shown for three minutes, and a redraw of more than a screenful says so', () => {
  const tournament = aTournament({ players: 16, tables: tablesOf(9, 9), levels: [round(3600)] }).started();
  expect(seen(tournament).seat_moves).toEqual([]);
  tournament.do('swap', { player_ids: ['p1', 'p2'] });
  expect(seen(tournament)).toMatchObject({
    seat_moves: [{ until_ms: now(tournament) + 180 * SECOND }, {}],
    mass_move_until_ms: null,
  });
  expect(seen(tournament.wait(180 * SECOND)).seat_moves).toEqual([]);
  tournament.do('redraw', {});
  expect([seen(tournament).seat_moves.length, seen(tournament).mass_move_until_ms]).toEqual([
    10,
    now(tournament) + 180 * SECOND,
  ]);
});

test('after a deal, the next player out wins nothing beyond their share', () => {
  const tournament = aTournament({ players: 6, prizes: [500, 300, 200] }).playedDownTo(3);
  expect(seen(tournament).next_prize).toBe(200);
  const deal = tournament.deal('icm', [100, 100, 100], { play_for: 100 });
  expect(seen(tournament).next_prize).toBe(0);
  tournament.undo(deal);
  expect(seen(tournament).next_prize).toBe(200);
});
