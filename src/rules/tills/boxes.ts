import type { Today } from '../calendar/schedule.ts';
import { HOUR_MS } from '../core/durations.ts';
import { inOrderForScreens, type Candidate, type Stage } from '../screens/whichever-is-on.ts';

/** Somebody is at the desk of a tournament at one of these stages. */
const STAGES_WITH_A_DESK: readonly Stage[] = [
  'in_play',
  'counting_down',
  'long_break',
  'taking_buy_ins',
  'set_up_for_today',
];
/** A night that ends just before the business day does is cashed up in the next one. */
const CASH_UP_MS = 4 * HOUR_MS;

/** This is all that the choice needs to know of a tournament's box. */
export interface Box extends Candidate {
  id: string;
  currency: string;
  /** The tournament ended or was last played at this time. It is null before the start. */
  played_at_ms: number | null;
  has_player: boolean;
}

/** An old night was last played before this business day, so its box has been put away. */
export function isOldNight({ played_at_ms }: Pick<Box, 'played_at_ms'>, { now_ms, start_ms }: Today): boolean {
  return played_at_ms !== null && now_ms - played_at_ms > CASH_UP_MS && played_at_ms < start_ms;
}

/** Gives the boxes of the tournaments that are on, the likeliest first. One that has just been won comes last. */
export function boxesThatAreOn(boxes: readonly Box[], now_ms: number): (Box & { stage: Stage })[] {
  const on = inOrderForScreens(boxes, now_ms).filter(({ stage }) => STAGES_WITH_A_DESK.includes(stage));
  return [...on.filter(({ play }) => !play?.was_won), ...on.filter(({ play }) => play?.was_won)];
}

/** Gives the boxes of the tournaments that were played on this business day, the latest first. */
function boxesOfToday(boxes: readonly Box[], today: Today): Box[] {
  return boxes
    .filter((box) => box.played_at_ms !== null && !isOldNight(box, today))
    .sort((a, b) => (b.played_at_ms ?? 0) - (a.played_at_ms ?? 0));
}

/** Picks the first box that counts this currency, and prefers one whose tournament the player is in. */
function likeliestOf(boxes: readonly Box[], currency: string): string | null {
  const fitting = boxes.filter((box) => box.currency === currency);
  return (fitting.find(({ has_player }) => has_player) ?? fitting[0])?.id ?? null;
}

/**
 * Picks the box that is on the desk now. A tournament that has only been set up comes after those that were played
 * today, since with no planned start it may well be next week's.
 */
export function boxOnTheDesk(boxes: readonly Box[], today: Today, currency: string): string | null {
  const on = boxesThatAreOn(boxes, today.now_ms);
  const in_use = on.filter(({ stage }) => stage !== 'set_up_for_today');
  return (
    likeliestOf(in_use, currency) ?? likeliestOf(boxesOfToday(boxes, today), currency) ?? likeliestOf(on, currency)
  );
}

/** A night is reopened for a correction if that is long after its end. A close that was a mistake is undone at once. */
export function wasReopenedLongAfter({ at_ms, reopened_at_ms }: { at_ms: number; reopened_at_ms: number }): boolean {
  return reopened_at_ms - at_ms > CASH_UP_MS;
}
