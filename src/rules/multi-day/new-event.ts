import { z } from 'zod';
import { LocalTime, StartTime } from '../calendar/schedule.ts';
import { MAX_FLIGHT_NAME_LENGTH, MAX_FLIGHTS } from '../core/limits.ts';
import { nameKey } from '../core/name-matching.ts';
import { because } from '../core/schema-messages.ts';
import { areDistinct, Name } from '../core/units.ts';

export const DayStart = z.strictObject({
  starts_at_ms: StartTime.nullable().optional().describe('Until the business day of this start, the day is scheduled'),
  starts_at_local: LocalTime.optional().describe('In place of `starts_at_ms`'),
});
export type DayStart = z.infer<typeof DayStart>;

const FlightName = Name.max(MAX_FLIGHT_NAME_LENGTH).describe('Such as "1A"');

export const NewFlight = DayStart.extend({ name: FlightName });
export type NewFlight = z.infer<typeof NewFlight>;

export function asNewFlight(flight: string | NewFlight): NewFlight {
  return typeof flight === 'string' ? { name: flight } : flight;
}

export const NewFlights = z
  .array(z.union([FlightName, NewFlight]))
  .min(1)
  .max(MAX_FLIGHTS)
  .refine(
    (flights) => areDistinct(flights.map((flight) => nameKey(asNewFlight(flight).name))),
    because('invalid.flight_named_twice'),
  )
  .describe('Each is a name, or a name with a start');
