import { evolveClock, type Moment } from '../clock/clock.ts';
import { firstReading } from '../clock/reading.ts';
import { forgetDerived } from '../derived.ts';
import { emptyField, evolveField } from '../entries/field.ts';
import { NORMAL_PLAY, type HandsEvent } from '../hands/hands.ts';
import { evolvePoints } from '../league/points.ts';
import { evolveLedger } from '../ledger/ledger.ts';
import { NO_NOTICES, noteSeatCalls } from '../notices/notices.ts';
import { emptySeating, evolveSeating, type SeatingEvent } from '../seating/seating.ts';
import { evolveCash, emptyCashBook } from '../cash/cash-book.ts';
import { evolveReceipts } from '../cash/receipts.ts';
import { evolveDeals, noDeals } from '../deals/deals.ts';
import { evolvePrizes, noPrizeDecisions } from '../prizes/prizes.ts';
import { evolveStacks, noStacks } from '../stacks/stacks.ts';
import { eventOf, isFor, type Action, type Event, type LifeEvent } from './events.ts';
import type { Tournament } from './tournament.ts';

const SAME_NIGHT_MS = 12 * 60 * 60 * 1000;

/** A night that is reopened and closed on a later day was being corrected, not played, and keeps its date. */
function endingOf({ once_ended_at_ms }: Tournament, at_ms: number): number {
  return once_ended_at_ms !== null && at_ms - once_ended_at_ms > SAME_NIGHT_MS ? once_ended_at_ms : at_ms;
}

function evolveLife(tournament: Tournament, event: LifeEvent, at_ms: number): void {
  switch (event.type) {
    case 'tournament.created':
      return;
    case 'tournament.configured': {
      const { name = tournament.name, ...config } = event.to;
      tournament.name = name;
      tournament.config = { ...tournament.config, ...config };
      return;
    }
    case 'tournament.restructured':
      tournament.config = { ...tournament.config, levels: event.to };
      return;
    case 'tournament.key_replaced':
      tournament.public_key = event.public_key;
      return;
    case 'tournament.started':
      tournament.started_at_ms = at_ms;
      return;
    case 'tournament.closed':
      tournament.results = event.results;
      tournament.ended_at_ms ??= endingOf(tournament, at_ms);
      return;
    case 'tournament.reopened':
      tournament.once_ended_at_ms = tournament.ended_at_ms;
      tournament.results = tournament.ended_at_ms = null;
      return;
    case 'tournament.cancelled':
    case 'tournament.reinstated':
      tournament.cancelled = event.type === 'tournament.cancelled';
      return;
    case 'tournament.action_undone':
      if (!event.in_part) tournament.undone_action_ids.add(event.action_id);
      return;
  }
}

function evolveHands(tournament: Tournament, { from, to }: HandsEvent): void {
  tournament.hands = to;
  if (from.last_hand_id !== to.last_hand_id) tournament.last_hand_seats = new Map(tournament.seating.seats);
}

function evolveSeats({ seating, seat_calls, seq }: Tournament, event: SeatingEvent, at_ms: number): void {
  evolveSeating(seating, event, seq);
  noteSeatCalls(seat_calls, event, at_ms);
}

/** The only way that the state changes. It does so in place: one writer owns it, and a field may have 10,000 entries. */
export function evolve(tournament: Tournament, event: Event, moment: Moment): void {
  // These record what the room was told, and change nothing.
  if (event.type === 'field.place_announced' || isFor('bounties', event)) return;
  forgetDerived(tournament);
  const { clock, seq } = tournament;
  if (isFor('clock', event)) tournament.clock = evolveClock(clock, event, { ...moment, seq });
  else if (isFor('field', event)) evolveField(tournament.field, event);
  else if (isFor('ledger', event)) evolveLedger(tournament.ledger, event);
  else if (isFor('seating', event)) evolveSeats(tournament, event, moment.at_ms);
  else if (isFor('notices', event)) tournament.notices = { ...tournament.notices, ...event.to };
  else if (isFor('hands', event)) evolveHands(tournament, event);
  else if (isFor('stacks', event)) evolveStacks(tournament.stacks, event);
  else if (isFor('prizes', event)) evolvePrizes(tournament.prizes, event);
  else if (isFor('points', event)) evolvePoints(tournament.adjustments, event);
  else if (isFor('deals', event)) evolveDeals(tournament.deals, event);
  else if (isFor('cash', event)) evolveCash(tournament.cash, event);
  else if (isFor('receipts', event)) evolveReceipts(tournament.receipts, event);
  else evolveLife(tournament, event, moment.at_ms);
}

/** Rebuilds a tournament from its whole journal. Events record outcomes, so nothing is decided again. */
export function replay(actions: readonly [Action, ...Action[]], instant_ms: number): Tournament {
  const [{ at_ms, seq }] = actions;
  const { id, name, public_key, currency, config } = eventOf(actions[0], 'tournament.created');
  const tournament: Tournament = {
    id,
    name,
    public_key,
    currency,
    config,
    created_at_ms: at_ms,
    is_imported: actions[0].command === 'past/import',
    seq,
    started_at_ms: null,
    ended_at_ms: null,
    once_ended_at_ms: null,
    cancelled: false,
    results: null,
    undone_action_ids: new Set(),
    clock: { reading: firstReading(config), seq, at_ms, instant_ms, outage_since_ms: null },
    field: emptyField(),
    ledger: new Map(),
    seating: emptySeating(),
    hands: NORMAL_PLAY,
    last_hand_seats: new Map(),
    seat_calls: new Map(),
    notices: NO_NOTICES,
    stacks: noStacks(),
    prizes: noPrizeDecisions(),
    adjustments: new Map(),
    deals: noDeals(),
    cash: emptyCashBook(),
    receipts: new Map(),
  };
  for (const action of actions) {
    tournament.seq = action.seq;
    for (const event of action.events) evolve(tournament, event, { at_ms: action.at_ms, instant_ms });
  }
  return tournament;
}
