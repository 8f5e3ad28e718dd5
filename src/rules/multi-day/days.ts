import type { Reading } from '../clock/reading.ts';
import { present } from '../core/assert.ts';
import type { Chips, Money } from '../core/units.ts';
import type { Payment, Takings } from '../money/ledger.ts';

// Each day of an event is a tournament. Replay never reads another one, so the final day keeps its own record of each
// flight, which the write path brings up to date.

export const EVENT_PARTS = ['flight', 'final'] as const;
export const FLIGHT_STATUSES = ['registering', 'running', 'bagged', 'cancelled'] as const;

/** The totals are small, since they are journalled after each sale. A cancelled flight's are all zero. */
export interface FlightTotals extends Takings {
  status: (typeof FLIGHT_STATUSES)[number];
  /** These are its buy-ins and re-entries. */
  entries: number;
  started_at_ms: number | null;
  /** This is null until the flight is bagged. */
  end: FlightEnd | null;
}

interface FlightEnd {
  at_ms: number;
  /** The clock stopped at this reading. */
  reading: Reading;
  bags: number;
  /** The flight pays these two itself. */
  bounties_won: Money;
  cashes: Money;
}

/** A stack's head is the bounty on it. */
export interface Stack {
  chips: Chips;
  head: Money;
}

export type FlightPurchase = Pick<Payment, 'kind' | 'price' | 'rake' | 'bounty' | 'chips' | 'opens_life'>;

/** This much of a penalty was still to be served when a flight was bagged. */
export interface OwedPenalty {
  id: string;
  at_ms: number;
  unit: 'hands' | 'minutes';
  length: number;
}

/** An outcome is how one bagged flight went for one player, under the id by which that flight knows them. */
export interface FlightOutcome {
  player_id: string;
  /** A player has either a place in the flight or a bag. */
  place: number | null;
  bag: Stack | null;
  /** This many of the flight's entries went out before their last one. */
  outlasted: number;
  /** The prize is the flight's fixed cash. The flight pays it, and the bounties too. */
  prize: Money;
  bounty_won: Money;
  knockouts: number;
  /** These points need no formula: they were bought with an entry, or the TD gave them. */
  points: number;
  /** These two say when the player last went out, or when the flight was bagged. */
  round_number: number;
  elapsed_ms: number;
  purchases: FlightPurchase[];
  /** Only a player who has a bag takes any penalties along. */
  penalties?: OwedPenalty[];
}

/** A report is all that the final day knows of one flight. */
export interface FlightReport {
  readonly id: string;
  /** This is the flight's short name, such as "1A". */
  readonly name: string;
  totals: FlightTotals;
  readonly entrant_ids: Set<string>;
  /** There are none unless the flight is bagged. */
  readonly outcomes: Map<string, FlightOutcome>;
  /** This stays true if the bagging is undone, so that bagging again makes no new seat draw. */
  has_been_bagged: boolean;
}

export interface FlightStack extends Stack {
  flight_id: string;
}

/** A carried bag is the stack that a player brings to the final day, with any others that they gave up. */
export interface CarriedBag extends FlightStack {
  given_up: FlightStack[];
  /** This action of the final day brought the player in. */
  action_id: string;
}

export interface Flight {
  readonly part: 'flight';
  readonly event_id: string;
  readonly final_id: string;
  /** This is the flight's short name, such as "1A". */
  readonly name: string;
}

/** The final day's tournament has the event's name. */
export interface FinalDay {
  readonly part: 'final';
  readonly event_id: string;
  readonly flights: Map<string, FlightReport>;
  /** Days may know a merged player by different ids. This maps each of the others to the one that the event goes by. */
  aliases: ReadonlyMap<string, string>;
  readonly bags: Map<string, CarriedBag>;
}

export type EventDay = Flight | FinalDay;

/** The day is null for a tournament that stands alone. */
export interface HasDay {
  readonly day: EventDay | null;
}

export function flightOf({ day }: HasDay): Flight | null {
  return day?.part === 'flight' ? day : null;
}

export function finalDayOf({ day }: HasDay): FinalDay | null {
  return day?.part === 'final' ? day : null;
}

/** Gives the state of a tournament that is known to be a final day, and throws for any other. */
export function asFinalDay(final: HasDay): FinalDay {
  return present(finalDayOf(final), 'a final day');
}

/** A final day never plays at once with its own flights, so they may have the same tables and players. */
export function areFlightAndItsFinal(one: HasDay, other: HasDay): boolean {
  return one.day !== null && one.day.event_id === other.day?.event_id && one.day.part !== other.day.part;
}

/** Gives the flights that count in the event. While it is cancelled, these are the ones that went with it. */
export function flightsThatCount({ flights }: FinalDay): FlightReport[] {
  return [...flights.values()].filter(({ totals }) => totals.status !== 'cancelled');
}

/** Gives the id by which the event knows a player. It is the one that they have on the final day, if they play there. */
export function playerIdInEvent({ aliases }: Pick<FinalDay, 'aliases'>, player_id: string): string {
  return aliases.get(player_id) ?? player_id;
}

/** Gives the flights that the final day is waiting for. */
export function unfinishedFlights({ flights }: FinalDay): FlightReport[] {
  return [...flights.values()].filter(({ totals: { status } }) => status === 'registering' || status === 'running');
}

/** Each flight's first bagging draws everyone again, so the seats are settled once the last has been bagged. */
export function isDrawSettled(day: FinalDay): boolean {
  return unfinishedFlights(day).every(({ has_been_bagged }) => has_been_bagged);
}

/** Copies a final day's state, so that news of its flights can be tried on it. The values in the maps are never changed. */
export function copyOfDay({ day }: HasDay): EventDay | null {
  if (day?.part !== 'final') return day;
  const flights = Array.from(day.flights, ([id, flight]): [string, FlightReport] => [
    id,
    { ...flight, entrant_ids: new Set(flight.entrant_ids), outcomes: new Map(flight.outcomes) },
  ]);
  return { ...day, flights: new Map(flights), bags: new Map(day.bags) };
}
