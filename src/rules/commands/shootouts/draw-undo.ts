import { setClock } from '../../clock/clock.ts';
import { beginLevel } from '../../clock/reading.ts';
import { present } from '../../core/assert.ts';
import { isSame } from '../../core/equality.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { tableOf } from '../../seating/seating.ts';
import { isInPlay, matchesIn, matchOfPlayer, shootoutRulesOf, type PlayedMatch } from '../../shootouts/matches.ts';
import { isHeadsUp, type RoundDraw, type Match, type SeatChange } from '../../shootouts/shootout.ts';
import { tablesNeeded } from '../../shootouts/stages.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf, eventsOf, findEvent, type Action, type Event } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import type { Decision } from '../command.ts';
import { requireNoDeal, requireNotOver, requireRunning } from '../guards.ts';
import { beginMatches, drawButtons, seatDraw } from './draw-events.ts';

const DRAWN_AGAIN = refuse('changed_since.drawn_again');
const OTHER_PLAYERS = refuse('changed_since.draw_has_other_players');

/** Finds a draw's matches as they stand, unless play in them must be undone first. */
function findUnplayed(tournament: Tournament, { round, to }: RoundDraw, names: Names): PlayedMatch[] | Refusal {
  const seqs = new Map(to.map(({ position, seq }) => [position, seq]));
  const matches = matchesIn(tournament, round).filter(({ position, seq }) => seqs.get(position) === seq);
  if (matches.length < to.length) return DRAWN_AGAIN;
  if (matches.some(({ is_drawn_on }) => is_drawn_on))
    return refuse('round_drawn', { round: names.shootoutRound(round + 1) });
  const loser = matches.flatMap(({ losers }) => losers).at(-1);
  return loser ? refuse('round_begun', { player: names.player(loser.player_id) }) : matches;
}

function fitsRules(tournament: Tournament, matches: readonly Match[]): boolean {
  return matches.every(({ table_id }) => {
    const { seats, state } = tableOf(tournament.seating, table_id);
    return seats === tournament.config.shootout?.seats && state !== 'removed';
  });
}

/** Puts round 1 back as it was before a draw. Anyone who had no seat then, or has entered since, waits in the queue. */
function reverseRoundOne(tournament: Tournament, { from, to, players: drawn }: RoundDraw, context: Context): Decision {
  const { field, seating, shootout } = tournament;
  if (to.length === 0 && shootout.rounds.length > 0) return DRAWN_AGAIN;
  const old_seats = new Map(drawn.flatMap(({ player_id, from: seat }) => (seat ? [[player_id, seat]] : [])));
  if (![...old_seats.keys()].every((id) => field.player_ids.has(id))) return OTHER_PLAYERS;
  if (!fitsRules(tournament, from)) return refuse('changed_since.draw_has_other_tables');
  const players = [...field.player_ids]
    .map((player_id) => ({
      player_id,
      from: seating.seats.get(player_id) ?? null,
      to: old_seats.get(player_id) ?? null,
    }))
    .filter((change) => change.from ?? change.to)
    // Those who lose their seats come first, since their positions here become their places in the queue.
    .sort((a, b) => Number(a.to !== null) - Number(b.to !== null));
  const draw = { round: 1, from: to, to: from, players };
  return [...seatDraw(tournament, draw), ...drawButtons(tournament, draw, context)];
}

/** The clock goes back to where the last round left it, if the structure still has that level. */
function restoreClock(tournament: Tournament, action: Action, context: Context): Event[] {
  const was = findEvent(action, 'clock.set')?.from;
  if (!was || was.level >= tournament.config.levels.length) return [];
  const now = readingAt(tournament, context);
  const level = beginLevel(now, tournament.config, was.level);
  const remaining_ms = Math.min(was.remaining_ms, level.remaining_ms);
  return [setClock(now, { ...level, remaining_ms, state: remaining_ms > 0 ? 'paused' : 'stopped' })];
}

function sendBack(tournament: Tournament, action: Action, matches: PlayedMatch[], context: Context): Event[] {
  const { round, to } = eventOf(action, 'shootout.drawn');
  const players = matches
    .flatMap(({ survivors }) => survivors)
    .map(({ player_id, seat }): SeatChange => {
      const old_seat = present(tournament.shootout.advanced_from.get(player_id)?.at(-1), 'the old seat');
      return { player_id, from: seat, to: old_seat };
    });
  return [
    ...seatDraw(tournament, { round, from: to, to: [], players }),
    { type: 'stacks.corrected', chips: -eventOf(action, 'stacks.corrected').chips },
    ...restoreClock(tournament, action, context),
  ];
}

/** A draw that was undone comes back as it was, if the same players are still through from the same tables. */
function drawOnceMore(
  tournament: Tournament,
  { round, from: matches, players }: RoundDraw,
  context: Context,
): Decision {
  const { seating } = tournament;
  const is_heads_up = isHeadsUp(shootoutRulesOf(tournament));
  const positions = new Set(matches.map(({ position }) => position));
  const feeders = matchesIn(tournament, round - 1).filter(
    ({ position }) => !is_heads_up || positions.has(Math.floor(position / 2)),
  );
  if (feeders.some(({ is_drawn_on }) => is_drawn_on)) return DRAWN_AGAIN;
  const through = feeders.flatMap(({ survivors }) => survivors).length;
  const is_same =
    seating.queue.length === 0 &&
    !feeders.some(isInPlay) &&
    through === players.length &&
    (is_heads_up
      ? feeders.length === 2 * matches.length
      : tablesNeeded(through, shootoutRulesOf(tournament)) === matches.length) &&
    matches.every(({ table_id }) => feeders.some((feeder) => feeder.table_id === table_id)) &&
    players.every(({ player_id, to }) => {
      const match = matchOfPlayer(tournament, player_id);
      return match && feeders.includes(match) && isSame(seating.seats.get(player_id), to);
    });
  if (!is_same) return OTHER_PLAYERS;
  const draw = {
    round,
    from: [],
    to: matches,
    players: players.map((one) => ({ ...one, from: one.to, to: one.from })),
  };
  return [...beginMatches(tournament, draw, context), ...drawButtons(tournament, draw, context)];
}

/** Takes back a draw, or the undo of one. */
export function undoDraw(tournament: Tournament, action: Action, context: Context): Decision {
  const draw = eventOf(action, 'shootout.drawn');
  if (!tournament.config.shootout) return refuse('not_a_shootout');
  const matches =
    (draw.round === 1 ? requireNotOver(tournament) : requireRunning(tournament)) ??
    requireNoDeal(tournament) ??
    findUnplayed(tournament, draw, namesFor(tournament, context));
  if (!Array.isArray(matches)) return matches;
  if (draw.round === 1) return reverseRoundOne(tournament, draw, context);
  return draw.to.length > 0 ? sendBack(tournament, action, matches, context) : drawOnceMore(tournament, draw, context);
}

/** A draw that came with the start goes with it, unless it has been replaced since. */
export function undoDrawAtStart(tournament: Tournament, action: Action, context: Context): Event[] {
  if (eventsOf(action, 'shootout.drawn').length === 0) return [];
  const decision = undoDraw(tournament, action, context);
  return Array.isArray(decision) ? decision : [];
}
