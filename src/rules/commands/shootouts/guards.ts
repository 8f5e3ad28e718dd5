// These guards read a decision's events, so that they hold for every command, for its undo and for its redo.
import { refuse, type Refusal } from '../../core/refusal.ts';
import { addTo } from '../../core/sums.ts';
import { findBust, findVoidedBust, type BustedPlayer } from '../../entries/field.ts';
import { openTables, type Move, type Seat } from '../../seating/seating.ts';
import {
  isBeforeLastTable,
  isInPlay,
  isPastRoundOne,
  isWon,
  matchAtTable,
  matchLostBy,
  matchOfPlayer,
  type PlayedMatch,
} from '../../shootouts/matches.ts';
import type { ShootoutRules } from '../../shootouts/shootout-rules.ts';
import { isHeadsUp } from '../../shootouts/shootout.ts';
import { eventsOf, findEvent, isEventOfSlice, type Action, type Event, type EventOf } from '../../tournament/events.ts';
import { namesFor, type Lookups, type Names } from '../../tournament/lookups.ts';
import { tablesForEntries } from '../../tournament/shootouts/tables.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { Command } from '../command.ts';
import { requireNobodyWaiting } from './alternates.ts';

const OWN_TABLES = refuse('shootout_tables');

function alreadyDrawn(round: number, names: Names): Refusal {
  return refuse('round_drawn', { round: names.shootoutRound(round) });
}

export function requireTablesNotByDraw({ config }: Tournament, { mixes_tables }: Command): Refusal | null {
  return config.shootout && mixes_tables ? OWN_TABLES : null;
}

/** The seats and the draws rest on the format, so it can change only while there are none. */
function requireMayChangeRules(
  { config, field, shootout }: Tournament,
  to: ShootoutRules | null,
  names: Names,
): Refusal | null {
  const { shootout: from } = config;
  if (!from !== !to && field.player_ids.size > 0) return refuse('format_fixed.shootout');
  const changes_tables = from?.seats !== to?.seats || from?.advance !== to?.advance;
  return changes_tables && shootout.rounds.length > 0 ? alreadyDrawn(1, names) : null;
}

function requireSameMatch(match: PlayedMatch | undefined, hitman_ids: readonly string[], names: Names): Refusal | null {
  const players = [...(match?.survivors ?? []), ...(match?.losers ?? [])];
  const stranger = hitman_ids.find((id) => !players.some(({ player_id }) => player_id === id));
  return stranger === undefined ? null : refuse('hitman_elsewhere', { player: names.player(stranger) });
}

/** A table plays down to those who go through, and no further. */
export function requireMayGoOut(
  tournament: Tournament,
  players: readonly BustedPlayer[],
  names: Names,
): Refusal | null {
  for (const [match, out] of Map.groupBy(players, ({ player_id }) => matchOfPlayer(tournament, player_id))) {
    const player = names.player(out[0]?.player_id ?? '');
    if (!match || out.some(({ seat }) => seat.table_id !== match.table_id)) return refuse('changed_since.result');
    if (!isInPlay(match)) return refuse('already_through', { player, round: names.shootoutRound(match.round + 1) });
    if (match.survivors.length - out.length < match.quota)
      return refuse('too_many_out', { table: names.table(match.table_id), count: match.quota });
    const hitman_ids = out.flatMap((one) => one.hitman_ids);
    // A last table that was won with an alternate still waiting could neither seat them nor close the tournament.
    const is_last_bust = match.is_final && match.survivors.length - out.length === match.quota;
    const refusal =
      requireSameMatch(match, hitman_ids, names) ?? (is_last_bust ? requireNobodyWaiting(tournament, names) : null);
    if (refusal) return refusal;
  }
  return null;
}

function requireMayRestore(
  tournament: Tournament,
  events: EventOf<'field.bust_restored'>[],
  names: Names,
): Refusal | null {
  const voided = events.flatMap(
    ({ action_id, player_id }) => findVoidedBust(tournament.field, action_id, player_id) ?? [],
  );
  // A player may have been drawn on to the same table, where a bust from the round before has no place.
  const is_old = voided.some(({ bust, busted_player }) => {
    const match = matchOfPlayer(tournament, busted_player.player_id);
    return match && match.round > 1 && bust.order < match.seq;
  });
  const players = voided.map(({ busted_player }) => busted_player);
  return is_old ? refuse('changed_since.result') : requireMayGoOut(tournament, players, names);
}

/** Players change tables only before play has decided anything at either, and never so that fewer or more go through. */
function requireMayMove(tournament: Tournament, moves: readonly Move[], names: Names): Refusal | null {
  const gains = new Map<string, number>();
  for (const { from, to } of moves.filter((move) => move.from.table_id !== move.to.table_id)) {
    addTo(gains, from.table_id, -1);
    addTo(gains, to.table_id, 1);
  }
  for (const [table_id, gain] of gains) {
    const match = matchAtTable(tournament, table_id);
    if (!match || (isHeadsUp(tournament.config.shootout) && isPastRoundOne(tournament))) return refuse('bracket_fixed');
    const table = names.table(table_id);
    if (match.losers.length > 0) return refuse('round_begun.move', { table });
    if (gain < 0 && match.survivors.length + gain < match.quota) return refuse('table_too_short', { table });
  }
  return null;
}

function requireTakesEntries(tournament: Tournament, { table_id }: Seat, names: Names): Refusal | null {
  const match = matchAtTable(tournament, table_id);
  if (!match) return refuse('not_drawn');
  return isWon(match) ? refuse('table_won', { table: names.table(table_id) }) : null;
}

/** Once play has begun, an entry is not sold if no seat can come free for it. A heads-up match frees none. */
function requireSeatToCome(tournament: Tournament): Refusal | null {
  const { config, seating, shootout, started_at_ms } = tournament;
  if (started_at_ms === null || shootout.rounds.length === 0) return null;
  const is_heads_up = isHeadsUp(config.shootout);
  if (!is_heads_up && tablesForEntries(tournament, openTables(seating)).length > 0) return null;
  return refuse('no_seat_to_come', { is_heads_up });
}

function requireMayEnter(tournament: Tournament, events: readonly Event[], names: Names): Refusal | null {
  if (isPastRoundOne(tournament)) return alreadyDrawn(2, names);
  // A redo chooses no seat of its own. It may take a player back to a table that their refund had finished, or back to
  // being an alternate, unless the final has been won meanwhile.
  const is_redo = findEvent({ events }, 'ledger.refunds_voided') !== undefined;
  if (is_redo && !tournament.results) return null;
  const seated = is_redo ? [] : eventsOf({ events }, 'seating.seated');
  const seats = seated.map(({ to }) => requireTakesEntries(tournament, to, names));
  const waits = eventsOf({ events }, 'seating.queued').some(
    ({ player_id }) => !tournament.seating.seats.has(player_id),
  );
  return seats.find(Boolean) ?? (waits ? requireSeatToCome(tournament) : null);
}

/** Fresh stacks took the place of all the chips that an earlier correction was about. */
function requireSameChips({ shootout }: Tournament, undone: Action | undefined, names: Names): Refusal | null {
  if (undone?.command !== 'correct-chips') return null;
  const later = shootout.rounds.flat().findLast(({ round, seq }) => round > 1 && seq > undone.seq);
  return later ? alreadyDrawn(later.round, names) : null;
}

function requireEventAllowed(tournament: Tournament, event: Event, names: Names): Refusal | null {
  switch (event.type) {
    case 'field.busted':
      return requireMayGoOut(tournament, event.bust.players, names);
    case 'field.hitmen_named': {
      const match = matchLostBy(tournament, event.player_id, findBust(tournament.field, event.action_id));
      return requireSameMatch(match, event.to, names);
    }
    case 'field.withdrawn':
    case 'field.revival_voided':
    case 'tournament.start_voided':
      return isPastRoundOne(tournament) ? alreadyDrawn(2, names) : null;
    case 'tournament.action_undone':
      return requireSameChips(tournament, names.findAction(event.action_id), names);
    case 'seating.queued': {
      const seat = tournament.seating.seats.get(event.player_id);
      if (!seat) return null;
      return isPastRoundOne(tournament) ? alreadyDrawn(2, names) : requireTakesEntries(tournament, seat, names);
    }
    case 'seating.called':
      return requireTakesEntries(tournament, event.to, names);
    case 'seating.moved':
      return requireMayMove(tournament, event.moves, names);
    case 'seating.table_added':
    case 'seating.table_set':
      return tournament.shootout.rounds.length > 0 ? OWN_TABLES : null;
    case 'seating.seat_blocked':
      return event.blocked ? OWN_TABLES : null;
    case 'hands.set':
      return event.to.current ? refuse('no_hand_for_hand') : null;
    case 'deals.proposed':
    case 'deals.confirmed':
      return isBeforeLastTable(tournament) ? refuse('deal_before_last_table') : null;
    default:
      return null;
  }
}

/** Refuses a decision that a shootout has no room for. A shootout's own commands guard themselves. */
export function requireShootoutAllows(
  tournament: Tournament,
  events: readonly Event[],
  lookups: Lookups,
): Refusal | null {
  const rules = findEvent({ events }, 'tournament.configured')?.to.shootout;
  if (rules !== undefined) return requireMayChangeRules(tournament, rules, namesFor(tournament, lookups));
  if (!tournament.config.shootout || events.some((event) => isEventOfSlice('shootout', event))) return null;
  const names = namesFor(tournament, lookups);
  const has_entries = events.some(({ type }) => type === 'field.entered' || type === 'field.revived');
  // An entry that is put back gets its knockouts back too, before it has its seat.
  const guarded = events.filter(({ type }) => !has_entries || type !== 'field.hitmen_named');
  return (
    (has_entries ? requireMayEnter(tournament, events, names) : null) ??
    requireMayRestore(tournament, eventsOf({ events }, 'field.bust_restored'), names) ??
    guarded.map((event) => requireEventAllowed(tournament, event, names)).find(Boolean) ??
    null
  );
}
