import type { Transfer } from '../accounts/transfers.ts';
import type { Action } from './events.ts';
import { evolve, replay } from './evolve.ts';
import { contributionsOf, transfersOf } from './money/contributions.ts';
import type { Tournament } from './tournament.ts';

/**
 * An applied action is an action with its effects, which is all that the tables derived from the journal need to know.
 */
export interface AppliedAction {
  readonly action: Action;
  /** This is the tournament as the action left it. A later action changes this same object. */
  readonly tournament: Tournament;
  /** The action moved this money in the venue's ledger, besides the items of any posting in it. */
  readonly transfers: readonly Transfer[];
}

/** Applies an action that has been decided already. A tournament's first action is given no tournament, and makes it. */
export function applyAction(tournament: Tournament | undefined, action: Action, instant_ms: number): AppliedAction {
  if (!tournament) {
    const created = replay([action], instant_ms);
    return { action, tournament: created, transfers: transfersOf(action, created, []) };
  }
  const before = contributionsOf(tournament);
  tournament.seq = action.seq;
  for (const event of action.events) evolve(tournament, event, { at_ms: action.at_ms, instant_ms });
  return { action, tournament, transfers: transfersOf(action, tournament, before) };
}

/** Replays a whole journal, one action at a time. The next action is applied only when the caller asks for it. */
export function* applyEach(actions: readonly Action[]): Generator<AppliedAction> {
  let applied: AppliedAction | undefined;
  for (const action of actions) yield (applied = applyAction(applied?.tournament, action, 0));
}
