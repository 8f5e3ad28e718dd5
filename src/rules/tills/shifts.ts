import type { Money } from '../core/units.ts';
import type { TillLine } from './till-lines.ts';

/** An opening starts a shift, which is one till's time from its float to its count. */
export interface Opening {
  operator_id: string | null;
  at_ms: number;
  /** The float is in this currency, which was the venue's at the time. */
  currency: string;
  float: Money;
}

/** A cash move is a top-up if its amount is above zero, and a drop if it is below. The money stays the venue's. */
export interface CashMove {
  move_id: string;
  currency: string;
  amount: Money;
}

export interface ShiftCount {
  currency: string;
  counted: Money;
  /** The till should have held this much at the time of the count. It shows whether anything has been corrected since. */
  expected: Money;
}

export interface Closing {
  operator_id: string | null;
  at_ms: number;
  counts: ShiftCount[];
}

/** The money lines that go through a shift have the shift's `id` as their `till_id`. */
export interface Shift {
  id: string;
  /** This is the id of the named till. */
  till_id: string;
  opening: Opening;
  /** The moves are in the order in which they were recorded. */
  moves: CashMove[];
  closing: Closing | null;
}

interface ShiftChange<Type extends string, Fact> {
  type: Type;
  shift_id: string;
  till_id: string;
  from: Fact | null;
  to: Fact | null;
}

/** Each event replaces one fact, where null is its absence. So an undo is the same event with `from` and `to` swapped. */
export type TillEvent =
  | ShiftChange<'tills.opening_set', Opening>
  | ShiftChange<'tills.move_set', CashMove>
  | ShiftChange<'tills.closing_set', Closing>
  /** The fact is the id of the shift that this operator has chosen to work at. */
  | (ShiftChange<'tills.choice_set', string> & { operator_id: string });

export type TillEventOf<Type extends TillEvent['type']> = Extract<TillEvent, { type: Type }>;

export function tillEventsIn({ events }: { events: readonly { type: string }[] }): TillEvent[] {
  return events.filter((event): event is TillEvent => event.type.startsWith('tills.'));
}

/** The rules of the tills ask the venue through these lookups. */
export interface ShiftLookups {
  readonly findTill: (till_id: string) => { name: string; is_removed: boolean } | undefined;
  readonly findShift: (shift_id: string) => Shift | undefined;
  readonly latestShiftOf: (till_id: string) => Shift | undefined;
  readonly chosenShiftOf: (operator_id: string) => string | null;
  /** Gives the lines of all the money that changed hands at a shift. */
  readonly linesThrough: (shift_id: string) => TillLine[];
  /** Says whether anything was recorded at a shift, even a sale on the slate. */
  readonly isShiftUsed: (shift_id: string) => boolean;
}
