import type { Moment } from '../clock/clock.ts';
import { assert } from '../core/assert.ts';
import { forgetDerived } from '../core/derived.ts';
import type { EventTime } from '../core/slice.ts';
import { payoutLinesOf } from '../deductions/payouts.ts';
import { noteHandover, type TillUse } from '../money/cash-book.ts';
import { linesSince, moneyLinesOf, refundLines, voidOf, type UndatedLine } from '../money/money-lines.ts';
import { ledgerWithBags } from '../multi-day/lives.ts';
import { noteSeatCalls } from '../screens/notice-slice.ts';
import { noSeatingTimes } from '../seating/seating-times.ts';
import { allStakes } from '../side-pots/side-pots.ts';
import { stakeLinesOf } from '../side-pots/stake-lines.ts';
import { eventOf, isEventOfSlice, type Action, type Event } from './events.ts';
import { playAfter } from './follow-play.ts';
import { noteSeatingTimes } from './follow-seating.ts';
import { playTimeAfter } from './penalties/follow-clock.ts';
import { SLICES } from './slices.ts';
import { noteLinkEnds } from './table-links/link-ends.ts';
import type { Tournament } from './tournament.ts';

/**
 * This is a slice with its event types left out. The type check still holds each slice to what a tournament can give
 * it.
 */
interface AnySlice {
  initial: (tournament: Tournament, created: EventTime) => object;
  events: object;
  evolve: (tournament: Tournament, event: never, time: EventTime) => void;
}

const ALL_SLICES: readonly AnySlice[] = SLICES;
const SLICE_BY_EVENT = new Map(ALL_SLICES.flatMap((slice) => Object.keys(slice.events).map((type) => [type, slice])));

/** Gives the lines that an event adds to the tournament's record of money. */
export function moneyLinesFor({ side_pots, ledger }: Tournament, event: Event): UndatedLine[] {
  if (isEventOfSlice('ledger', event) || isEventOfSlice('cash', event)) return moneyLinesOf(event);
  if (isEventOfSlice('deductions', event)) return payoutLinesOf(event);
  if (isEventOfSlice('side_pots', event)) return stakeLinesOf(event);
  if (event.type !== 'tournament.cancelled' && event.type !== 'tournament.reinstated') return [];
  const refunds = [...ledger.values(), ...allStakes(side_pots)].flatMap((payment) =>
    refundLines({ payment, method: event.method }),
  );
  return event.type === 'tournament.cancelled' ? refunds : refunds.map(voidOf);
}

/** The lines are replaced and not changed, since a copy of the tournament shares them. */
function moveToTills({ money_lines, seq }: Tournament, uses: readonly TillUse[]): void {
  const by_source = new Map(uses.map((use) => [use.source_id, use]));
  const lines = linesSince(money_lines, seq);
  money_lines.length -= lines.length;
  for (const line of lines) money_lines.push({ ...line, ...by_source.get(line.source_id) });
}

/** Updates the state that depends on the events of a slice other than its own. */
function followAcrossSlices(tournament: Tournament, event: Event, { seq, at_ms }: EventTime): void {
  const { id, money_lines, seat_calls, field } = tournament;
  for (const line of moneyLinesFor(tournament, event)) money_lines.push({ seq, at_ms, till_id: id, ...line });
  if (event.type === 'cash.handed_over') noteHandover(tournament.cash, event.handover, tournament.results !== null);
  if (event.type === 'cash.tills_used') moveToTills(tournament, event.uses);
  if (isEventOfSlice('seating', event)) noteSeatCalls(seat_calls, event, at_ms);
  noteSeatingTimes(tournament, event, { seq, at_ms });
  noteLinkEnds(tournament, event, at_ms);
  tournament.latest_play = playAfter(tournament, event, at_ms);
  if (isEventOfSlice('clock', event)) tournament.play_time = playTimeAfter(tournament, event);
  // A buy-in that is put back takes its old place in the order of entry.
  if (event.type === 'ledger.refunds_voided')
    field.player_ids = new Set([...ledgerWithBags(tournament).values()].map((payment) => payment.player_id));
}

/** Applies one event. This is the only way that a tournament changes. */
export function evolve(tournament: Tournament, event: Event, { at_ms, instant_ms }: Moment): void {
  const slice = SLICE_BY_EVENT.get(event.type);
  assert(slice !== undefined, `${event.type} is an event that this release knows`);
  // These events only record what the room was told, so the results need not be derived again.
  if (event.type === 'field.place_announced' || event.type === 'bounties.announced') return;
  if (event.type !== 'cash.overpayments_noted') forgetDerived(tournament);
  const time = { seq: tournament.seq, at_ms, instant_ms };
  slice.evolve(tournament, event as never, time);
  followAcrossSlices(tournament, event, time);
}

function initialState(first: Action, instant_ms: number): Tournament {
  const { at_ms, seq, command } = first;
  const { id, name, public_key, currency, config, series = null } = eventOf(first, 'tournament.created');
  const identity = {
    id,
    name,
    public_key,
    currency,
    config,
    series,
    created_at_ms: at_ms,
    is_imported: command === 'past/import',
  };
  const tournament = { ...identity, seq, money_lines: [] as unknown, seating_times: noSeatingTimes() } as Tournament;
  for (const slice of ALL_SLICES) Object.assign(tournament, slice.initial(tournament, { seq, at_ms, instant_ms }));
  return tournament;
}

/** Rebuilds a tournament from its whole journal. Events record outcomes, so nothing is decided again. */
export function replay(actions: readonly [Action, ...Action[]], instant_ms: number): Tournament {
  const tournament = initialState(actions[0], instant_ms);
  for (const action of actions) {
    tournament.seq = action.seq;
    for (const event of action.events) evolve(tournament, event, { at_ms: action.at_ms, instant_ms });
  }
  return tournament;
}
