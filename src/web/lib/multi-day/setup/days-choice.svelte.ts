import { StartChoice } from '#lib/calendar/start-choice.svelte.ts';
import { nameKey } from '#rules/core/name-matching.ts';
import type { DayStart, NewFlight } from '#rules/multi-day/new-event.ts';
import { nextFlightName } from './flight-names.ts';

export class FlightChoice {
  name: string;

  constructor(
    name: string,
    readonly start: StartChoice,
  ) {
    this.name = $state(name);
  }
}

/** Holds the days of a new event, as the fields have them. It opens with two flights, since most events have several. */
export class DaysChoice {
  flights: FlightChoice[] = $state.raw([]);
  readonly final_day: StartChoice;

  constructor(private readonly business_day: StartChoice['business_day']) {
    this.final_day = new StartChoice(business_day);
    this.add();
    this.add();
  }

  /** A new flight starts out on the day of the last, which is usually at most a day from the right one. */
  add(): void {
    const start = new StartChoice(this.business_day, this.flights.at(-1)?.start.start ?? undefined);
    this.flights = [...this.flights, new FlightChoice(nextFlightName(this.flights.map(({ name }) => name)), start)];
  }

  remove(flight: FlightChoice): void {
    this.flights = this.flights.filter((each) => each !== flight);
  }

  isNameRepeated(flight: FlightChoice): boolean {
    return this.flights.find(({ name }) => nameKey(name) === nameKey(flight.name)) !== flight;
  }

  get starts(): StartChoice[] {
    return [...this.flights.map(({ start }) => start), this.final_day];
  }

  /** A day with no time is played today, whenever the TD likes, so only a flight on a later day comes after it. */
  get flight_after_final_day(): FlightChoice | undefined {
    const final_start = this.final_day.start;
    return this.flights.find(({ start: { start, is_for_later } }) =>
      final_start && start ? start.day + start.time > final_start.day + final_start.time : is_for_later,
    );
  }

  get input(): { flights: NewFlight[]; final: DayStart } {
    return {
      flights: this.flights.map(({ name, start }) => ({ name, starts_at_local: start.start ?? undefined })),
      final: { starts_at_local: this.final_day.start ?? undefined },
    };
  }

  get has_faults(): boolean {
    return (
      this.flight_after_final_day !== undefined ||
      this.starts.some(({ has_gone_by }) => has_gone_by) ||
      this.flights.some((flight) => this.isNameRepeated(flight))
    );
  }
}
