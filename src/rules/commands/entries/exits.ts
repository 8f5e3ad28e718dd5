// A bust and a forfeit share these steps.
import { present } from '../../core/assert.ts';
import { message, ordinal, type Amount, type Message } from '../../core/message.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { orderAt, type Bust, type RecordedBust } from '../../entries/field.ts';
import type { Payment } from '../../money/ledger.ts';
import { roundNumber } from '../../structure/structure.ts';
import type { Context } from '../../tournament/context.ts';
import { orderOfRebuy } from '../../tournament/entries/absent-hitmen.ts';
import { eventsOf, type Action, type Event } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';

/**
 * Makes the bust for a position in the order of finishing. One that is recorded late takes the time and the bounty
 * rules of the bust that it came before.
 */
export function bustAt(
  tournament: Tournament,
  position: number,
  facts: Pick<Bust, 'exit' | 'hand_id' | 'players' | 'chips_removed' | 'removes_all_bought'>,
  context: Context,
): Bust {
  const { config, field, seq } = tournament;
  const { level, elapsed_ms: now_ms } = readingAt(tournament, context);
  const now = { round_number: roundNumber(config.levels, level), elapsed_ms: now_ms, bounty_rules: config.bounty };
  const { round_number, elapsed_ms, bounty_rules } = field.busts[position] ?? now;
  const order = orderAt(field.busts, position, seq + 1);
  const tapped = context.late && { tapped_at_ms: Math.min(context.late.at_ms, context.at_ms) };
  return { action_id: context.action_id, round_number, elapsed_ms, bounty_rules, order, ...tapped, ...facts };
}

/** Makes a bust's event. The event names the bust before it, and leaves out an `order` that follows from that. */
export function recordBust({ field, seq }: Tournament, bust: Bust, position: number): Event {
  const recorded: RecordedBust & Partial<Bust> = { ...bust };
  delete recorded.order;
  const after = field.busts[position - 1]?.action_id ?? null;
  const { order } = bust;
  return {
    type: 'field.busted',
    bust: recorded,
    after,
    ...(order !== orderAt(field.busts, position, seq + 1) && { order }),
  };
}

/** Sells the rebuy that followed a bust. If the bust is recorded late, the rebuy is dated with it. */
export function rebuyAfter(tournament: Tournament, bust: Bust, position: number, payment: Payment): Event {
  if (bust.order > tournament.seq) return { type: 'ledger.paid', payment };
  const order = orderOfRebuy(tournament, payment.player_id, position, bust.order);
  return { type: 'ledger.paid', payment: { ...payment, elapsed_ms: bust.elapsed_ms }, order };
}

export function requireSomeoneLeft({ seating }: Tournament, going_out: number): Refusal | null {
  if (going_out < seating.seats.size) return null;
  return refuse('nobody_left');
}

/** Gives the parameters that say where a player finished, and what they won. */
export function finishParams(
  action: Action,
  id: string,
  names: Names,
): { place: Message; is_tied: boolean; has_prize: boolean; prize: Amount | Message } {
  const { place, prize, ticket, is_tied } = present(
    eventsOf(action, 'field.place_announced').find(({ player_id }) => player_id === id),
    'a place',
  );
  const cash = names.money(prize);
  const won = ticket ? message('name.ticket_won', { value: names.money(ticket), has_cash: prize > 0, cash }) : cash;
  return { place: ordinal(place), is_tied, has_prize: prize > 0 || ticket !== undefined, prize: won };
}
