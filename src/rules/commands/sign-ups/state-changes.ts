import { present } from '../../core/assert.ts';
import { isSame } from '../../core/equality.ts';
import { message, type Message } from '../../core/message.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import type { LineRow } from '../../sign-ups/line.ts';
import {
  newState,
  withAnswer,
  type Answer,
  type SignUpState,
  type SignUpChange,
  type SignUp,
  type SignUps,
} from '../../sign-ups/sign-ups.ts';
import { eventOf, type Action, type Event } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import type { Decision, Undo } from '../command.ts';
import { requireListInUse } from './sign-up-guards.ts';

// Every command on the list changes the states of some sign-ups, so they all share one undo.

/** Gives the events that put a new sign-up at the back of the line. */
export function joinLine({ next_order }: SignUps, sign_up: SignUp, answer: Answer = 'yes'): Event[] {
  const to = newState(next_order, answer, sign_up.player_id ?? null);
  return [
    { type: 'sign_ups.made', sign_ups: [sign_up] },
    { type: 'sign_ups.changed', changes: [{ id: sign_up.id, from: null, to }] },
  ];
}

/** Passes these sign-ups' states through `change`, and leaves out those that come back the same. */
export function changesOf(
  { states }: SignUps,
  ids: readonly string[],
  change: (state: SignUpState) => SignUpState | null,
): SignUpChange[] {
  return ids.flatMap((id) => {
    const from = states.get(id);
    const to = from && change(from);
    return from && to !== undefined && !isSame(from, to) ? [{ id, from, to }] : [];
  });
}

/** One yes speaks for a person, so any other answer must be given to all of their sign-ups. */
export function answerFor(sign_ups: SignUps, row: LineRow, answer: Answer): SignUpChange[] {
  return changesOf(sign_ups, answer === 'yes' ? [row.id] : row.ids, (state) =>
    withAnswer(state, answer, sign_ups.next_order),
  );
}

/** Gives the event for these changes, or refuses if there are none. */
export function unlessSame(changes: SignUpChange[], refusal: Refusal = refuse('nothing_changed.sign_up')): Decision {
  return changes.length > 0 ? [{ type: 'sign_ups.changed', changes }] : refusal;
}

export function changesIn(action: Action): SignUpChange[] {
  return eventOf(action, 'sign_ups.changed').changes;
}

export function firstChangeIn(action: Action): SignUpChange {
  return present(changesIn(action)[0], 'a change');
}

/** Takes back the fields that a change set, unless one of them has been set again since. */
function reversed({ id, from, to }: SignUpChange, now: SignUpState | null): SignUpChange[] {
  if (!from || !to || !now) return (now === null) === (to === null) ? [{ id, from: now, to: from }] : [];
  const fields = (Object.keys(to) as (keyof SignUpState)[]).filter((field) => from[field] !== to[field]);
  if (fields.some((field) => now[field] !== to[field])) return [];
  return [{ id, from: now, to: { ...now, ...Object.fromEntries(fields.map((field) => [field, from[field]])) } }];
}

export function undoChanges(label: (action: Action, names: Names) => Message): Undo {
  return {
    label,
    decide(tournament, action) {
      const { states } = tournament.sign_ups;
      const changes = changesIn(action).flatMap((change) => reversed(change, states.get(change.id) ?? null));
      return requireListInUse(tournament) ?? unlessSame(changes, refuse('changed_since.sign_up'));
    },
  };
}

/** Gives the parameter that names whom an action on one row is about. */
export function whoIn(action: Action, names: Names): { name: string | Message } {
  return { name: names.signUp(firstChangeIn(action).id) };
}

/** Adds to the text of an action on one row that their guests went with them. */
export function withGuests(text: Message, action: Action, names: Names): Message {
  const count = changesIn(action)
    .slice(1)
    .filter(({ id }) => names.isGuestSignUp(id)).length;
  return count === 0 ? text : message('feed.sign_up_with_guests', { text, count });
}
