import { t } from '#lib/text/staff.ts';
import { publicName } from '#rules/players/public-name.ts';
import { arrowOf } from '../summary-text.ts';
import { joinFacts, type Finisher, type Summary } from '../summary.ts';
import { PANEL } from './layout.ts';
import { INK, METALS, type Box, type Painter, type TextStyle } from './painter.ts';

const PADDING = 28;
const SPACE = 14;
const LEAST_NAME_SIZE = 24;
const FIGURE: TextStyle = { size: 26, weight: 650, align: 'right' };

interface Row {
  ordinal: string;
  name: string;
  figure: string;
  movement?: number;
  is_climber?: boolean;
  /** A place that would have been on the podium is shown on a chip of this colour. */
  metal?: string;
}

/** A panel is a titled list under the podium. */
export interface Panel {
  title: string;
  note: string;
  rows: Row[];
}

/** A narrow panel has room for one figure in each row. */
export function finishersPanel(finishers: Finisher[], is_below_podium: boolean, is_wide: boolean): Panel {
  return {
    title: is_below_podium ? t('sharing.also_placed') : t('tournament.results'),
    note: '',
    rows: finishers.map(({ place, ordinal, name, prize, points }) => ({
      metal: METALS[(place ?? 0) - 1],
      ordinal,
      name,
      figure: is_wide ? joinFacts(prize, points) : prize || points,
    })),
  };
}

export function leaguePanel({ name, progress, rows }: NonNullable<Summary['league']>): Panel {
  return { title: name, note: progress, rows: rows.map(({ score, ...row }) => ({ ...row, figure: score })) };
}

/** Draws a label that breaks the line between two rows. */
function drawLabel(painter: Painter, text: string, x: number, y: number): void {
  const style: TextStyle = { size: 18, weight: 700, colour: painter.accent, align: 'center' };
  const width = painter.widthOf(text, style) + 2 * SPACE;
  painter.box({ x: x - width / 2, y: y - 2, width, height: 6 }, 0, INK.card);
  painter.line(text, x, y, width, style);
}

function drawRow(painter: Painter, row: Row, { x, y, width, height }: Box, ordinal_width: number): void {
  const { ordinal, name, figure, movement = 0, metal } = row;
  const middle = y + height / 2;
  const scale = height / PANEL.row_height;
  painter.box({ x, y, width, height: 1.5 }, 0, row.is_climber ? painter.accent : INK.line);
  if (row.is_climber) drawLabel(painter, t('sharing.biggest_climb'), x + width / 2, y);
  if (metal) painter.chip(x + height * 0.4, middle, height * 0.4, metal, ordinal);
  else painter.line(ordinal, x, middle, ordinal_width, { size: 24, weight: 600, colour: INK.muted });
  const figure_width = painter.line(figure, x + width, middle, width / 2, { ...FIGURE, size: FIGURE.size * scale });
  const arrow = arrowOf(movement);
  const arrow_style = { size: 22, weight: 700, colour: movement > 0 ? INK.green : INK.peach };
  const arrow_width = arrow ? painter.widthOf(arrow, arrow_style) + SPACE : 0;
  const name_x = x + ordinal_width;
  const room = width - ordinal_width - arrow_width - figure_width - SPACE;
  const name_style = { size: 29 * scale, least_size: LEAST_NAME_SIZE, weight: 600, colour: metal };
  const fits = painter.widthOf(name, { ...name_style, size: LEAST_NAME_SIZE }) <= room;
  const shown_name = fits ? name : publicName({ name, nickname: null }, 'first_and_initial');
  const name_width = painter.line(shown_name, name_x, middle, room, name_style);
  painter.line(arrow, name_x + name_width + SPACE, middle, arrow_width, arrow_style);
}

/** The rows share the panel's height between `row_count` of them, so that two panels line up. */
export function drawPanel(painter: Painter, { title, note, rows }: Panel, box: Box, row_count: number): void {
  const [x, width] = [box.x + PADDING, box.width - 2 * PADDING];
  const middle = box.y + PANEL.title_height / 2 + 2;
  painter.box(box, 28, INK.card);
  const note_width = painter.line(note, x + width, middle, width / 2, { size: 21, colour: INK.muted, align: 'right' });
  const title_style = { size: 28, least_size: 22, weight: 750, colour: painter.accent };
  painter.line(title, x, middle, width - note_width - SPACE, title_style);
  const widest = Math.max(...rows.map(({ ordinal }) => painter.widthOf(ordinal, { size: 24, weight: 600 })));
  const height = (box.height - PANEL.title_height - PANEL.foot) / row_count;
  const ordinal_width = Math.max(widest, rows.some(({ metal }) => metal) ? height * 0.8 : 0);
  for (const [index, row] of rows.entries()) {
    const y = box.y + PANEL.title_height + index * height;
    drawRow(painter, row, { x, y, width, height }, ordinal_width && ordinal_width + SPACE);
  }
}
