import { t } from '#lib/text/staff.ts';
import { sum } from '#rules/core/sums.ts';
import { warning, type CardLine } from './card.ts';

/** A longer list would cover a phone's screen, and Change has it in full. */
const MAX_LISTED = 3;

/** Gives a line for each of a few stacks, or one for the total of many, and warns if there can't be so many chips. */
export function stackLines(stacks: { name: string; chips: number }[], chips_in_play: number): CardLine[] {
  const total = sum(stacks.map(({ chips }) => chips));
  const texts =
    stacks.length > MAX_LISTED
      ? [t('report_cards.stacks_total', { chips: total })]
      : stacks.map((stack) => t('report_cards.stack', stack));
  const lines = texts.map((text) => ({ text }));
  return total > chips_in_play
    ? [...lines, warning(t('report_cards.too_many_chips', { chips: chips_in_play }))]
    : lines;
}
