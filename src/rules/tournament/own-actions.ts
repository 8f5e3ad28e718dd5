import { recoverClock, setClock, type Checkpoint } from '../clock/clock.ts';
import { countdown } from '../clock/face.ts';
import type { Money } from '../units.ts';
import { enact } from './act.ts';
import type { Command, Context } from './command.ts';
import type { Setup } from './config.ts';
import { eventOf, type Action, type Event } from './events.ts';
import { readingAt, type Tournament } from './tournament.ts';

// The actions that are not commands to a tournament: the one that creates it, and those that its clock takes.

export interface Founding {
  name: string;
  setup: Setup;
  public_key: string;
  currency: string;
  venue_rounding_unit: Money;
}

/** The first row of a journal. It holds the tournament's own copy of the rules. */
export function create(
  founding: Founding,
  context: Pick<Context, 'action_id' | 'at_ms' | 'operator_id' | 'newId'>,
): Action {
  const { name, setup, public_key, currency } = founding;
  const { action_id, at_ms, operator_id, newId } = context;
  const { min_players, levels, after_last_level, warnings, buy_in, late_registration } = setup;
  const payouts = { ...setup.payouts, rounding_unit: setup.payouts.rounding_unit ?? founding.venue_rounding_unit };
  const config = { min_players, levels, after_last_level, warnings, buy_in, late_registration, payouts };
  const events: Event[] = [
    { type: 'tournament.created', id: newId(), name, public_key, currency, config },
    ...setup.tables.map((table): Event => ({ type: 'seating.table_added', table_id: newId(), ...table })),
  ];
  return { action_id, seq: 1, at_ms, operator_id, command: 'create', events, undoes: null };
}

/** Whether time has ended a level that the journal doesn't yet know to be over. */
export function hasLevelEnded(tournament: Tournament, instant_ms: number): boolean {
  const { levels_begun, state } = readingAt(tournament, { instant_ms });
  return levels_begun !== tournament.clock.reading.levels_begun || state !== tournament.clock.reading.state;
}

export function noteLevelEnd(tournament: Tournament, context: Context): Action {
  const event = setClock(tournament.clock.reading, readingAt(tournament, context));
  return enact(tournament, 'clock/level-end', [event], context);
}

export function recover(tournament: Tournament, checkpoint: Checkpoint | undefined, context: Context): Action {
  return enact(tournament, 'clock/recover', [recoverClock(tournament.clock, checkpoint)], context);
}

export const OWN_ACTIONS: Record<string, Pick<Command, 'tell' | 'undo'>> = {
  create: { tell: () => 'The tournament was created.', undo: null },
  'clock/level-end': {
    tell(action, words) {
      const { to } = eventOf(action, 'clock.set');
      if (to.state === 'stopped') return 'The last level ended, and the clock stopped.';
      if (to.overtime_from_ms !== null) return `Overtime: ${words.level(to.level)} repeats.`;
      return `The clock went on to ${words.level(to.level)}.`;
    },
    undo: null,
  },
  'clock/recover': {
    tell(action, words) {
      const { to } = eventOf(action, 'clock.recovered');
      return `Felt restarted, and paused the clock at ${countdown(to.remaining_ms)} in ${words.level(to.level)}.`;
    },
    undo: null,
  },
};
