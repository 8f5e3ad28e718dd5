import type { Finisher } from '../summary.ts';
import { GAP } from './layout.ts';
import { INK, METALS, type Box, type Painter, type Paragraph, type TextStyle } from './painter.ts';
import { leftToRight } from './podium-places.ts';

const PADDING = 18;
const WIDEST_STEP = 476;
/** The chips and the drops are for a podium of this height, and grow with a taller one. */
const USUAL_HEIGHT = 480;
const DROP_PER_PLACE = 42;
const DETAIL_HEIGHT = 36;
const LEAST_NAME_SIZE = 24;
const WINNER = { chip_radius: 68, name_size: 52, prize_size: 56 };
const OTHERS = { chip_radius: 54, name_size: 40, prize_size: 42 };

interface Step extends Box {
  finisher: Finisher;
  /** This is the radius of the chip on its top edge. */
  radius: number;
}

const sizesOf = ({ place }: Finisher): typeof WINNER => (place === 1 ? WINNER : OTHERS);
const detailsOf = ({ points, bounties }: Finisher): string[] => [points, bounties].filter(Boolean);
const prizeHeightOf = (finisher: Finisher): number => (finisher.prize ? sizesOf(finisher).prize_size * 1.4 : 8);

function nameRoomOn({ finisher, height, radius }: Step): number {
  return height - radius - 2 * PADDING - prizeHeightOf(finisher) - detailsOf(finisher).length * DETAIL_HEIGHT;
}

function nameOn(painter: Painter, step: Step, size: number): Paragraph {
  const style: TextStyle = { size, least_size: LEAST_NAME_SIZE, weight: 750, align: 'center' };
  return painter.paragraph(step.finisher.name, step.width - 2 * PADDING, nameRoomOn(step), style);
}

/** Gives the size of a step's name. It is no larger than any that fits a place as good, so those who tied share one. */
function nameSizeOn(painter: Painter, { finisher: { place } }: Step, steps: Step[]): number {
  const as_good = steps.filter(({ finisher }) => (finisher.place ?? 1) <= (place ?? 1));
  // A step with only a name on it gives that name its room.
  const wanted = ({ finisher }: Step): number => Math.round(sizesOf(finisher).name_size * (finisher.prize ? 1 : 1.15));
  return Math.min(...as_good.map((step) => nameOn(painter, step, wanted(step)).style.size));
}

/** Draws a step, with its chip on its top edge and all that is known of the finisher in the middle of the rest. */
function drawStep(painter: Painter, step: Step, steps: Step[]): void {
  const { finisher, radius } = step;
  const { place, ordinal, prize } = finisher;
  const metal = METALS[(place ?? 1) - 1] ?? INK.muted;
  const [x, width] = [step.x + step.width / 2, step.width - 2 * PADDING];
  const sheen = painter.context.createLinearGradient(0, step.y, 0, step.y + step.height);
  sheen.addColorStop(0, `${metal}${place === 1 ? '59' : '30'}`);
  sheen.addColorStop(1, `${metal}08`);
  painter.box(step, 28, INK.card);
  painter.box(step, 28, sheen);
  painter.chip(x, step.y, radius, metal, ordinal);

  // Those who tied give their names the same room, so that their prizes line up.
  const tied = steps.filter((other) => other.finisher.place === place);
  const size = nameSizeOn(painter, step, steps);
  const name = nameOn(painter, step, size);
  const name_height = Math.max(...tied.map((one) => nameOn(painter, one, size).height));
  const top = step.y + radius + (Math.min(...tied.map(nameRoomOn)) + PADDING - name_height) / 2;
  painter.lines(name, x, top + (name_height - name.height) / 2);
  const [y, prize_height] = [top + name_height + 4, prizeHeightOf(finisher)];
  const prize_style = {
    size: sizesOf(finisher).prize_size,
    least_size: 20,
    weight: 800,
    colour: metal,
    align: 'center',
  } as const;
  painter.line(prize, x, y + prize_height / 2, width, prize_style);
  for (const [index, detail] of detailsOf(finisher).entries()) {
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
  const steps: Step[] = [];
  for (const finisher of leftToRight(podium)) {
    const width = unit * shareOf(finisher);
    const y = area.y + (WINNER.chip_radius + ((finisher.place ?? 1) - 1) * DROP_PER_PLACE) * scale;
    steps.push({
      finisher,
      x,
      y,
      width,
      height: area.y + area.height - y,
      radius: sizesOf(finisher).chip_radius * scale,
    });
    x += width + GAP;
  }
  for (const step of steps) drawStep(painter, step, steps);
}
