import { present } from '../core/assert.ts';
import type { SLICES } from './slices.ts';

/** An event is a past fact. Its type starts with the name of the slice of state that it changes. */
export type Event = Parameters<(typeof SLICES)[number]['evolve']>[1];
export type EventOf<Type extends string> = Extract<Event, { type: Type }>;

export type SliceName = Event['type'] extends `${infer Slice}.${string}` ? Slice : never;

/** An action is one row of a tournament's journal. */
export interface Action {
  action_id: string;
  seq: number;
  at_ms: number;
  /** The operator is null for an action that Felt takes by itself, such as ending a level. */
  operator_id: string | null;
  command: string;
  events: Event[];
  undoes: string | null;
}

/** A venue action has events too, and some of them are a tournament's kind. */
export type HasEvents = { events: readonly { type: string }[] };

export function isEventOfSlice<Slice extends string>(
  slice: Slice,
  event: Event,
): event is EventOf<`${Slice}.${string}`> {
  return event.type[slice.length] === '.' && event.type.startsWith(slice);
}

export function sliceOf({ type }: Event): SliceName {
  return type.slice(0, type.indexOf('.')) as SliceName;
}

/** Makes a test for events of these types, or of these whole slices. A name that is no longer in use is a type error. */
export function anyEventOf(...names: (Event['type'] | SliceName)[]): (event: Event) => boolean {
  const wanted = new Set(names);
  return (event) => wanted.has(event.type) || wanted.has(sliceOf(event));
}

export function eventsOf<Type extends Event['type']>({ events }: HasEvents, type: Type): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

export function findEvent<Type extends Event['type']>({ events }: HasEvents, type: Type): EventOf<Type> | undefined {
  return eventsOf({ events }, type)[0];
}

/** Finds an event that the action's command always emits, and throws if it is missing. */
export function eventOf<Type extends Event['type']>(action: HasEvents, type: Type): EventOf<Type> {
  return present(findEvent(action, type), `a ${type} event`);
}
