import { setClock } from '../../clock/clock.ts';
import { beginLevel } from '../../clock/reading.ts';
import { pick } from '../../core/random.ts';
import { openTables, type Move, type TableState } from '../../seating/seating.ts';
import { currentMatches, isInPlay, shootoutRulesOf } from '../../shootouts/matches.ts';
import { completesRound } from '../../shootouts/next-draw.ts';
import type { RoundDraw } from '../../shootouts/shootout.ts';
import { isRound } from '../../structure/structure.ts';
import type { Context } from '../../tournament/context.ts';
import type { Event } from '../../tournament/events.ts';
import { dropCounts, exchangeChips } from '../../tournament/shootouts/stacks.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';

// A draw, its undo and its redo are all carried out by these events.

function setTables({ seating }: Tournament, ids: Iterable<string>, to: TableState): Event[] {
  return [...ids].flatMap((table_id): Event[] => {
    // A table that the same action adds is open already.
    const from = seating.tables.get(table_id)?.state ?? to;
    return from === to ? [] : [{ type: 'seating.table_set', table_id, from, to }];
  });
}

function changeSeats({ round, to: matches, players }: RoundDraw): Event[] {
  if (round > 1) {
    const moves = players.flatMap(({ player_id, from, to }): Move[] => (from && to ? [{ player_id, from, to }] : []));
    return [{ type: 'seating.moved', moves, ...(matches.length === 0 && { is_undo: true }) }];
  }
  // Round 1 gives everyone their first seat, even when it is drawn again, so nobody counts as moved.
  return [
    ...players.flatMap(({ player_id, from }): Event[] => (from ? [{ type: 'seating.left', player_id }] : [])),
    ...players.map(({ player_id, to }, position): Event =>
      to
        ? { type: 'seating.called', player_id, returning: false, to }
        : { type: 'seating.queued', player_id, returning: false, position },
    ),
  ];
}

/** Sends the players to their seats, opens the tables that they need, and closes those that they leave empty. */
export function seatDraw(tournament: Tournament, draw: RoundDraw, removed_ids: readonly string[] = []): Event[] {
  const moving_ids = new Set(draw.players.map(({ player_id }) => player_id));
  const used_ids = new Set(draw.players.flatMap(({ to }) => to?.table_id ?? []));
  const empty_ids = openTables(tournament.seating)
    .filter(({ id, occupants }) => !used_ids.has(id) && [...occupants.values()].every((one) => moving_ids.has(one)))
    .map(({ id }) => id)
    .filter((id) => !removed_ids.includes(id));
  return [
    { type: 'shootout.drawn', ...draw },
    ...setTables(tournament, used_ids, 'open'),
    ...changeSeats(draw),
    ...(draw.to.length > 0 ? setTables(tournament, empty_ids, draw.round === 1 ? 'reserve' : 'broken') : []),
    ...(draw.round > 1 ? dropCounts(tournament, [...moving_ids]) : []),
  ];
}

export function drawButtons({ seating }: Tournament, { players }: RoundDraw, { random }: Context): Event[] {
  const by_table = Map.groupBy(
    players.flatMap(({ to }) => to ?? []),
    ({ table_id }) => table_id,
  );
  return [...by_table].map(([table_id, seats]) => ({
    type: 'seating.button_set',
    table_id,
    from: seating.tables.get(table_id)?.button ?? null,
    to: pick(seats, random).seat,
  }));
}

/** The blinds start again once a round is whole. The clock waits for its players to sit, unless a match began early. */
function restartClock(tournament: Tournament, { round, to }: RoundDraw, context: Context): Event[] {
  const { config } = tournament;
  if (!shootoutRulesOf(tournament).restarts_clock || !completesRound(tournament, round, to.length)) return [];
  const reading = readingAt(tournament, context);
  const runs_on = reading.state === 'running' && currentMatches(tournament).some(isInPlay);
  const first = beginLevel(reading, config, config.levels.findIndex(isRound));
  return [setClock(reading, { ...first, state: runs_on ? 'running' : 'paused' })];
}

/** Gives the events that begin the matches of a later round, with their fresh stacks. */
export function beginMatches(tournament: Tournament, draw: RoundDraw, context: Context): Event[] {
  return [...seatDraw(tournament, draw), exchangeChips(tournament, draw), ...restartClock(tournament, draw, context)];
}
