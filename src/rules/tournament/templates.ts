import { z } from 'zod';
import type { Level } from '../blinds/level.ts';
import { DEEP_STACK, STANDARD, TURBO, WSOP_STYLE } from '../blinds/starter-structures.ts';
import { DEFAULT_WARNINGS } from '../clock/warnings.ts';
import { STARTER_BRACKETS } from '../prizes/starter-brackets.ts';
import type { Chips, Money } from '../units.ts';
import { Setup } from './config.ts';

export const Template = z.object({ id: z.string(), name: z.string(), config: Setup }).meta({ id: 'Template' });
export type Template = z.infer<typeof Template>;

function freezeout(levels: Level[], price: Money, chips: Chips, through_round: number): Setup {
  return {
    min_players: 2,
    levels,
    after_last_level: 'repeat',
    warnings: DEFAULT_WARNINGS,
    tables: [1, 2, 3].map((number) => ({ name: `Table ${number}`, seats: 9 })),
    max_entries: null,
    max_seated: null,
    balance_threshold: 1,
    hand_for_hand_seconds: 120,
    // The house takes nothing until the TD says so.
    buy_in: { price, chips, rake: [], bounty: 0, points: 0 },
    late_registration: { through_round },
    re_entry: null,
    rebuy: null,
    add_on: null,
    bonuses: { early_players: 0, early_chips: 0, punctuality_chips: 0 },
    bounty: null,
    guarantee: 0,
    guarantee_covers: 'prizes_and_bounties',
    added_money: 0,
    payouts: { brackets: STARTER_BRACKETS },
  };
}

export const STARTER_TEMPLATES: readonly Template[] = [
  { id: 'turbo', name: 'Turbo', config: freezeout(TURBO, 2_000, 10_000, 6) },
  { id: 'standard', name: 'Standard', config: freezeout(STANDARD, 5_000, 20_000, 4) },
  { id: 'deep-stack', name: 'Deep Stack', config: freezeout(DEEP_STACK, 10_000, 50_000, 8) },
  { id: 'wsop-style', name: 'WSOP-style', config: freezeout(WSOP_STYLE, 20_000, 60_000, 6) },
];
