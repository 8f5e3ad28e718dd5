import { readClock, type Moment } from '../clock/clock.ts';
import type { Reading } from '../clock/reading.ts';
import { isOnBreak, readingThroughBreak } from '../hand-for-hand/hands.ts';
import type { MoneyLine } from '../money/money-lines.ts';
import { flightOf } from '../multi-day/days.ts';
import { scheduleOf } from '../multi-day/flight-end.ts';
import type { SeatingTimes } from '../seating/seating-times.ts';
import { copyOfReports } from '../table-reports/reports.ts';
import type { Identity } from './lifecycle.ts';
import type { SLICES } from './slices.ts';

export const STATUSES = ['registering', 'running', 'bagged', 'completed', 'cancelled'] as const;
export type Status = (typeof STATUSES)[number];

type StateOf<Slices> = Slices extends readonly [{ initial: (...args: never) => infer State }, ...infer Rest]
  ? State & StateOf<Rest>
  : unknown;

/** A tournament is the state that its journal adds up to. Places and prizes are derived from it. */
export interface Tournament extends Identity, StateOf<typeof SLICES> {
  /** This counts the actions that have been applied. */
  seq: number;
  readonly money_lines: MoneyLine[];
  readonly seating_times: SeatingTimes;
}

/**
 * Makes a copy on which an action can be tried. The long lists hold values that are replaced and never changed, so the
 * copy shares those values.
 */
export function copyOf(tournament: Tournament): Tournament {
  const { ledger, sale_order, money_lines, receipts, results, config, day, table_reports, ...rest } = tournament;
  return {
    ...structuredClone(rest),
    ledger: new Map(ledger),
    sale_order: new Map(sale_order),
    money_lines: [...money_lines],
    receipts: new Map(receipts),
    table_reports: copyOfReports(table_reports),
    results,
    config,
    // No command changes the day's state. Only the write path does, for another day.
    day,
  };
}

export function statusOf(tournament: Tournament): Status {
  if (tournament.cancelled) return 'cancelled';
  if (tournament.results && !flightOf(tournament)) return 'completed';
  if (tournament.bagging) return 'bagged';
  return tournament.started_at_ms === null ? 'registering' : 'running';
}

export function isOver(tournament: Tournament): boolean {
  return tournament.cancelled || tournament.results !== null;
}

export function readingAt(tournament: Tournament, { instant_ms }: Pick<Moment, 'instant_ms'>): Reading {
  const { clock, config, hands } = tournament;
  return hands.current && isOnBreak(clock.reading, config)
    ? readingThroughBreak(clock.reading, config, instant_ms - clock.instant_ms)
    : readClock(clock, scheduleOf(tournament), instant_ms);
}

/** Counts how many more players must buy in before the clock may start. */
export function playersNeeded({ started_at_ms, config, field, day }: Tournament): number {
  // A final day must start even with one bag, since that is how its player wins.
  const least = day?.part === 'final' ? 1 : config.min_players;
  return started_at_ms === null ? Math.max(0, least - field.player_ids.size) : 0;
}
