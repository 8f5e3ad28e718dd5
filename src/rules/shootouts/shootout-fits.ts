import { message } from '../core/message.ts';
import { invalid, type Refusal } from '../core/refusal.ts';

interface Settings {
  shootout: object | null;
  rebuy: object | null;
  add_on: object | null;
  flights: object | null;
  bounty: { mode: string } | null;
  payouts: { ticket_value?: number };
}

/** Refuses what makes no sense with fresh stacks, or with places that go by rounds. */
export function requireShootoutFits(config: Settings): Refusal | null {
  if (!config.shootout) return null;
  const clashes = {
    rebuy: config.rebuy !== null,
    add_on: config.add_on !== null,
    flights: config.flights !== null,
    bounty: config.bounty?.mode === 'mystery',
    payouts: config.payouts.ticket_value !== undefined,
  };
  const [setting] = Object.entries(clashes).find(([, is_used]) => is_used) ?? [];
  return setting === undefined ? null : invalid(setting, message('invalid.not_in_shootout', { setting }));
}
