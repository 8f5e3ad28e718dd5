import { setClock } from '../../clock/clock.ts';
import { currentMatches, isInPlay, matchAtTable, matchesIn } from '../../shootouts/matches.ts';
import { stagesOf } from '../../shootouts/stages.ts';
import type { Context } from '../context.ts';
import { findEvent, type Event } from '../events.ts';
import { readingAt, statusOf, type Tournament } from '../tournament.ts';

function announceThrough(tournament: Tournament, decided: readonly Event[]): Event[] {
  const losers = findEvent({ events: decided }, 'field.busted')?.bust.players ?? [];
  if (findEvent({ events: decided }, 'shootout.replaced')) return [];
  return [...new Set(losers.map(({ seat }) => matchAtTable(tournament, seat.table_id)))].flatMap((match): Event[] => {
    if (!match || match.is_final || isInPlay(match)) return [];
    const { round, survivors } = match;
    const matches = matchesIn(tournament, round);
    const stages = stagesOf(tournament);
    return [
      {
        type: 'shootout.announced',
        player_ids: survivors.map(({ player_id }) => player_id),
        round,
        is_round_over: matches.length === stages[round - 1]?.tables && !matches.some(isInPlay),
      },
    ];
  });
}

/** The clock pauses when the last table in play finishes. The TD may run it again, as for a break. */
function waitForNextRound(tournament: Tournament, context: Context, decided: readonly Event[]): Event[] {
  const reading = readingAt(tournament, context);
  const has_unseated = decided.some(({ type }) => type === 'seating.left' || type === 'shootout.drawn');
  if (!has_unseated || reading.state !== 'running' || currentMatches(tournament).some(isInPlay)) return [];
  return [setClock(reading, { ...reading, state: 'paused' })];
}

/** Says who is through when a shootout's table finishes, and holds the clock between rounds. */
export function followShootout(tournament: Tournament, context: Context, decided: readonly Event[]): Event[] {
  if (!tournament.config.shootout || statusOf(tournament) !== 'running') return [];
  return [...announceThrough(tournament, decided), ...waitForNextRound(tournament, context, decided)];
}
