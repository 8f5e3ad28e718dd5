import type { ActionPart } from '../../commands/command.ts';
import { FOLLOW_FLIGHTS_COMMAND } from '../../commands/multi-day/event-actions.ts';
import { followFlights } from '../../commands/multi-day/follow-flights.ts';
import { followChange, sharedChangeIn } from '../../commands/multi-day/share-settings.ts';
import { runCommand, type CommandCall } from '../../commands/run-command.ts';
import { accepted } from '../../core/refusal.ts';
import { asFinalDay, copyOfDay, finalDayOf, flightsThatCount } from '../../multi-day/days.ts';
import { applyDecision } from '../../tournament/apply-decision.ts';
import type { Context } from '../../tournament/context.ts';
import { findEvent, type Action, type Event } from '../../tournament/events.ts';
import { payingDayOf } from '../../tournament/lookups.ts';
import { copyOf, type Tournament } from '../../tournament/tournament.ts';
import { effectsOf, previewOf, type ActionPreview } from './action-preview.ts';

/** A trial is a copy of one day, on which an action is tried. */
interface Trial {
  day: Tournament;
  copy: Tournament;
}

function trialOf(day: Tournament): Trial {
  return { day, copy: { ...copyOf(day), day: copyOfDay(day) } };
}

function tryOn({ day, copy }: Trial, events: Event[], context: Context): ActionPreview[] {
  if (events.length === 0) return [];
  return [accepted(effectsOf(applyDecision(copy, FOLLOW_FLIGHTS_COMMAND, events, context), day, copy, context))];
}

/** Says what the other days would do after an action, and then what the final day would make of them all. */
function effectsThatFollow(
  source: Trial,
  action: Action,
  context: Context,
): { flights: ActionPreview[]; final: ActionPreview[] } {
  const final_day = payingDayOf(source.day, context);
  const change = sharedChangeIn(action, source.copy, context);
  const is_final = source.day === final_day;
  // Before the start nobody has won anything there, and copying a large final day for each undo would be slow.
  if (final_day.cancelled || (!change && (is_final || final_day.started_at_ms === null)))
    return { flights: [], final: [] };
  const follow = (trial: Trial): ActionPreview[] =>
    change && trial !== source ? tryOn(trial, accepted(followChange(trial.copy, change, context)), context) : [];
  const flights = flightsThatCount(asFinalDay(final_day))
    .filter(({ id }) => change && id !== source.day.id)
    .map(({ id }) => trialOf(context.findTournament(id)));
  const final = is_final ? { day: final_day, copy: { ...source.copy, day: copyOfDay(final_day) } } : trialOf(final_day);
  const [on_flights, shared] = [flights.flatMap(follow), is_final ? [] : follow(final)];
  const changed = [...(is_final ? [] : [source]), ...flights].map(({ copy }) => copy);
  const news = { flights: changed, player_ids: [], has_new_rules: change !== null };
  return {
    flights: on_flights,
    final: [...shared, ...tryOn(final, accepted(followFlights(final.copy, news, context)), context)],
  };
}

function withFlightsCancelled(
  own: ActionPreview,
  final: Tournament,
  call: CommandCall,
  context: Context,
): ActionPreview {
  const flights = flightsThatCount(asFinalDay(final));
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
  const is_final = finalDayOf(tournament) !== null;
  if (is_final && findEvent(action, 'tournament.cancelled')) return withFlightsCancelled(own, trial, call, context);
  const { flights, final } = effectsThatFollow({ day: tournament, copy: trial }, action, context);
  // Each preview of the final day is measured from how it stands now, so its last has all of its changes.
  const last = final.at(-1);
  const { payees, payouts } = last ?? own;
  const days = [...(is_final && last ? [] : [own]), ...flights, ...(last ? [last] : [])];
  return {
    ...own,
    winnings: days.flatMap(({ winnings }) => winnings),
    take_back: [own, ...flights, ...final].flatMap(({ take_back }) => take_back),
    payees,
    payouts,
  };
}
