import { expect, test } from 'bun:test';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';
import { ExtraPrizes } from '../../prizes/extra-prize.ts';
import { resultsSpreadsheet } from '../../views/exports/spreadsheets.ts';

const extra_prizes = [
  { place: 1, name: 'Trophy' },
  { place: 4, name: 'Wooden spoon' },
];

test('any place may carry a prize that is not money, which leaves the pool alone', () => {
  const tournament = aTournament({ players: 4, prizes: [300, 100], extra_prizes }).playedDownTo(1);
  expect(tournament.column('extra_prize')).toEqual(['Trophy', undefined, undefined, 'Wooden spoon']);
  expect(tournament.column('prize')).toEqual([300, 100, 0, 0]);
  expect(resultsSpreadsheet(tournament.state, tournament.lookups).map((row) => row.at(-1))).toEqual([
    'Extra prize',
    'Trophy',
    '',
    '',
    'Wooden spoon',
  ]);
  tournament.settle('p1');
  expect(tournament.receipts.at(-1).lines).toMatchObject([{ code: 'prize_paid', note: 'Also wins: Trophy' }]);
});

test('everyone in a tie that covers its place is shown with it', () => {
  const tournament = aTournament({ players: 4, extra_prizes }).started();
  tournament.bustTogether('p3', 'p4');
  expect(tournament.column('extra_prize')).toEqual([undefined, undefined, 'Wooden spoon', 'Wooden spoon']);
});

test('the floor can name one after the payouts have locked, and undo that', () => {
  const tournament = aTournament({ players: 2 }).playedDownTo(1);
  tournament.role = 'floor';
  const named = tournament.do('configure', { extra_prizes });
  expect(tournament.player('p1').extra_prize).toBe('Trophy');
  tournament.undo(named);
  expect(tournament.player('p1').extra_prize).toBeUndefined();
});

test('a place has one at most', () => {
  expect(ExtraPrizes.safeParse([...extra_prizes, { place: 1, name: 'Ring' }]).success).toBe(false);
});
