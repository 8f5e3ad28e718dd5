import { MAX_PLAYERS } from '../../core/limits.ts';
import { notFound, refuse, type Refusal } from '../../core/refusal.ts';
import { entryCountOf } from '../../money/ledger-totals.ts';
import { finalDayOf } from '../../multi-day/days.ts';
import { hasEnteredFlight } from '../../multi-day/event-totals.ts';
import type { Names } from '../../tournament/lookups.ts';
import { reportedBustOf } from '../../tournament/table-reports/desk-sales.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { requireEntered } from '../guards.ts';
import { requireNoTicketTaken } from '../satellite-guards.ts';

// These guards say who may enter a tournament, or enter it again.

/** `ahead` is how many others the same action enters first. */
export type EntryGuard = (tournament: Tournament, player_id: string, names: Names, ahead?: number) => Refusal | null;

export const requireMayEnter: EntryGuard = (tournament, given_id, names, ahead = 0) => {
  const { field, config } = tournament;
  const name = names.playerName(given_id);
  if (name === undefined) return notFound('player');
  // The player may have entered under a record that has been merged since.
  const player_id = names.idsOf(given_id).find((id) => field.player_ids.has(id)) ?? given_id;
  const has_ticket = requireNoTicketTaken(tournament, player_id, names);
  if (has_ticket) return has_ticket;
  if (field.out.has(player_id)) {
    const can_buy_back = (config.rebuy ?? config.re_entry) !== null;
    return can_buy_back
      ? refuse('already_entered.may_buy_back', { player: name })
      : refuse('already_entered.is_out', { player: name });
  }
  if (field.player_ids.has(player_id)) return refuse('already_entered', { player: name });
  if (field.player_ids.size + ahead < MAX_PLAYERS) return null;
  return refuse('field_full', { most: MAX_PLAYERS });
};

/** Someone who went out in a flight has no entry on the final day to follow with another. */
function requireNotOutInFlight(tournament: Tournament, player_id: string, names: Names): Refusal | null {
  const day = finalDayOf(tournament);
  if (!day || tournament.field.player_ids.has(player_id) || !hasEnteredFlight(day, player_id)) return null;
  return refuse('not_entered.final_day', { player: names.player(player_id) });
}

export const requireMayReEnter: EntryGuard = (tournament, player_id, names) =>
  requireNotOutInFlight(tournament, player_id, names) ??
  requireEntered(tournament, player_id, names) ??
  requireOut(tournament, player_id, names);

function requireOut(tournament: Tournament, player_id: string, names: Names): Refusal | null {
  if (tournament.field.out.has(player_id)) return null;
  const player = names.player(player_id);
  return reportedBustOf(tournament, player_id) ? refuse('reported_out', { player }) : refuse('still_in', { player });
}

/**
 * Refuses to bring back two entries of one player. Two records may have been merged while their entries were refunded,
 * or while the tournament was cancelled.
 */
export function requireNotEnteredTwice(player_ids: ReadonlySet<string>, names: Names): Refusal | null {
  const twice = [...player_ids].find((id) => names.idsOf(id).some((other) => other !== id && player_ids.has(other)));
  if (twice === undefined) return null;
  return refuse('entered_twice', { player: names.player(twice) });
}

export function requireUnderEntryCap(tournament: Tournament, ahead = 0): Refusal | null {
  const { max_entries } = tournament.config;
  if (max_entries === null || entryCountOf(tournament) + ahead < max_entries) return null;
  return refuse('entry_cap', { most: max_entries });
}
