import { present } from '../core/assert.ts';
import { forgetDerived } from '../core/derived.ts';
import type { Slice } from '../core/slice.ts';
import type { BountyRules } from '../entries/bounty-rules.ts';
import { takingsOf } from '../money/ledger.ts';
import {
  asFinalDay,
  type CarriedBag,
  type EventDay,
  type FinalDay,
  type FlightOutcome,
  type FlightTotals,
} from './days.ts';

/** A report has the flight's totals, and only what has changed of its players. */
export interface FlightReported {
  type: 'multi_day.flight_reported';
  flight_id: string;
  status_before: FlightTotals['status'];
  totals: FlightTotals;
  entered_ids: string[];
  withdrawn_ids: string[];
  outcomes: FlightOutcome[];
  /** These players no longer have an outcome. */
  voided_ids: string[];
}

export interface BagChange {
  player_id: string;
  to: CarriedBag | null;
}

/** These events are the final day's. */
export type FinalDayEvent =
  | { type: 'multi_day.flight_added'; flight_id: string; name: string }
  | FlightReported
  | { type: 'multi_day.aliases_set'; aliases: [alias: string, player_id: string][] }
  | { type: 'multi_day.bags_carried'; changes: BagChange[] };

/** A rework puts these busts of one day under other bounty rules. */
export interface KnockoutChange {
  action_ids: string[];
  from: BountyRules | null;
  to: BountyRules | null;
}

type DayEvent =
  /** A rework records what it changes on the other days, which follow it, so that its undo can change that back. */
  | { type: 'multi_day.knockouts_reworked'; days: { tournament_id: string; changes: KnockoutChange[] }[] }
  | { type: 'multi_day.flight_created'; event_id: string; final_id: string; name: string }
  | { type: 'multi_day.final_day_created'; event_id: string }
  /** The event records that the floor was told to bag a flight. */
  | { type: 'multi_day.share_reached' }
  | FinalDayEvent;

export function emptyTotals(status: FlightTotals['status']): FlightTotals {
  return { ...takingsOf([]), status, entries: 0, started_at_ms: null, end: null };
}

function takeReport({ flights }: FinalDay, event: FlightReported): void {
  const flight = present(flights.get(event.flight_id), 'the flight');
  flight.totals = event.totals;
  flight.has_been_bagged ||= event.totals.status === 'bagged';
  for (const id of event.entered_ids) flight.entrant_ids.add(id);
  for (const id of event.withdrawn_ids) flight.entrant_ids.delete(id);
  for (const outcome of event.outcomes) flight.outcomes.set(outcome.player_id, outcome);
  for (const id of event.voided_ids) flight.outcomes.delete(id);
}

function evolveFinalDay(day: FinalDay, event: FinalDayEvent): void {
  forgetDerived(day);
  switch (event.type) {
    case 'multi_day.flight_added':
      return void day.flights.set(event.flight_id, {
        id: event.flight_id,
        name: event.name,
        totals: emptyTotals('registering'),
        entrant_ids: new Set(),
        outcomes: new Map(),
        has_been_bagged: false,
      });
    case 'multi_day.flight_reported':
      return takeReport(day, event);
    case 'multi_day.aliases_set':
      day.aliases = new Map(event.aliases);
      return;
    case 'multi_day.bags_carried':
      for (const { player_id, to } of event.changes) {
        if (to) day.bags.set(player_id, to);
        else day.bags.delete(player_id);
      }
      return;
  }
}

export const DAY_SLICE: Slice<{ day: EventDay | null }, DayEvent> = {
  initial: () => ({ day: null }),
  events: {
    'multi_day.flight_created': null,
    'multi_day.final_day_created': null,
    'multi_day.share_reached': null,
    'multi_day.knockouts_reworked': 'busts',
    'multi_day.flight_added': 'settings',
    'multi_day.flight_reported': null,
    'multi_day.aliases_set': null,
    'multi_day.bags_carried': 'chips',
  },
  evolve(tournament, event) {
    if (event.type === 'multi_day.flight_created') {
      const { event_id, final_id, name } = event;
      tournament.day = { part: 'flight', event_id, final_id, name };
    } else if (event.type === 'multi_day.final_day_created') {
      tournament.day = {
        part: 'final',
        event_id: event.event_id,
        flights: new Map(),
        aliases: new Map(),
        bags: new Map(),
      };
    } else if (event.type !== 'multi_day.share_reached' && event.type !== 'multi_day.knockouts_reworked')
      evolveFinalDay(asFinalDay(tournament), event);
  },
};
