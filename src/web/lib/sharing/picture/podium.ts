import type { Finisher } from '../summary.ts';
import { GAP } from './layout.ts';
import { INK, METALS, type Box, type Painter } from './painter.ts';
import { leftToRight } from './podium-places.ts';

const PADDING = 18;
const WIDEST_STEP = 476;
/** The chips and the drops are for a podium of this height, and grow with a taller one. */
const USUAL_HEIGHT = 480;
const DROP_PER_PLACE = 42;
const DETAIL_HEIGHT = 36;
const WINNER = { chip_radius: 68, name_size: 52, prize_size: 56 };
const OTHERS = { chip_radius: 54, name_size: 40, prize_size: 42 };

/** Draws a step, with its chip on its top edge and all that is known of the finisher in the middle of the rest. */
function drawStep(painter: Painter, finisher: Finisher, step: Box, scale: number): void {
  const { place, ordinal, name, prize, points, bounties } = finisher;
  const { chip_radius, name_size, prize_size } = place === 1 ? WINNER : OTHERS;
  const metal = METALS[(place ?? 1) - 1] ?? INK.muted;
  const [x, width, radius] = [step.x + step.width / 2, step.width - 2 * PADDING, chip_radius * scale];
  const sheen = painter.context.createLinearGradient(0, step.y, 0, step.y + step.height);
  sheen.addColorStop(0, `${metal}${place === 1 ? '59' : '30'}`);
  sheen.addColorStop(1, `${metal}08`);
  painter.box(step, 28, INK.card);
  painter.box(step, 28, sheen);
  painter.chip(x, step.y, radius, metal, ordinal);

  const details = [points, bounties].filter(Boolean);
  const prize_height = prize ? prize_size * 1.4 : 8;
  const room = step.height - radius - PADDING;
  const name_room = room - prize_height - details.length * DETAIL_HEIGHT - PADDING;
  // A step with only a name on it gives that name its room.
  const size = Math.round(name_size * (prize ? 1 : 1.15));
  const shown_name = painter.paragraph(name, width, name_room, { size, least_size: 24, weight: 750, align: 'center' });
  let y = step.y + radius + (name_room + PADDING - shown_name.height) / 2;
  painter.lines(shown_name, x, y);
  y += shown_name.height + 4;
  const prize_style = { size: prize_size, least_size: 20, weight: 800, colour: metal, align: 'center' } as const;
  painter.line(prize, x, y + prize_height / 2, width, prize_style);
  for (const [index, detail] of details.entries()) {
    const middle = y + prize_height + (index + 0.5) * DETAIL_HEIGHT;
    painter.line(detail, x, middle, width, { size: 27, colour: INK.muted, align: 'center' });
  }
}

/** Draws the best places as the steps of a podium, which stands at the foot of `area`. */
export function drawPodium(painter: Painter, podium: Finisher[], area: Box): void {
  const shareOf = ({ place }: Finisher): number => (place === 1 && podium.length > 2 ? 1.2 : 1);
  const shares = podium.reduce((total, one) => total + shareOf(one), 0);
  const gaps = GAP * (podium.length - 1);
  const unit = Math.min(WIDEST_STEP, (area.width - gaps) / shares);
  const scale = area.height / USUAL_HEIGHT;
  let x = area.x + (area.width - gaps - unit * shares) / 2;
  for (const finisher of leftToRight(podium)) {
    const width = unit * shareOf(finisher);
    const y = area.y + (WINNER.chip_radius + ((finisher.place ?? 1) - 1) * DROP_PER_PLACE) * scale;
    drawStep(painter, finisher, { x, y, width, height: area.y + area.height - y }, scale);
    x += width + GAP;
  }
}
