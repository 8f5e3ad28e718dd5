import type { Reading } from '../../clock/reading.ts';
import { windowStateOf, type SaleWindow, type WindowState } from '../../entries/cut-offs.ts';
import { PURCHASES, type Purchase } from '../../money/purchases.ts';
import { finalDayWindows } from '../../multi-day/windows.ts';
import { hasMysteryClosedEntry } from '../../mystery/owners.ts';
import type { Config } from '../../settings/config.ts';
import { isPastRoundOne } from '../../shootouts/matches.ts';
import type { Event } from '../events.ts';
import type { Tournament } from '../tournament.ts';

export type Windows = Record<Purchase, WindowState>;

/**
 * For this long, the floor's undo may reach back past a cut-off. An action that has stood for longer was no mistake.
 */
export const UNDO_GRACE_MS = 15 * 60_000;

export function windowOf(config: Config, kind: Purchase): SaleWindow | null {
  return kind === 'buy_in' ? config.late_registration : config[kind];
}

/** Says whether something other than a cut-off has ended all sales. */
export function isSellingShut(tournament: Tournament): boolean {
  const { cancelled, deals, is_imported, results, day } = tournament;
  return (
    cancelled ||
    isPastRoundOne(tournament) ||
    deals.confirmed.length > 0 ||
    hasMysteryClosedEntry(tournament) ||
    ((is_imported || day?.part === 'flight') && results !== null)
  );
}

/**
 * Tells what is on sale. A window stays open if the tournament closed before its cut-off, and one more sale then
 * reopens the tournament.
 */
export function windowsAt(tournament: Tournament, reading: Reading): Windows {
  const { config, started_at_ms, cancelled, passed_cut_offs, day } = tournament;
  const is_shut = isSellingShut(tournament);
  const stateFor = (kind: Purchase): WindowState => {
    const window = windowOf(config, kind);
    if (!window) return kind === 'buy_in' ? 'closed' : 'none';
    return is_shut || passed_cut_offs.has(kind) ? 'closed' : windowStateOf(window, reading, config);
  };
  if (day?.part === 'final' && !cancelled) return finalDayWindows(day, config.flights, stateFor);
  return {
    buy_in: started_at_ms === null && !is_shut ? 'open' : stateFor('buy_in'),
    re_entry: stateFor('re_entry'),
    rebuy: stateFor('rebuy'),
    add_on: stateFor('add_on'),
  };
}

/** A sale that was asked for before the cut-off can still be made after it, for as long as play goes on. */
export function saleWindowFor(
  tournament: Tournament,
  kind: Purchase,
  reading: Reading,
  is_asked_in_time: boolean,
): WindowState {
  const state = windowsAt(tournament, reading)[kind];
  return state === 'closed' && is_asked_in_time && !tournament.results && !isSellingShut(tournament) ? 'open' : state;
}

/** Says whether a sale would be open, now or later, if mystery bounties had not begun. */
export function isClosedByBounties(tournament: Tournament, kind: Purchase, reading: Reading): boolean {
  if (!hasMysteryClosedEntry(tournament)) return false;
  const mystery = { ...tournament.mystery, from_players_left: null };
  return mayYetSell(windowsAt({ ...tournament, mystery }, reading)[kind]);
}

export function isPastCutOff(config: Config, kind: Purchase, reading: Reading): boolean {
  const window = windowOf(config, kind);
  return window !== null && windowStateOf(window, reading, config) === 'closed';
}

export function setCutOffs(kinds: Purchase[], are_passed: boolean): Event[] {
  return kinds.length > 0 ? [{ type: 'tournament.cut_offs_set', kinds, are_passed }] : [];
}

/** Records the cut-offs that play has run through to reach this reading. A jump records none, since it may be a mistake. */
export function passCutOffs({ config, passed_cut_offs }: Tournament, reading: Reading): Event[] {
  const kinds = PURCHASES.filter((kind) => !passed_cut_offs.has(kind) && isPastCutOff(config, kind, reading));
  return setCutOffs(kinds, true);
}

/** Says whether more players may yet need seats. */
export function isEntryOpen({ buy_in, re_entry }: Windows): boolean {
  return buy_in === 'open' || re_entry === 'open';
}

/** Says whether the pool may yet grow. */
export function arePayoutsProvisional(windows: Windows): boolean {
  return Object.values(windows).some(mayYetSell);
}

export function mayYetSell(state: WindowState): boolean {
  return state === 'open' || state === 'not_yet';
}
