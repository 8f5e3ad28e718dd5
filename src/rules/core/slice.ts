/** The audit trail can be filtered by these kinds of action. */
export const AUDIT_KINDS = [
  'purchases',
  'busts',
  'prizes',
  'cash',
  'receipts',
  'chips',
  'seats',
  'penalties',
  'sign_ups',
  'table_reports',
  'clock',
  'screens',
  'settings',
  'undos',
] as const;
export type AuditKind = (typeof AUDIT_KINDS)[number];

/** An event's time is that of the action which it belongs to. */
export interface EventTime {
  /** This is the number of the event's action within its tournament. */
  readonly seq: number;
  readonly at_ms: number;
  readonly instant_ms: number;
}

/**
 * A slice is one subject's part of a tournament. `State` has the fields that it adds to the tournament, and `Reads` has
 * the fields of other slices that it needs. The tournament's type, its first state, the events that a journal may hold
 * and the audit's filters all come from these declarations.
 */
export interface Slice<State, Event extends { type: string }, Reads = unknown> {
  initial: (tournament: Reads, created: EventTime) => State;
  /** Lists every event of the slice, with the audit filter that finds it, or null if none does. */
  events: Record<Event['type'], AuditKind | null>;
  /** Changes the state in place, since a field may have 10,000 entries. */
  evolve: (tournament: State & Reads, event: Event, time: EventTime) => void;
}
