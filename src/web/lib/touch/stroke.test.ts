import { expect, test } from 'bun:test';
import { Stroke } from './stroke.ts';

function strokeThrough(path) {
  const stroke = new Stroke({ x: 0, y: 0 });
  for (const [x, y] of path.split(' ').map((point) => point.split(',').map(Number))) stroke.extendTo({ x, y });
  return stroke;
}

test.each([
  ['only trembles', '3,2 -4,5', false, true],
  ['goes straight up', '0,-50 0,-200', true, true],
  ['curves as a thumb does', '-35,30 -120,100', true, true],
  ['goes up, and comes back down to one side', '5,-100 70,0', true, true],
  ['is too short to judge', '30,0', true, true],
  ['sets off sideways, and then goes down', '45,10 50,300', true, false],
])('a stroke that %s', (_title, path, has_moved, could_scroll) => {
  const stroke = strokeThrough(path);
  expect([stroke.has_moved, stroke.could_scroll]).toEqual([has_moved, could_scroll]);
});
