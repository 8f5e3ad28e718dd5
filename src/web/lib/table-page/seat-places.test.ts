import { expect, test } from 'bun:test';
import { placeOf } from './seat-places.ts';

function placesOf(seats: number): string {
  return Array.from({ length: seats }, (_, index) => placeOf(index + 1, seats))
    .map(({ side, row }) => `${side} ${row}`)
    .join(', ');
}

test("seats run clockwise from the dealer's left, and an odd one faces the dealer", () => {
  expect(placesOf(2)).toBe('left 1, right 1');
  expect(placesOf(5)).toBe('left 3, left 2, far 1, right 2, right 3');
  expect(placesOf(6)).toBe('left 3, left 2, left 1, right 1, right 2, right 3');
});
