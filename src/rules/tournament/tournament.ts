import { readClock, type Clock, type Moment } from '../clock/clock.ts';
import type { Reading } from '../clock/reading.ts';
import type { Field } from '../entries/field.ts';
import { isBeforeCutOff } from '../entries/late-registration.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Seating } from '../seating/seating.ts';
import type { Config } from './config.ts';
import type { Results } from './results.ts';

export const STATUSES = ['registering', 'running', 'completed', 'cancelled'] as const;
export type Status = (typeof STATUSES)[number];

/** All that is known of a tournament: the fold of its journal. Places and prizes are derived from it. */
export interface Tournament {
  readonly id: string;
  readonly public_key: string;
  /** Kept from the day it was created, so that a venue's later change can't reprice history. */
  readonly currency: string;
  readonly created_at_ms: number;
  name: string;
  config: Config;
  /** How many actions have been applied. */
  seq: number;
  started_at_ms: number | null;
  cancelled: boolean;
  /** As recorded at the close. Null while there is no winner. */
  results: Results | null;
  undone_action_ids: Set<string>;
  clock: Clock;
  readonly field: Field;
  readonly ledger: Ledger;
  readonly seating: Seating;
}

export function statusOf(tournament: Tournament): Status {
  if (tournament.cancelled) return 'cancelled';
  if (tournament.results) return 'completed';
  return tournament.started_at_ms === null ? 'registering' : 'running';
}

export function isOver(tournament: Tournament): boolean {
  return tournament.cancelled || tournament.results !== null;
}

export function readingAt(tournament: Tournament, { instant_ms }: Pick<Moment, 'instant_ms'>): Reading {
  return readClock(tournament.clock, tournament.config, instant_ms);
}

/** Stays true after a close that came before the cut-off: one more buy-in reopens the tournament. */
export function isRegistrationOpen(tournament: Tournament, reading: Reading): boolean {
  const { cancelled, started_at_ms, config } = tournament;
  return !cancelled && (started_at_ms === null || isBeforeCutOff(config.late_registration, reading, config));
}

/** How many more must buy in before the clock may start. */
export function playersNeeded({ started_at_ms, config, field }: Tournament): number {
  return started_at_ms === null ? Math.max(0, config.min_players - field.player_ids.size) : 0;
}
