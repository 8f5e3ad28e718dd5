import { baselineFor, canChangeWinnings } from './consequences/closing.ts';
import { CONSEQUENCES, type Cause } from './consequences/consequences.ts';
import { lineBefore } from './consequences/sign-ups.ts';
import type { Context } from './context.ts';
import { findEvent, type Action, type Event } from './events.ts';
import { evolve } from './evolve.ts';
import { checkInvariants } from './invariants.ts';
import { knownEnvelopes } from './mystery/announcements.ts';
import { resultsOf } from './results/results.ts';
import { isOver, type Tournament } from './tournament.ts';

/**
 * Applies a command's events and their consequences, and gives the action for the journal. If this throws, the
 * tournament is half changed and must be replayed from its journal.
 */
export function applyDecision(tournament: Tournament, name: string, decided: Event[], context: Context): Action {
  const events: Event[] = [];
  const cause: Cause = {
    decided,
    applied: events,
    was_over: isOver(tournament),
    results: !tournament.cancelled && decided.some(canChangeWinnings) ? resultsOf(tournament) : null,
    baseline: baselineFor(tournament, decided),
    line: lineBefore(tournament, decided, context),
    envelopes: knownEnvelopes(tournament),
  };
  const apply = (batch: Event[]): void => {
    for (const event of batch) {
      evolve(tournament, event, context);
      events.push(event);
    }
  };
  tournament.seq += 1;
  apply(decided);
  for (const follow of CONSEQUENCES) apply(follow(tournament, context, cause));
  checkInvariants(tournament);

  const { action_id, at_ms, operator_id } = context;
  const undoes = findEvent({ events }, 'tournament.action_undone')?.action_id ?? null;
  return { action_id, seq: tournament.seq, at_ms, operator_id, command: name, events, undoes };
}
