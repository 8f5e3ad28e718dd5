import { Refusal, refuse } from '../../core/refusal.ts';
import { sum } from '../../core/sums.ts';
import { playersLeft } from '../../entries/field.ts';
import { findEvent, type Action, type Event } from '../../tournament/events.ts';
import type { Tournament } from '../../tournament/tournament.ts';

/** Gives the event that ends a bagging, or none if there is no bagging. */
export function openBags({ bagging, stacks }: Tournament): Event[] {
  if (!bagging) return [];
  return [{ type: 'bags.opened', bagging, players: stacks.counts.size, chips: sum(stacks.counts.values()) }];
}

/** Takes back what a resumption, or its undo, did to the bags. They are sealed again only if they are as they were. */
export function reverseOpening(tournament: Tournament, action: Action): Event[] | Refusal {
  const { bagging, field, stacks, hands } = tournament;
  if (findEvent(action, 'bags.sealed')) return bagging ? openBags(tournament) : refuse('not_bagged');
  const opened = findEvent(action, 'bags.opened');
  if (!opened) return [];
  const is_unchanged =
    !bagging &&
    !hands.current &&
    playersLeft(field) === opened.players &&
    stacks.counts.size === opened.players &&
    sum(stacks.counts.values()) === opened.chips &&
    [...stacks.counts.values()].every((chips) => chips > 0);
  return is_unchanged ? [{ ...opened, type: 'bags.sealed' }] : refuse('changed_since.bags');
}
