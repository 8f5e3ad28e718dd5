import { z } from 'zod';
import { ClockSnapshot, snapshotOf } from '../../clock/snapshot.ts';
import { eventOf, type Action } from '../events.ts';
import type { Tournament } from '../tournament.ts';

export const NO_INPUT = z.strictObject({});

export const NOTHING_MORE = { schema: z.object({}), of: (): Record<string, never> => ({}) };

/** The clock as the action left it. */
export const CLOCK_REPLY = {
  schema: ClockSnapshot,
  of: (action: Action, tournament: Tournament): ClockSnapshot =>
    snapshotOf(tournament, eventOf(action, 'clock.set').to, action.at_ms),
};
