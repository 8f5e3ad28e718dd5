import type { ActionPart } from '../../commands/command.ts';
import { FOLLOW_FLIGHTS_COMMAND } from '../../commands/multi-day/event-actions.ts';
import { followFlights } from '../../commands/multi-day/follow-flights.ts';
import { followChange } from '../../commands/multi-day/share-settings.ts';
import { runCommand, type CommandCall } from '../../commands/run-command.ts';
import { accepted } from '../../core/refusal.ts';
import { copyOfDay, finalDayOf } from '../../multi-day/days.ts';
import { applyDecision } from '../../tournament/apply-decision.ts';
import type { Context } from '../../tournament/context.ts';
import { findEvent, type Action } from '../../tournament/events.ts';
import { payingDayOf } from '../../tournament/lookups.ts';
import { copyOf, type Tournament } from '../../tournament/tournament.ts';
import { originalOf } from '../../tournament/undo-chain.ts';
import { effectsOf, previewOf, type ActionPreview } from './action-preview.ts';

/** Says what a flight's action would do to the prizes of its final day, or gives null if it can do nothing to them. */
function effectsOnFinalDay(flight: Tournament, action: Action, context: Context): ActionPreview | null {
  const final = payingDayOf(flight, context);
  const is_configured = findEvent(action, 'tournament.configured') !== undefined;
  // Before the start nobody has won anything there, and copying a large final day for each undo would be slow.
  if (final.cancelled || (final.started_at_ms === null && !is_configured)) return null;
  const trial = { ...copyOf(final), day: copyOfDay(final) };
  const change = { config: flight.config, is_rework: originalOf(action, context).original.command === 'rework' };
  const news = { flights: [flight], player_ids: [], has_new_rules: is_configured };
  const events = [...accepted(followChange(trial, change, context)), ...accepted(followFlights(trial, news, context))];
  if (events.length === 0) return null;
  return accepted(effectsOf(applyDecision(trial, FOLLOW_FLIGHTS_COMMAND, events, context), final, trial, context));
}

function withFlightsCancelled(
  own: ActionPreview,
  final: Tournament,
  call: CommandCall,
  context: Context,
): ActionPreview {
  const flights = [...(finalDayOf(final)?.flights.values() ?? [])].filter(
    ({ totals }) => totals.status !== 'cancelled',
  );
  const afterwards = { ...context, findTournament: () => final };
  const all = [own, ...flights.map(({ id }) => accepted(previewOf(context.findTournament(id), call, afterwards)))];
  return {
    ...own,
    players: [...new Map(all.flatMap(({ players }) => players).map((one) => [one.player_id, one])).values()],
    refunds: all.flatMap(({ refunds }) => refunds),
    take_back: all.flatMap(({ take_back }) => take_back),
  };
}

/** Finds what a command would do on a day of an event, with the money that it would move on the others. It throws a refusal. */
export function previewOfEventDay(tournament: Tournament, call: CommandCall, context: Context): ActionPreview {
  const trial = copyOf(tournament);
  const action = accepted(runCommand(trial, call, context));
  const own = accepted(effectsOf(action, tournament, trial, context, call.input as ActionPart));
  if (finalDayOf(tournament)) return call.name === 'cancel' ? withFlightsCancelled(own, trial, call, context) : own;
  const final = effectsOnFinalDay(trial, action, context);
  if (!final) return own;
  const { winnings, take_back, payees, payouts } = final;
  return {
    ...own,
    winnings: [...own.winnings, ...winnings],
    take_back: [...own.take_back, ...take_back],
    payees,
    payouts,
  };
}
