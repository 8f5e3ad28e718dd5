import { accepted, Refusal } from '../core/refusal.ts';
import { requireNotReplaced } from '../imports/import-history.ts';
import { applyDecision } from '../tournament/apply-decision.ts';
import type { Context } from '../tournament/context.ts';
import type { Action } from '../tournament/events.ts';
import { moneyLinesFor } from '../tournament/evolve.ts';
import { awardedTickets } from '../tournament/satellites/awarded-tickets.ts';
import { isOver, statusOf, type Tournament } from '../tournament/tournament.ts';
import { requireAccountsAllow } from './accounts/account-guards.ts';
import { requireNotCashier } from './cashier-guards.ts';
import { requireBagsAllow } from './chips/bag-guards.ts';
import type { Command } from './command.ts';
import { requireOtherDaysAllow, requireRightDay } from './multi-day/day-guards.ts';
import { requirePastNightAllows } from './imports/past-nights.ts';
import { requireShootoutAllows, requireTablesNotByDraw } from './shootouts/guards.ts';
import { requireMayRefundStakes } from './side-pots/refund-guard.ts';
import { requireLostTicketsUnused, requireTicketTermsKept } from './ticket-guards.ts';

export interface CommandCall {
  name: string;
  command: Command;
  /** The input has already been parsed by the command's schema. */
  input: unknown;
  icm?: Context['icm'];
}

/**
 * Decides a command and applies its events. A refusal that it returns leaves the tournament untouched. One that only the
 * consequences bring to light is thrown, and gives up the transaction.
 */
export function runCommand(
  tournament: Tournament,
  { name, command, input, icm }: CommandCall,
  context: Context,
): Action | Refusal {
  const decision =
    requireNotReplaced(tournament.history) ??
    requirePastNightAllows(tournament, name, input) ??
    requireTablesNotByDraw(tournament, command) ??
    requireRightDay(tournament, command) ??
    command.decide(tournament, input, { ...context, icm });
  if (decision instanceof Refusal) return decision;
  const own = { lines: decision.flatMap((event) => moneyLinesFor(tournament, event)), currency: tournament.currency };
  const refusal =
    requireOtherDaysAllow(tournament, decision, context) ??
    requireBagsAllow(tournament, name, decision) ??
    requireShootoutAllows(tournament, decision, context) ??
    requireMayRefundStakes(tournament, decision, context) ??
    requireAccountsAllow({ events: decision, own, is_undo: name === 'undo' }, context) ??
    requireTicketTermsKept(tournament, own.lines, context);
  if (refusal) return refusal;
  const [status, was_over] = [statusOf(tournament), isOver(tournament)];
  const tickets = awardedTickets(tournament);
  const action = applyDecision(tournament, name, decision, context);
  accepted(requireLostTicketsUnused(tournament, tickets, context));
  const is_over = isOver(tournament);
  if ((was_over || is_over) && statusOf(tournament) !== status)
    accepted(requireNotCashier(context, is_over ? 'end' : 'reopen'));
  return action;
}
