import { refuse, type Refusal } from '../../core/refusal.ts';
import { flightOf } from '../../multi-day/days.ts';
import { hasSealedBags } from '../../tournament/chips/bags.ts';
import { isEventOfSlice, type Event } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import { isOver, type Tournament } from '../../tournament/tournament.ts';

/** The bags say who is in and what the chips in play are, so nothing else may change those. */
const CHANGES_PLAY: ReadonlySet<Event['type']> = new Set([
  'field.entered',
  'field.withdrawn',
  'field.revived',
  'field.revival_voided',
  'field.busted',
  'field.bust_voided',
  'field.bust_restored',
  'stacks.corrected',
  'seating.queued',
  'tournament.start_voided',
]);

function isPlay(event: Event): boolean {
  if (event.type === 'clock.set') return event.to.state === 'running';
  if (event.type === 'stacks.counted') return event.counts.some(({ to }) => !to);
  if (event.type === 'hands.set') return !!event.to.current;
  return CHANGES_PLAY.has(event.type);
}

/** A correction to a flight's field is known to change who is in by the seat that it gives or takes. */
function isPlayOnFlight(event: Event): boolean {
  if (event.type === 'seating.left' || event.type === 'seating.seated') return true;
  return !isEventOfSlice('field', event) && isPlay(event);
}

/**
 * Refuses a decision that would play on, or sell chips, while they are in bags. Money can still be corrected and paid,
 * the seats drawn, the settings changed and a deal made.
 */
export function requireBagsAllow(tournament: Tournament, name: string, decided: readonly Event[]): Refusal | null {
  if (!hasSealedBags(tournament) || decided.some(({ type }) => type === 'bags.opened')) return null;
  // A flight is never resumed to put its records right, so it takes any correction that leaves the same players in.
  if (flightOf(tournament)) return decided.some(isPlayOnFlight) ? refuse('bagged.flight') : null;
  const sells_chips = name !== 'undo' && decided.some(({ type }) => type === 'ledger.paid');
  if (!sells_chips && !decided.some(isPlay)) return null;
  return isOver(tournament) ? refuse('bagged.ended') : refuse('bagged');
}

/** Refuses a bag with nothing in it. A player who has no chips is out. */
export function requireChipsInBags(
  bags: readonly { player_id: string; chips: number | null }[],
  names: Names,
): Refusal | null {
  const empty = bags.find(({ chips }) => chips === null || chips <= 0);
  return empty ? refuse('empty_bag', { player: names.player(empty.player_id) }, 'invalid') : null;
}
