import { sum } from '../../core/sums.ts';
import type { Chips } from '../../core/units.ts';
import type { Event } from '../events.ts';
import { statusOf, type Tournament } from '../tournament.ts';
import { netChips } from './chips-in-play.ts';

const NO_BAGS: ReadonlyMap<string, Chips> = new Map();

/** Gives the bag of each player who is still in. There are none unless the tournament is bagged. */
export function bagsOf(tournament: Tournament): ReadonlyMap<string, Chips> {
  return statusOf(tournament) === 'bagged' ? tournament.stacks.counts : NO_BAGS;
}

/** Bags stay sealed in a tournament that a deal or a correction has ended, since it is bagged again if that is undone. */
export function hasSealedBags({ bagging, cancelled }: Tournament): boolean {
  return bagging !== null && !cancelled;
}

/** The bags are the truth about the chips in play, so any gap to them is recorded as a correction. */
export function matchChipsToBags(tournament: Tournament): Event[] {
  if (!hasSealedBags(tournament)) return [];
  const chips = sum(tournament.stacks.counts.values()) - netChips(tournament);
  return chips === 0 ? [] : [{ type: 'stacks.corrected', chips }];
}
