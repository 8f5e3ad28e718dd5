import { present } from '../../core/assert.ts';
import { shuffled } from '../../core/random.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { SeatDraw } from '../../seating/draw.ts';
import { tableOf, type Table } from '../../seating/seating.ts';
import { matchesIn, shootoutRulesOf } from '../../shootouts/matches.ts';
import type { Pairing } from '../../shootouts/next-draw.ts';
import { isHeadsUp, type RoundDraw, type Match, type SeatChange } from '../../shootouts/shootout.ts';
import { tableSizes, tablesNeeded } from '../../shootouts/stages.ts';
import type { Context } from '../../tournament/context.ts';
import { eventsOf } from '../../tournament/events.ts';
import { roomUnderSeatCap } from '../../tournament/seating/seating-rules.ts';
import { freshStackOf } from '../../tournament/shootouts/stacks.ts';
import { tablesForRoundOne } from '../../tournament/shootouts/tables.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { Decision } from '../command.ts';
import { drawButtons, seatDraw } from './draw-events.ts';

const MAX_DRAWS = 20;

function newMatch(tournament: Tournament, round: number, position: number, table_id: string): Match {
  return { round, position, table_id, chips: round === 1 ? null : freshStackOf(tournament), seq: tournament.seq + 1 };
}

function drawOnce({ seating }: Tournament, player_ids: string[], tables: Table[], context: Context): SeatChange[] {
  const sizes = tableSizes(player_ids.length, tables.length);
  const emptied = tables.map((table, index): Table => ({ ...table, seats: sizes[index] ?? 0, occupants: new Map() }));
  const draw = new SeatDraw(emptied, context);
  const seats = new Map(shuffled(player_ids, context.random).map((id) => [id, draw.next(id)]));
  return player_ids.map((player_id) => ({
    player_id,
    from: seating.seats.get(player_id) ?? null,
    to: present(seats.get(player_id), 'room for all'),
  }));
}

function joinsAPair(players: SeatChange[], { keptApartFrom }: Context): boolean {
  const tables = new Map(players.map(({ player_id, to }) => [player_id, to?.table_id]));
  return [...tables].some(([id, table_id]) => keptApartFrom(id).some((other) => tables.get(other) === table_id));
}

/** Draws players evenly onto tables. It tries again if the last seats join a pair who are kept apart. */
function drawSeats(tournament: Tournament, player_ids: string[], tables: Table[], context: Context): SeatChange[] {
  let players = drawOnce(tournament, player_ids, tables, context);
  for (let draws = 1; draws < MAX_DRAWS && tables.length > 1 && joinsAPair(players, context); draws++)
    players = drawOnce(tournament, player_ids, tables, context);
  return players;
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
  return [...found.events, ...seatDraw(tournament, draw, removed_ids), ...drawButtons(tournament, draw, context)];
}

/** A shootout that is started with no draw gets one. */
export function drawAtStart(tournament: Tournament, context: Context): Decision {
  return tournament.config.shootout && tournament.shootout.rounds.length === 0 ? drawRoundOne(tournament, context) : [];
}

/** Draws those who came through a round onto the first of its tables. */
export function drawAfter(tournament: Tournament, round: number, context: Context): RoundDraw {
  const matches = matchesIn(tournament, round);
  const player_ids = matches.flatMap(({ survivors }) => survivors.map(({ player_id }) => player_id));
  const tables = matches
    .slice(0, tablesNeeded(player_ids.length, shootoutRulesOf(tournament)))
    .map(({ table_id }) => tableOf(tournament.seating, table_id));
  return {
    round: round + 1,
    from: [],
    to: tables.map(({ id }, position) => newMatch(tournament, round + 1, position, id)),
    players: drawSeats(tournament, player_ids, tables, context),
  };
}

/** A heads-up bracket is fixed. Its matches take the first of the tables that their players are leaving. */
export function seatPairings(tournament: Tournament, round: number, pairings: Pairing[]): RoundDraw {
  const left_ids = new Set(pairings.flatMap(({ feeders }) => feeders.map(({ table_id }) => table_id)));
  const table_ids = [...tournament.seating.tables.keys()].filter((id) => left_ids.has(id));
  const draw: RoundDraw = { round, from: [], to: [], players: [] };
  pairings.forEach(({ position, feeders }, index) => {
    const table_id = present(table_ids[index], 'a table');
    draw.to.push(newMatch(tournament, round, position, table_id));
    feeders.forEach(({ survivors: [winner] }, side) => {
      if (winner)
        draw.players.push({ player_id: winner.player_id, from: winner.seat, to: { table_id, seat: side + 1 } });
    });
  });
  return draw;
}
