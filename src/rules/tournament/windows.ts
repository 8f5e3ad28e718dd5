import type { Reading } from '../clock/reading.ts';
import { stateOf, type WindowState } from '../entries/window.ts';
import type { Purchase } from '../ledger/purchases.ts';
import type { Tournament } from './tournament.ts';

type Windows = Record<Purchase, WindowState>;

/** What is on sale. A window stays open after a close that came before its cut-off: one more sale reopens the night. */
export function windowsAt({ config, started_at_ms, cancelled, deals }: Tournament, reading: Reading): Windows {
  const is_shut = cancelled || deals.confirmed.length > 0;
  const offered = (kind: Exclude<Purchase, 'buy_in'>): WindowState => {
    const offer = config[kind];
    return !offer ? 'none' : is_shut ? 'closed' : stateOf(offer, reading, config);
  };
  const late = config.late_registration ? stateOf(config.late_registration, reading, config) : 'closed';
  return {
    buy_in: is_shut ? 'closed' : started_at_ms === null ? 'open' : late,
    re_entry: offered('re_entry'),
    rebuy: offered('rebuy'),
    add_on: offered('add_on'),
  };
}

/** Whether more players may yet need seats. */
export function isEntryOpen({ buy_in, re_entry }: Windows): boolean {
  return buy_in === 'open' || re_entry === 'open';
}

/** Whether the pool may yet grow. */
export function arePayoutsProvisional(windows: Windows): boolean {
  return Object.values(windows).some((state) => state === 'open' || state === 'not_yet');
}
