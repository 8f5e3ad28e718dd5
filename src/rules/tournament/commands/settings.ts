import { z } from 'zod';
import { setClock } from '../../clock/clock.ts';
import { Warnings } from '../../clock/warnings.ts';
import { Refusal } from '../../refusal.ts';
import { listed } from '../../wording.ts';
import { command, type Undo } from '../command.ts';
import { Settings } from '../config.ts';
import { eventOf, type Action, type EventOf } from '../events.ts';
import { readingAt, type Tournament } from '../tournament.ts';
import { ifCancelled } from './guards.ts';
import { CLOCK_REPLY, NOTHING_MORE } from './replies.ts';

type Setting = keyof Settings;

const LABELS: Record<Setting, string> = {
  name: 'the name',
  min_players: 'the minimum of players',
  after_last_level: 'what follows the last level',
  warnings: 'the warnings',
  buy_in: 'the buy-in',
  late_registration: 'late registration',
  payouts: 'the payouts',
};

function keysOf(settings: Settings): Setting[] {
  return Object.keys(settings) as Setting[];
}

function only(settings: Settings, keys: Setting[]): Settings {
  return Object.fromEntries(keys.map((key) => [key, settings[key]]));
}

function differences({ name, config }: Tournament, wanted: Settings): Setting[] {
  const current: Settings = { name, ...config };
  return keysOf(wanted).filter((key) => JSON.stringify(wanted[key]) !== JSON.stringify(current[key]));
}

function change({ name, config }: Tournament, to: Settings): EventOf<'tournament.configured'> {
  return { type: 'tournament.configured', from: only({ name, ...config }, keysOf(to)), to };
}

function changed(action: Action): string {
  return listed(keysOf(eventOf(action, 'tournament.configured').to).map((key) => LABELS[key]));
}

const undo: Undo = {
  label: (action) => `change to ${changed(action)}`,
  decide(tournament, action) {
    const { from, to } = eventOf(action, 'tournament.configured');
    if (differences(tournament, to).length === 0) return ifCancelled(tournament) ?? [change(tournament, from)];
    return new Refusal('changed_since', `There is a later change to ${changed(action)}. Undo that first.`);
  },
};

export const settingsCommands = {
  configure: command({
    summary: 'Change settings. Buy-ins already taken keep the price that was paid',
    role: 'floor',
    input: Settings,
    decide(tournament, wanted) {
      const keys = differences(tournament, wanted);
      if (keys.length === 0) return new Refusal('nothing_changed', 'Those are the settings already.');
      return ifCancelled(tournament) ?? [change(tournament, only(wanted, keys))];
    },
    tell: (action) => `A change was made to ${changed(action)}.`,
    undo,
    reply: NOTHING_MORE,
  }),

  'clock/warnings': command({
    summary: 'Replace the warnings given before a level ends',
    role: 'floor',
    method: 'put',
    input: z.strictObject({ warnings: Warnings }),
    decide(tournament, { warnings }, context) {
      // The reading goes into the journal because the reply, a snapshot, must be rebuilt from there.
      const reading = readingAt(tournament, context);
      return ifCancelled(tournament) ?? [change(tournament, { warnings }), setClock(reading, reading)];
    },
    tell: () => 'The warnings were changed.',
    undo,
    reply: CLOCK_REPLY,
  }),
};
