import { expect, test } from 'bun:test';
import { frontCard } from './front-card.ts';

const [bust, rebuy] = [{ id: 'bust' }, { id: 'rebuy' }];
const call = { id: 'call', priority: 'urgent' };
const note = { id: 'note', priority: 'minor' };

test('cards are shown in the order in which they came', () => {
  expect(frontCard([bust, rebuy], undefined)).toBe(bust);
  expect(frontCard([], 'bust')).toBeUndefined();
});

test('a call for the floor is shown next, but never in place of the card that is showing', () => {
  expect(frontCard([bust, rebuy, call], 'bust')).toBe(bust);
  expect(frontCard([rebuy, call], 'bust')).toBe(call);
});

test('a note is shown only while nothing else waits', () => {
  expect(frontCard([note], undefined)).toBe(note);
  expect(frontCard([note, bust], 'note')).toBe(bust);
});
