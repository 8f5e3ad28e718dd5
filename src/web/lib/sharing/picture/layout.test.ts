import { expect, test } from 'bun:test';
import { layoutOf } from './layout.ts';

test('whatever a night has to show, the picture is from square to four by five, and its parts fit in order', () => {
  for (const [has_podium, row_count] of [...[0, 1, 5].map((rows) => [true, rows]), [false, 1], [false, 10]]) {
    for (const has_next_game of [true, false]) {
      const { height, ...boxes } = layoutOf(has_podium, row_count, has_next_game);
      const edges = Object.values(boxes).flatMap((box) => (box.height > 0 ? [box.y, box.y + box.height] : []));
      expect([1080, height, 1350]).toEqual([1080, height, 1350].sort((a, b) => a - b));
      expect([...edges, height - 50]).toEqual([...edges, height - 50].sort((a, b) => a - b));
    }
  }
});
