import { present } from '../../core/assert.ts';
import { isSame } from '../../core/equality.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { tableOf, type Table } from '../../seating/seating.ts';
import { matchesIn, shootoutRulesOf, type Entrant, type PlayedMatch } from '../../shootouts/matches.ts';
import type { Pairing } from '../../shootouts/next-draw.ts';
import { isHeadsUp, type RoundDraw, type Match } from '../../shootouts/shootout.ts';
import { tableSizes, tablesNeeded } from '../../shootouts/stages.ts';
import type { Context } from '../../tournament/context.ts';
import { eventsOf, type Event } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import { roomUnderSeatCap } from '../../tournament/seating/seating-rules.ts';
import { freshStackOf } from '../../tournament/shootouts/stacks.ts';
import { tablesForRoundOne } from '../../tournament/shootouts/tables.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { Decision } from '../command.ts';
import { requireAllInBracket } from './alternates.ts';
import { drawButtons, seatDraw } from './draw-events.ts';
import { drawSeats } from './draw-seats.ts';

function newMatch(tournament: Tournament, round: number, position: number, table_id: string): Match {
  return { round, position, table_id, chips: round === 1 ? null : freshStackOf(tournament), seq: tournament.seq + 1 };
}

function lockedIn({ seating }: Tournament, matches: readonly PlayedMatch[]): Entrant | undefined {
  return matches.flatMap(({ survivors }) => survivors).find(({ player_id }) => seating.locked.has(player_id));
}

/** Round 1's seats don't count as moves, so nothing else would say that drawing it again has moved a locked player. */
function announceLockedMoves({ seating }: Tournament, { players }: RoundDraw): Event[] {
  const locked_moves = players.flatMap(({ player_id, from, to }) =>
    seating.locked.has(player_id) && from && to && !isSame(from, to) ? [{ player_id, to }] : [],
  );
  return locked_moves.length > 0 ? [{ type: 'seating.exceptions_announced', locked_moves, pairs: [] }] : [];
}

/** Puts the tables in the order of the bracket. The matches get the first ones, since a bye needs no real table. */
function byesLast(tables: Table[], players: number): Table[] {
  const [for_matches, for_byes] = [tables.slice(0, players - tables.length), tables.slice(players - tables.length)];
  return tableSizes(players, tables.length).map((size) =>
    present((size > 1 ? for_matches : for_byes).shift(), 'a table'),
  );
}

/** Draws everyone into round 1, in place of any earlier draw. Those past the cap on players seated stay alternates. */
export function drawRoundOne(tournament: Tournament, context: Context): Decision {
  const { seating, shootout } = tournament;
  const called = seating.queue.slice(0, Math.max(0, roomUnderSeatCap(tournament)));
  const player_ids = [...seating.seats.keys(), ...called.map(({ player_id }) => player_id)];
  if (player_ids.length < 2) return refuse('too_few_players', { needed: 2 - player_ids.length });
  const found = tablesForRoundOne(tournament, tablesNeeded(player_ids.length, shootoutRulesOf(tournament)), context);
  if (found instanceof Refusal) return found;
  const tables = isHeadsUp(shootoutRulesOf(tournament)) ? byesLast(found.tables, player_ids.length) : found.tables;
  const draw: RoundDraw = {
    round: 1,
    from: shootout.rounds[0] ?? [],
    to: tables.map(({ id }, position) => newMatch(tournament, 1, position, id)),
    players: drawSeats(tournament, player_ids, tables, context),
  };
  const removed_ids = eventsOf(found, 'seating.table_set').map(({ table_id }) => table_id);
  return [
    ...found.events,
    ...seatDraw(tournament, draw, removed_ids),
    ...drawButtons(tournament, draw, context),
    ...announceLockedMoves(tournament, draw),
  ];
}

/** A shootout that is started with no draw gets one. */
export function drawAtStart(tournament: Tournament, context: Context): Decision {
  if (!tournament.config.shootout) return [];
  if (tournament.shootout.rounds.length === 0) return drawRoundOne(tournament, context);
  return requireAllInBracket(tournament, namesFor(tournament, context)) ?? [];
}

/** Draws those who came through a round onto the first of its tables. A locked player's table comes before the rest. */
export function drawAfter(tournament: Tournament, round: number, context: Context): RoundDraw {
  const { seating } = tournament;
  const matches = matchesIn(tournament, round);
  const player_ids = matches.flatMap(({ survivors }) => survivors.map(({ player_id }) => player_id));
  const hasLock = (match: PlayedMatch): boolean => lockedIn(tournament, [match]) !== undefined;
  const tables = matches
    .toSorted((a, b) => Number(hasLock(b)) - Number(hasLock(a)))
    .slice(0, tablesNeeded(player_ids.length, shootoutRulesOf(tournament)))
    .sort((a, b) => a.position - b.position)
    .map(({ table_id }) => tableOf(seating, table_id));
  return {
    round: round + 1,
    from: [],
    to: tables.map(({ id }, position) => newMatch(tournament, round + 1, position, id)),
    players: drawSeats(tournament, player_ids, tables, context),
  };
}

/**
 * A heads-up bracket is fixed. A locked player's opponent comes to them, and the other matches take the first of the
 * tables that their players are leaving.
 */
export function seatPairings(tournament: Tournament, round: number, pairings: Pairing[]): RoundDraw {
  const kept = pairings.map(({ feeders }) => lockedIn(tournament, feeders));
  const left_ids = new Set(pairings.flatMap(({ feeders }) => feeders.map(({ table_id }) => table_id)));
  const kept_ids = new Set(kept.map((locked) => locked?.seat.table_id));
  const free_ids = [...tournament.seating.tables.keys()].filter((id) => left_ids.has(id) && !kept_ids.has(id));
  const draw: RoundDraw = { round, from: [], to: [], players: [] };
  pairings.forEach(({ position, feeders }, index) => {
    const locked = kept[index];
    const table_id = locked?.seat.table_id ?? present(free_ids.shift(), 'a table');
    const winners = feeders.map(({ survivors: [winner] }) => winner);
    if (locked && winners[locked.seat.seat - 1] !== locked) winners.reverse();
    draw.to.push(newMatch(tournament, round, position, table_id));
    winners.forEach((winner, side) => {
      if (winner)
        draw.players.push({ player_id: winner.player_id, from: winner.seat, to: { table_id, seat: side + 1 } });
    });
  });
  return draw;
}
