import { z } from 'zod';
import { because } from '../core/schema-messages.ts';
import { addDays, countDays, type Day } from './days.ts';
import { StartDay, TimeOfDay } from './schedule.ts';

export const REPEAT_KINDS = ['week', 'fortnight', 'nth_weekday', 'last_weekday'] as const;
export type RepeatKind = (typeof REPEAT_KINDS)[number];

/** A repeat has a local time and no zone, so 19:30 stays 19:30 whatever happens to the venue's clocks. */
export const Repeat = z
  .strictObject({
    every: z.enum(REPEAT_KINDS).describe('The last two are monthly'),
    first_day: StartDay.describe('It also gives the weekday, and which week of the month'),
    last_day: StartDay.nullable().default(null),
    time: TimeOfDay,
  })
  .refine(({ first_day, last_day }) => last_day === null || last_day >= first_day, {
    path: ['last_day'],
    message: because('invalid.series_ends_before_it_begins'),
  })
  .meta({ id: 'Repeat' });
export type Repeat = z.infer<typeof Repeat>;

/** Says which of its month's Thursdays a Thursday is, from 1, and likewise for any other weekday. */
export function weekOfMonth(day: Day): number {
  return Math.ceil(Number(day.slice(8)) / 7);
}

export function isInLastWeekOfMonth(day: Day): boolean {
  return weekOfMonth(addDays(day, 7)) === 1;
}

function weeksBetween(from: Day, to: Day): number {
  return (countDays({ from, to }) - 1) / 7;
}

export function isDayOf({ every, first_day, last_day }: Repeat, day: Day): boolean {
  const weeks = weeksBetween(first_day, day);
  if (weeks < 0 || !Number.isInteger(weeks) || day > (last_day ?? day)) return false;
  if (every === 'nth_weekday') return weekOfMonth(day) === weekOfMonth(first_day);
  if (every === 'last_weekday') return isInLastWeekOfMonth(day);
  return every === 'week' || weeks % 2 === 0;
}

/** Gives a repeat's days from that day on, in order. There is no end to them unless it has a last day. */
export function* daysOf(repeat: Repeat, from: Day): Generator<Day, void> {
  const { first_day, last_day } = repeat;
  const weeks_gone = Math.max(0, Math.ceil(weeksBetween(first_day, from)));
  for (let day = addDays(first_day, 7 * weeks_gone); day <= (last_day ?? day); day = addDays(day, 7))
    if (isDayOf(repeat, day)) yield day;
}
