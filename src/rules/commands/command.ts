import type { z } from 'zod';
import type { Message } from '../core/message.ts';
import type { Refusal } from '../core/refusal.ts';
import type { Role } from '../core/roles.ts';
import type { IcmInput } from '../deals/icm.ts';
import type { SettlementMethod } from '../money/purchases.ts';
import type { Context } from '../tournament/context.ts';
import type { Action, Event } from '../tournament/events.ts';
import type { Lookups, Names } from '../tournament/lookups.ts';
import type { Tournament } from '../tournament/tournament.ts';

export type Decision = Event[] | Refusal;

/** A part of an action is one player's share of it, or one payment. With neither named, it is the whole action. */
export interface ActionPart {
  player_id?: string;
  payment_id?: string;
}

export interface UndoTerms extends ActionPart {
  /** Any refund is handed back by this method. With none given, it goes back as it was paid. */
  method?: SettlementMethod;
}

export interface Undo {
  /** Names the action with a noun phrase, which completes "Undo the …". */
  label(action: Action, names: Names, part?: ActionPart): Message;
  /** Voids `action`, which is the command's own or a redo of it. */
  decide(tournament: Tournament, action: Action, context: Context, terms: UndoTerms): Decision;
  /**
   * Takes back `undo`, with events that `decide` can void again. It is left out where an undo's events have the shape of
   * the command's own, with before and after swapped, since `decide` then undoes those as well.
   */
  redo?(tournament: Tournament, undo: Action, context: Context, original: Action): Decision;
  /** Counts the action's facts that still stand in that part. Only an action that can be undone in parts has this. */
  count?(tournament: Tournament, action: Action, part: ActionPart): number;
}

/**
 * A command is something that the floor can tell a tournament to do. Its route, its OpenAPI entry and the client's
 * types all come from this declaration.
 */
export interface Command<Input extends z.ZodType = z.ZodType, Reply extends z.ZodObject = z.ZodObject> {
  summary: string;
  /** The command is open to this role and those above it. */
  role: Role;
  /** Every command can be posted. One that replaces a whole setting can be put as well. */
  is_also_put?: true;
  /** It works on the pool, the payout table or the winner, so in an event of several days only the final day takes it. */
  is_for_final_day?: true;
  /** It sells something, which a final day does only once its flights have ended. */
  is_sale?: true;
  /** It draws players to other tables. A shootout never takes it, whatever the command's own refusal would suggest. */
  mixes_tables?: true;
  input: Input;
  /** A large ICM is too slow for the clocks' thread, so a command that needs one asks for it ahead of `decide`. */
  icm?(tournament: Tournament, input: z.output<Input>, lookups: Lookups): IcmInput | null;
  /** Gives the command's events, or a refusal. It only reads the tournament. */
  decide(tournament: Tournament, input: z.output<Input>, context: Context): Decision;
  /** Gives the action's line in the activity feed. `sentences` makes one message of several. */
  describe(action: Action, names: Names): Message;
  undo: Undo | null;
  /**
   * The reply says this besides the action's id. It is read from the action, so a repeated request gets the same reply.
   */
  reply: { schema: Reply; of(action: Action, tournament: Tournament): z.output<Reply> };
}

export function command<Input extends z.ZodType, Reply extends z.ZodObject>(
  declaration: Command<Input, Reply>,
): Command<Input, Reply> {
  return declaration;
}
