import type { Box } from './painter.ts';

/** Chat apps show a picture whole if it is between square and four by five. */
export const WIDTH = 1080;
const TALLEST = 1350;
export const MARGIN = 56;
export const GAP = 18;
export const INNER = WIDTH - 2 * MARGIN;
export const PANEL = { title_height: 72, row_height: 52, foot: 14 };
const HEADER_HEIGHT = 284;
const NEXT_GAME_HEIGHT = 112;
const PODIUM_HEIGHT = 560;
/** With no podium the rows are the results, and are this much taller. */
const LONE_ROW_SCALE = 1.4;

interface Layout {
  height: number;
  podium_box: Box;
  panels_box: Box;
  next_game_box: Box;
}

/** Stacks the parts that a picture has, and makes it as tall as they need. A part that it lacks gets no height. */
export function layoutOf(has_podium: boolean, row_count: number, has_next_game: boolean): Layout {
  const rows_height = row_count * PANEL.row_height * (has_podium ? 1 : LONE_ROW_SCALE);
  const heights = [
    has_podium ? PODIUM_HEIGHT : 0,
    row_count > 0 ? PANEL.title_height + rows_height + PANEL.foot : 0,
    has_next_game ? NEXT_GAME_HEIGHT : 0,
  ];
  const needed = heights.reduce((total, height) => total + (height && height + GAP), HEADER_HEIGHT + MARGIN);
  const height = Math.round(Math.min(TALLEST, Math.max(WIDTH, needed)));
  const first = heights.findIndex(Boolean);
  let y = HEADER_HEIGHT + Math.max(0, height - needed) / 2;
  const boxOf = (index: number): Box => {
    // The first part gives up whatever the picture lacks.
    const own = (heights[index] ?? 0) - (index === first ? Math.max(0, needed - height) : 0);
    const box = { x: MARGIN, y: y + GAP, width: INNER, height: own };
    y += own && own + GAP;
    return box;
  };
  return { height, podium_box: boxOf(0), panels_box: boxOf(1), next_game_box: boxOf(2) };
}
