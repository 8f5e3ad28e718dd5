import { z } from 'zod';
import { timingOf, TIMINGS, type Today } from '../../calendar/schedule.ts';
import type { Moment } from '../../clock/clock.ts';
import { ClockSnapshot, snapshotOf } from '../../clock/snapshot.ts';
import { playersLeft } from '../../entries/field.ts';
import { salesOf } from '../../money/ledger-totals.ts';
import { EVENT_PARTS } from '../../multi-day/days.ts';
import { Notices } from '../../screens/notices.ts';
import { chipCount } from '../../tournament/chips/chips-in-play.ts';
import { windowsAt } from '../../tournament/entries/cut-offs.ts';
import { salesOfEvent } from '../../tournament/results/event-purchases.ts';
import { dateOf, planOf } from '../../tournament/plan.ts';
import { readingAt, STATUSES, statusOf, type Tournament } from '../../tournament/tournament.ts';
import { mayPoolGrow } from './pool-figures.ts';

const Counts = z.object({
  field_size: z.int().describe('Unique players'),
  entries: z.int().describe('Buy-ins and re-entries'),
  rebuys: z.int(),
  add_ons: z.int(),
  players_left: z.int(),
  chips_in_play: z.int(),
  average_stack: z.int(),
  players_counted: z.int().describe('How many of the players left have a chip count'),
});

/**
 * The headline has the figures that a TV shows. The staff view and the public view both extend it, so nothing private
 * may be added here.
 */
export const Headline = z.object({
  name: z.string(),
  seq: z.int().describe('Rises by one with each action'),
  status: z.enum(STATUSES),
  timing: z
    .enum(TIMINGS)
    .describe('`scheduled` until the day of its start; `not_played` if that went by with no entry'),
  starts_at_ms: z.int().nullable().describe('The planned start'),
  date_ms: z.int().describe('When it started, or else its planned start, or else its creation'),
  resumes_at_ms: z.int().nullable().describe('When a bagged tournament is to go on, if that is known'),
  event_part: z.enum(EVENT_PARTS).nullable().describe('Which kind of day it is, in an event of several days'),
  currency: z.string(),
  clock: ClockSnapshot,
  registration_open: z.boolean(),
  payouts_provisional: z.boolean().describe('The pool may yet grow'),
  notices: Notices,
  takes_own_reports: z.boolean().describe('Players may say on their own phones that they are out'),
  ...Counts.shape,
});
export type Headline = z.infer<typeof Headline>;

const NOBODY = {
  field_size: 0,
  entries: 0,
  rebuys: 0,
  add_ons: 0,
  players_left: 0,
  chips_in_play: 0,
  average_stack: 0,
  players_counted: 0,
};

export function clockOf(tournament: Tournament, now: Moment): ClockSnapshot {
  return snapshotOf(tournament, readingAt(tournament, now), now.at_ms);
}

function countsOf(tournament: Tournament): z.infer<typeof Counts> {
  const { field, ledger } = tournament;
  // A final day that has closed stands for its whole event.
  const ranking = tournament.results?.ranking;
  const sales = ranking ? salesOfEvent(tournament) : salesOf(ledger);
  const players = ranking?.length ?? field.player_ids.size;
  return {
    field_size: tournament.past_night?.field_size ?? players,
    entries: players + sales.re_entry,
    rebuys: sales.rebuy,
    add_ons: sales.add_on,
    players_left: playersLeft(field),
    ...chipCount(tournament),
    players_counted: tournament.stacks.counts.size,
  };
}

export function headlineOf(tournament: Tournament, now: Moment, today: Today): Headline {
  const { name, seq, currency, cancelled, notices } = tournament;
  const windows = windowsAt(tournament, readingAt(tournament, now));
  return {
    name,
    seq,
    status: statusOf(tournament),
    timing: timingOf(planOf(tournament), today),
    starts_at_ms: notices.planned_start_ms,
    date_ms: dateOf(tournament),
    resumes_at_ms: tournament.bagging?.resumes_at_ms ?? null,
    event_part: tournament.day?.part ?? null,
    currency,
    clock: clockOf(tournament, now),
    registration_open: windows.buy_in === 'open',
    payouts_provisional: mayPoolGrow(tournament, now),
    notices,
    takes_own_reports: tournament.config.takes_own_reports,
    ...(cancelled ? NOBODY : countsOf(tournament)),
  };
}
