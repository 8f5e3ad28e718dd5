import type { z } from 'zod';
import type { Moment } from '../clock/clock.ts';
import type { Random } from '../random.ts';
import type { Refusal } from '../refusal.ts';
import type { Role } from '../roles.ts';
import type { Action, Event } from './events.ts';
import type { Tournament } from './tournament.ts';
import type { Lookups, Words } from './words.ts';

/** Everything from outside that a decision may depend on. */
export interface Context extends Moment, Lookups {
  readonly action_id: string;
  readonly operator_id: string | null;
  readonly random: Random;
  readonly newId: () => string;
}

export type Decision = Event[] | Refusal;

export interface Undo {
  /** Completes "Undo the …". */
  label(action: Action, words: Words): string;
  decide(tournament: Tournament, action: Action, context: Context): Decision;
}

/** An order from the floor. Its route, its OpenAPI entry and the client's types all come from this declaration. */
export interface Command<Input extends z.ZodType = z.ZodType, Reply extends z.ZodObject = z.ZodObject> {
  summary: string;
  /** The least role that may give it. */
  role: Role;
  /** For a command that replaces a whole setting. Others are posted. */
  method?: 'put';
  input: Input;
  /** Only reads the tournament. */
  decide(tournament: Tournament, input: z.output<Input>, context: Context): Decision;
  /** The line in the activity feed. */
  tell(action: Action, words: Words): string;
  undo: Undo | null;
  /** What the reply says besides the action's id. It is read from the action, so a repeat gets the same. */
  reply: { schema: Reply; of(action: Action, tournament: Tournament): z.output<Reply> };
}

export function command<Input extends z.ZodType, Reply extends z.ZodObject>(
  declaration: Command<Input, Reply>,
): Command<Input, Reply> {
  return declaration;
}
