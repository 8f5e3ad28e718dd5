import { expect, test } from 'bun:test';
import { EdgeScroll } from './edge-scroll.ts';

const EDGES = { top: 64, bottom: 696 };

/** Gives the distance of the last frame, after one frame at each height. */
function after(...heights) {
  const scroll = new EdgeScroll();
  return heights.map((y) => scroll.step(y, EDGES, 16)).at(-1);
}

test('the page scrolls only near an edge, and faster further in', () => {
  expect(after(400, 200)).toBe(0);
  expect(after(400, 100)).toBeLessThan(0);
  expect(after(400, 660)).toBeGreaterThan(0);
  expect(after(400, 740)).toBeGreaterThan(after(400, 660));
});

test('something that is picked up beside an edge scrolls nothing until it is pulled that way', () => {
  expect([after(680, 684), after(80, 76), after(680, 660)]).toEqual([0, 0, 0]);
  expect(after(680, 700)).toBeGreaterThan(0);
});

test('the end of a list of 1,000 tables is ten seconds away, and a pause makes the page slow again', () => {
  const scroll = new EdgeScroll();
  scroll.step(400, EDGES, 16);
  const steps = Array.from({ length: 10_000 / 16 }, () => scroll.step(760, EDGES, 16));
  expect(steps.reduce((total, px) => total + px)).toBeGreaterThan(1000 * 52);
  scroll.step(400, EDGES, 16);
  expect(scroll.step(760, EDGES, 16)).toBe(steps[0]);
});
