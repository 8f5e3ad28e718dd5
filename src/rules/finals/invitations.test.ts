import { expect, test } from 'bun:test';
import { aFee, round } from '../../../tests/kit/config.ts';
import { aTournament } from '../../../tests/kit/tournament-driver.ts';
import { DEFAULT_STACK_FORMULA } from './stacks.ts';

/** Ranks p1, p2 and so on by these points, which must not rise. */
function ranked(...all) {
  return all.map((points, index) => ({ player_id: `p${index + 1}`, rank: all.indexOf(points) + 1, points }));
}

function aFinal(places, qualifiers, stack_formula = DEFAULT_STACK_FORMULA) {
  return aTournament({
    final: { places, qualifiers, stack_formula },
    season_id: 'season',
    buy_in: aFee(0, { chips: 10_000 }),
    levels: [{ ...round(600), small_blind: 100, big_blind: 200 }],
    chip_set: [100, 25].map((value) => ({ value, colour: '#000000' })),
  });
}

const column = (final, key) => final.view.final.invitations.map((row) => row[key]);
const withStatus = (final, wanted) =>
  column(final, 'player_id').filter((_, at) => column(final, 'status')[at] === wanted);
const decline = (final, player_id) => final.do('final/answer', { player_id, answer: 'declined' });

test('a final invites the top N, with the next in line for each who declines, and back if that is undone', () => {
  const final = aFinal(2, ranked(40, 30, 20, 10));
  expect(withStatus(final, 'invited')).toEqual(['p1', 'p2']);
  const declined = decline(final, 'p1');
  expect(final.last_feed_text).toBe('Player 1 declined the invitation. Player 3 is now invited.');
  decline(final, 'p3');
  expect(withStatus(final, 'invited')).toEqual(['p2', 'p4']);
  final.undo(declined);
  expect(column(final, 'status')).toEqual(['invited', 'invited', 'declined', 'reserve']);
});

test('a tie at the cut waits for the TD, and goes away if a place comes free', () => {
  const final = aFinal(3, ranked(40, 20, 20, 20, 10));
  expect([withStatus(final, 'tied'), final.view.final.open_places]).toEqual([['p2', 'p3', 'p4'], 2]);
  expect(final.refusal('buy-in', { player_id: 'p2' }).detail).toContain('tied at the cut');
  final.do('final/invite', { player_id: 'p4' });
  expect([withStatus(final, 'tied'), final.view.final.open_places]).toEqual([['p2', 'p3'], 1]);
  final.do('final/invite', { player_id: 'p3' });
  expect(column(final, 'status')).toEqual(['invited', 'reserve', 'invited', 'invited', 'reserve']);
  decline(final, 'p1');
  expect(withStatus(final, 'invited')).toEqual(['p2', 'p3', 'p4']);
});

test('stacks come from points and rank, rounded to the smallest chip, and can be edited', () => {
  const final = aFinal(3, ranked(90, 40, -5));
  expect(column(final, 'chips')).toEqual([20_000, 14_450, 10_000]);
  const edited = final.do('final/stack', { player_id: 'p2', chips: 15_000 });
  final.do('final/formula', { stack_formula: 'startingStack + 1000 * (finalists - rank)' });
  expect(column(final, 'chips')).toEqual([12_000, 15_000, 10_000]);
  final.undo(edited);
  expect(column(final, 'chips')).toEqual([12_000, 11_000, 10_000]);
});

test.each([
  ['points * 1000', 'Player 3', 'It comes to -5,000 chips.'],
  ['0', 'Player 1', 'It comes to 0 chips.'],
  ['100 / (rank - 1)', 'Player 1', 'The formula gives no number.'],
  ['100', 'Player 1', '100 is less than the first big blind of 200.'],
  ['pow(10, 7)', 'Player 1', '10,000,000 is more than the limit of 1,000,000.'],
])('the formula %s is refused, with the player and the reason', (stack_formula, player, reason) => {
  const { detail } = aFinal(3, ranked(90, 40, -5)).refusal('final/formula', { stack_formula });
  expect(detail).toBe(`${player} can't start with that stack. ${reason}`);
});

test('an edited stack must be one that the chips can make, and a reserve with none cannot check in until they have one', () => {
  const final = aFinal(2, ranked(9, 4, 0), 'points * 1000');
  expect(final.refusal('final/stack', { player_id: 'p1', chips: 9010 }).detail).toContain('smallest chip is 25');
  decline(final, 'p1');
  expect(final.refusal('buy-in', { player_id: 'p3' }).code).toBe('no_stack');
  final.do('final/stack', { player_id: 'p3', chips: 1000 });
  final.do('buy-in', { player_id: 'p3' });
  expect(final.view.chips_in_play).toBe(1000);
});

test('each finalist checks in with their own stack, and an undo or a forfeit takes that stack away', () => {
  const final = aFinal(3, ranked(100, 50, 0));
  final.do('buy-in-many', { player_ids: ['p1', 'p3'] });
  const bought = final.do('buy-in', { player_id: 'p2' });
  expect(final.view).toMatchObject({ chips_in_play: 45_000, average_stack: 15_000 });
  const undone = final.undo(bought);
  expect(final.view.chips_in_play).toBe(30_000);
  final.undo(undone);
  final.started().do('forfeit', { player_id: 'p1' });
  expect(final.view).toMatchObject({ chips_in_play: 25_000, average_stack: 12_500 });
});

test("someone who is not invited is refused, until the TD invites them on top, with the last qualifier's stack", () => {
  const final = aFinal(2, ranked(100, 50, 0));
  expect(final.refusal('buy-in', { player_id: 'p9' })).toMatchObject({ code: 'not_invited' });
  expect(final.refusal('buy-in-many', { player_ids: ['p1', 'p3'] }).detail).toContain('Player 3 is outside the places');
  final.do('final/invite', { player_id: 'p9' });
  final.do('buy-in', { player_id: 'p9' });
  expect([withStatus(final, 'invited'), final.view.chips_in_play]).toEqual([['p1', 'p2', 'p9'], 15_000]);
});

test('nobody who has checked in loses their place or their stack to an answer', () => {
  const final = aFinal(2, ranked(40, 30, 20));
  const declined = decline(final, 'p1');
  final.do('buy-in', { player_id: 'p3' });
  expect(final.refusalToUndo(declined).code).toBe('final_place_taken');
  expect(final.refusal('final/answer', { player_id: 'p1', answer: 'accepted' }).code).toBe('final_place_taken');
  expect(final.refusal('final/answer', { player_id: 'p3', answer: 'declined' }).code).toBe('finalist_checked_in');
  expect(final.refusal('final/stack', { player_id: 'p3', chips: 5000 }).code).toBe('finalist_checked_in');
  final.do('final/invite', { player_id: 'p1' });
  expect(withStatus(final, 'invited')).toEqual(['p1', 'p2', 'p3']);
});

test('a final stays in its season, takes no sign-ups and has no points bounty', () => {
  const final = aFinal(2, ranked(40, 30));
  final.next_bounty = { on: 'leader', points: 10, player_ids: ['p1'] };
  for (const change of [{ season_id: null }, { sign_up: {} }])
    expect(final.refusal('configure', change).code).toBe('is_a_final');
  final.do('buy-in-many', { player_ids: ['p1', 'p2'] });
  expect(final.started().view.league).toEqual({
    counts_double: false,
    is_final: true,
    has_stakes: false,
    bounty: null,
  });
});

test('a decline can be undone if the next in line had checked in before it', () => {
  const final = aFinal(3, ranked(40, 30, 20));
  final.do('buy-in', { player_id: 'p3' });
  final.qualifying = { places: 2, qualifiers: ranked(40, 30, 20) };
  final.do('final/refresh');
  final.undo(decline(final, 'p1'));
  expect([withStatus(final, 'invited'), final.view.players_left]).toEqual([['p1', 'p2'], 1]);
});
