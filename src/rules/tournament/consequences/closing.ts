import { isSame } from '../../core/equality.ts';
import { flightOf } from '../../multi-day/days.ts';
import { PRIZE_SETTINGS } from '../../settings/prize-settings.ts';
import type { Context } from '../context.ts';
import { anyEventOf, isEventOfSlice, type Event } from '../events.ts';
import { everybodyIn, withPointsOf, type Results } from '../recorded-results.ts';
import { withPoints } from '../results/points.ts';
import { deriveResults, finalFinishes, bountyStateOf } from '../results/results.ts';
import { mayEndOrReopenSatellite } from '../satellites/end-of-play.ts';
import { readingAt, type Tournament } from '../tournament.ts';

// Closing records the results. A later correction changes only what it touches, whatever the code has become since.

const changesWinnings = anyEventOf(
  'field',
  'ledger',
  'multi_day',
  'mystery.opened',
  'mystery.opening_voided',
  'prizes.bubble_added',
  'prizes.bubble_voided',
  'prizes.reserve_paid',
  'prizes.reserve_voided',
  'deals.confirmed',
  'deals.voided',
  'bags.sealed',
  'bags.opened',
);

export function canChangeWinnings(event: Event): boolean {
  if (event.type !== 'tournament.configured') return changesWinnings(event);
  return PRIZE_SETTINGS.some((key) => key in event.to);
}

/** The season is among these because a points bounty counts only in its own season. */
const POINTS_SETTINGS = ['points_formula', 'counts_double', 'season_id'];

function changesPoints(event: Event): boolean {
  if (event.type !== 'tournament.configured') return isEventOfSlice('points', event);
  return POINTS_SETTINGS.some((key) => key in event.to);
}

/**
 * Gives the results that this release derives for a closed tournament before these events, or null if the events can't
 * change them.
 */
export function baselineFor(tournament: Tournament, decided: readonly Event[]): Results | null {
  if (!tournament.results) return null;
  if (decided.some(canChangeWinnings)) return deriveResults(tournament);
  if (flightOf(tournament) || !decided.some(changesPoints)) return null;
  return withPoints(tournament, tournament.results, bountyStateOf(tournament));
}

function withoutPoints(results: Results): Results {
  return { ...withPointsOf(results, () => 0), unscored_ids: [] };
}

function pointsIn(results: Results): Map<string, number> {
  return new Map(everybodyIn(results).map(({ player_id, points }) => [player_id, points]));
}

function winnersIn({ standings }: Results): string[] {
  return standings.filter(({ place, ticket }) => place === 1 || ticket).map(({ player_id }) => player_id);
}

/**
 * Corrects recorded results. The record stands wherever `before` and `after`, which the same code derived, agree. The
 * money must add up, so it is replaced as a whole or not at all.
 */
function corrected(record: Results, before: Results, after: Results): Results {
  const money = isSame(withoutPoints(before), withoutPoints(after)) ? record : after;
  const [recorded, was, is] = [pointsIn(record), pointsIn(before), pointsIn(after)];
  const pointsOf = (id: string): number => (was.get(id) === is.get(id) ? recorded : is).get(id) ?? 0;
  return { ...withPointsOf(money, pointsOf), unscored_ids: after.unscored_ids };
}

/** A tournament that closed too early ends when its play does, but it never passes another in the season's order. */
function keepsDate(tournament: Tournament, context: Context): boolean {
  const { once_ended, results } = tournament;
  if (!once_ended || results) return false;
  const has_played_on = readingAt(tournament, context).elapsed_ms > once_ended.elapsed_ms;
  return !has_played_on || context.hasLaterTournament(once_ended.at_ms);
}

/** A final day with one player ends as it starts, and a flight's settings may have changed while it was cancelled. */
const mayEndDay = anyEventOf('tournament.started', 'tournament.start_voided', 'tournament.reinstated');

/** A flight never ends by itself, however few are left. It ends when it is bagged. */
function hasPlayEnded(tournament: Tournament): boolean {
  return flightOf(tournament) ? tournament.bagging !== null : finalFinishes(tournament).length > 0;
}

/** The end of play closes the tournament, a second player reopens it, and a correction records new results. */
export function closeOrReopen(
  tournament: Tournament,
  context: Context,
  decided: readonly Event[],
  baseline: Results | null,
): Event[] {
  const { results, cancelled } = tournament;
  if (cancelled) return [];
  const ends_or_reopens =
    (mayEndOrReopenSatellite(tournament, decided) && hasPlayEnded(tournament) !== (results !== null)) ||
    (tournament.day !== null && decided.some(mayEndDay));
  if (!decided.some(canChangeWinnings) && !ends_or_reopens) {
    if (!results || !baseline) return [];
    const scored = corrected(results, baseline, withPoints(tournament, results, bountyStateOf(tournament)));
    return isSame(scored, results) ? [] : [{ type: 'tournament.closed', results: scored, is_rescored: true }];
  }
  if (!hasPlayEnded(tournament)) return results ? [{ type: 'tournament.reopened' }] : [];
  const derived = deriveResults(tournament);
  const next = results && baseline ? corrected(results, baseline, derived) : derived;
  if (isSame(next, results)) return [];
  return [
    {
      type: 'tournament.closed',
      results: next,
      ...(keepsDate(tournament, context) && { keeps_date: true }),
      ...(results && isSame(winnersIn(results), winnersIn(next)) && { keeps_winner: true }),
    },
  ];
}
