import { z } from 'zod';
import type { Moment } from '../../clock/clock.ts';
import { snapshotOf } from '../../clock/snapshot.ts';
import { deadlineOf } from '../../finish-time/deadline.ts';
import { outlookOf, PACES, positionOf } from '../../finish-time/outlook.ts';
import { flightOf } from '../../multi-day/days.ts';
import { forecastFieldOf, hasForecast } from '../../tournament/finish-time/forecast-field.ts';
import { firstFreeLevel } from '../../tournament/finish-time/free-levels.ts';
import type { Lookups } from '../../tournament/lookups.ts';
import { isOver, readingAt, type Tournament } from '../../tournament/tournament.ts';

export const ForecastFieldView = z.object({
  total_chips: z.int(),
  players: z.int(),
  players_left: z.int(),
  ends_with: z.int().describe('How many are left when play ends'),
  stops_after_round: z.int().nullable().describe("A flight's last round"),
});

const OutlookView = z.object({
  pace: z
    .enum(PACES)
    .describe('`unknown` if the structure runs out before play should end, and that alone is not late'),
  about_ms: z.int().nullable().describe('The forecast finish, to five minutes. Null if the structure runs out first'),
  late_minutes: z
    .int()
    .describe('To five minutes. It is 0 unless the pace is `late`, and only a least figure if `about_ms` is null'),
  fix: z
    .object({ first_round: z.int(), last_round: z.int(), minutes: z.int(), still_late_minutes: z.int() })
    .nullable()
    .describe('`finish-time/shorten` takes its first three fields'),
});

export const FinishView = z
  .object({
    by_ms: z.int().describe("The instant that the config's `finish_time` stands for"),
    has_forecast: z.boolean().describe('False for a shootout, and for a flight with no rule for its end'),
    first_free_level: z.int().describe('The index of the first level that a fix may shorten'),
    outlook: OutlookView.nullable().describe('As of this view. Null while there is no play to forecast'),
  })
  .meta({ id: 'Finish' });
export type FinishView = z.infer<typeof FinishView>;

export function finishView(tournament: Tournament, now: Moment, lookups: Lookups): FinishView | null {
  const { config, started_at_ms, latest_play, notices, bagging } = tournament;
  if (config.finish_time === null || isOver(tournament) || bagging) return null;
  const from_ms = Math.max(now.at_ms, started_at_ms === null ? (notices.planned_start_ms ?? 0) : 0);
  const by_ms = deadlineOf(config.finish_time, latest_play?.day_began_at_ms ?? from_ms, lookups.instantOf);
  const first_free_level = firstFreeLevel(tournament, now, lookups);
  const field = forecastFieldOf(tournament);
  const clock = positionOf(snapshotOf(tournament, readingAt(tournament, now), now.at_ms));
  const is_flight = flightOf(tournament) !== null;
  return {
    by_ms,
    has_forecast: hasForecast(tournament),
    first_free_level,
    outlook: field && outlookOf({ levels: config.levels, field, clock, from_ms, by_ms, first_free_level, is_flight }),
  };
}
