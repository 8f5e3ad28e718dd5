import type { Moment } from '../../clock/clock.ts';
import type { Reading } from '../../clock/reading.ts';
import { MINUTE_MS } from '../../core/durations.ts';
import { PURCHASES } from '../../money/purchases.ts';
import { finalDayOf, flightsThatCount } from '../../multi-day/days.ts';
import { lengthMs } from '../../structure/structure.ts';
import { mayYetSell, windowOf, windowsAt } from '../entries/cut-offs.ts';
import { payingDayOf, type Lookups } from '../lookups.ts';
import { readingAt, type Tournament } from '../tournament.ts';

function firstNotBegun(day: Tournament, now: Moment): number {
  return readingAt(day, now).level + (day.started_at_ms === null ? 0 : 1);
}

/** Gives the index of the first level that nobody has begun. The days of an event share their levels. */
export function firstUnplayedLevel(tournament: Tournament, now: Moment, lookups: Lookups): number {
  const final = finalDayOf(payingDayOf(tournament, lookups));
  const flights = (final ? flightsThatCount(final) : [])
    .filter(({ id, totals }) => id !== tournament.id && totals.started_at_ms !== null)
    .map(({ id, totals: { end } }) => (end ? end.reading.level + 1 : firstNotBegun(lookups.findTournament(id), now)));
  return Math.max(firstNotBegun(tournament, now), ...flights);
}

/** A sale that closes by minutes must still close at the blinds that were announced, so the levels until then stay. */
function firstAfterTimedCutOffs(tournament: Tournament, reading: Reading): number {
  const { config } = tournament;
  const windows = windowsAt(tournament, reading);
  const minutes = PURCHASES.map((kind) => (mayYetSell(windows[kind]) && windowOf(config, kind)?.minutes) || 0);
  let level = reading.level + 1;
  let start_ms = reading.elapsed_ms + reading.remaining_ms;
  const closes_ms = Math.max(...minutes) * MINUTE_MS;
  if (closes_ms === 0) return 0;
  for (const later of config.levels.slice(level)) {
    if (start_ms >= closes_ms) break;
    start_ms += lengthMs(later);
    level += 1;
  }
  return level;
}

/** Gives the index of the first level that Felt may offer to shorten. */
export function firstFreeLevel(tournament: Tournament, now: Moment, lookups: Lookups): number {
  return Math.max(
    firstUnplayedLevel(tournament, now, lookups),
    firstAfterTimedCutOffs(tournament, readingAt(tournament, now)),
  );
}
